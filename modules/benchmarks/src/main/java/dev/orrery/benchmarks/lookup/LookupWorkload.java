package dev.orrery.benchmarks.lookup;

import dev.orrery.benchmarks.workload.Target;
import dev.orrery.benchmarks.workload.Workload;

/** Random access, which is where tables by archetype are at their worst. */
public final class LookupWorkload {
  private LookupWorkload() {}

  public static Workload create() {
    return Workload.named("lookup")
        .subject("orrery", OrreryLookup::new)
        .subject("artemis", ArtemisLookup::new)
        .subject("dominion", DominionLookup::new)
        .slowSubject("ashley", AshleyLookup::new)
        .target(Target.timesTheBestPeer(1));
  }
}
