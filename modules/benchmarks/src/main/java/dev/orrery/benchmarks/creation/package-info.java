/** Making a world from an injector that is already there. */
@NullMarked
package dev.orrery.benchmarks.creation;

import org.jspecify.annotations.NullMarked;
