/** Capturing a world, and restoring it. */
@NullMarked
package dev.orrery.benchmarks.rollback;

import org.jspecify.annotations.NullMarked;
