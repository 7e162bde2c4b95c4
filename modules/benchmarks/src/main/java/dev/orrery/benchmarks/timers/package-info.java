/** Components that sleep nearly all the time. */
@NullMarked
package dev.orrery.benchmarks.timers;

import org.jspecify.annotations.NullMarked;
