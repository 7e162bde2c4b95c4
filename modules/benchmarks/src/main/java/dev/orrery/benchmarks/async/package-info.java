/** Compute-bound batches in the ASYNC phase. */
@NullMarked
package dev.orrery.benchmarks.async;

import org.jspecify.annotations.NullMarked;
