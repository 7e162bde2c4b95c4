/** A crowd in which every agent looks at its neighbours and moves, in every step. */
@NullMarked
package dev.orrery.benchmarks.neighbours;

import org.jspecify.annotations.NullMarked;
