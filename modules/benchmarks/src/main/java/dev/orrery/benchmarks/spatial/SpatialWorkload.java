package dev.orrery.benchmarks.spatial;

import dev.orrery.benchmarks.workload.Target;
import dev.orrery.benchmarks.workload.Workload;

/** A thousand sphere queries a step, in a space that grows with the number of objects. */
public final class SpatialWorkload {
  private SpatialWorkload() {}

  public static Workload create() {
    return Workload.named("spatial")
        .subject("orrery", size -> new OrrerySpatial(new Swarm(size, size / 10)))
        .slowSubject("brute-force", size -> new BruteForce(new Swarm(size, size / 10)))
        .subject("orrery-queries", size -> new OrrerySpatial(new Swarm(size, 0)))
        .subject("orrery-queries-tenth", size -> new OrrerySpatial(new Swarm(size / 10, 0)))
        .target(Target.within("orrery-queries", 1.5, "orrery-queries-tenth"));
  }
}
