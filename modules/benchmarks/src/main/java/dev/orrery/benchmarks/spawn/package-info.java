/** Creating all objects, and destroying them again. */
@NullMarked
package dev.orrery.benchmarks.spawn;

import org.jspecify.annotations.NullMarked;
