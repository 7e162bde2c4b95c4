/** The list of workloads, and the one JMH benchmark that times them. */
@NullMarked
package dev.orrery.benchmarks;

import org.jspecify.annotations.NullMarked;
