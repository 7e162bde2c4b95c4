/** The components and set-up that the workloads' peers share. */
@NullMarked
package dev.orrery.benchmarks.peer;

import org.jspecify.annotations.NullMarked;
