/** What a workload is: subjects that do the same work, and the targets that Orrery must meet. */
@NullMarked
package dev.orrery.benchmarks.workload;

import org.jspecify.annotations.NullMarked;
