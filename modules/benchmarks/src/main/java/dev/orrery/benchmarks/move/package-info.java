/** Position += velocity, over data components. */
@NullMarked
package dev.orrery.benchmarks.move;

import org.jspecify.annotations.NullMarked;
