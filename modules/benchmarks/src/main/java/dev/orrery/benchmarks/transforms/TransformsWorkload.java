package dev.orrery.benchmarks.transforms;

import dev.orrery.benchmarks.workload.Target;
import dev.orrery.benchmarks.workload.Workload;

/** A tree in which every node has ten children, filled level by level: five levels at 100,000. */
public final class TransformsWorkload {
  private TransformsWorkload() {}

  public static Workload create() {
    return Workload.named("transforms")
        .subject("orrery", size -> new OrreryTree(size, Tree.all(size)))
        .subject("orrery-turned", OrreryTree.Turned::new)
        .subject("libgdx", size -> new LibgdxTree(size, Tree.all(size)))
        .subject("orrery-1-percent", size -> new OrreryTree(size, Tree.onePercentOfLeaves(size)))
        .target(Target.timesAsFast("orrery", 4, "libgdx"))
        .target(Target.within("orrery-1-percent", 0.05, "orrery"));
  }
}
