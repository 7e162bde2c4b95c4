package dev.orrery.benchmarks.async;

import dev.orrery.benchmarks.workload.Target;
import dev.orrery.benchmarks.workload.Workload;

/** How much a second thread gains when the work is arithmetic rather than memory traffic. */
public final class AsyncWorkload {
  private AsyncWorkload() {}

  public static Workload create() {
    return Workload.named("async")
        .subject("orrery", size -> new OrreryAsync(size, 2))
        .subject("orrery-1-thread", size -> new OrreryAsync(size, 1))
        .target(Target.timesAsFast("orrery", 1.7, "orrery-1-thread"));
  }
}
