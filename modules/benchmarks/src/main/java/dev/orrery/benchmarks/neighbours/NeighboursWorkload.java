package dev.orrery.benchmarks.neighbours;

import dev.orrery.benchmarks.workload.Target;
import dev.orrery.benchmarks.workload.Workload;

/** Every agent adds up the offsets of about ten others, and moves. */
public final class NeighboursWorkload {
  private NeighboursWorkload() {}

  public static Workload create() {
    return Workload.named("neighbours")
        .judgedAt(200_000)
        .subject("orrery", OrreryNeighbours::new)
        .subject("grid", GridNeighbours::new)
        .subject("orrery-bounds", BoundsNeighbours::new)
        .target(Target.within("orrery", 1.5, "grid"));
  }
}
