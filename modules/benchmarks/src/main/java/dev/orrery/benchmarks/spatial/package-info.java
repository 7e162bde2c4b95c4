/** Searching for neighbours among objects, some of which move. */
@NullMarked
package dev.orrery.benchmarks.spatial;

import org.jspecify.annotations.NullMarked;
