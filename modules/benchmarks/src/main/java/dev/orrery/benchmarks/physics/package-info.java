/** A pile of rigid bodies on a level of tiles. */
@NullMarked
package dev.orrery.benchmarks.physics;

import org.jspecify.annotations.NullMarked;
