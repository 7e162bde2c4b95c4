package dev.orrery.benchmarks.move;

import dev.orrery.benchmarks.workload.Target;
import dev.orrery.benchmarks.workload.Workload;

/** The smallest useful system, beside the same loop over bare arrays. */
public final class MoveWorkload {
  private MoveWorkload() {}

  public static Workload create() {
    return Workload.named("move")
        .subject("orrery", OrreryMove::new)
        .subject("artemis", ArtemisMove::new)
        .subject("dominion", DominionMove::new)
        .slowSubject("ashley", AshleyMove::new)
        .subject("arrays", ArraysMove::new)
        .target(Target.timesTheBestPeer(15))
        .target(Target.within("orrery", 1.15, "arrays"));
  }
}
