package dev.orrery.benchmarks.mixed;

import dev.orrery.benchmarks.workload.Target;
import dev.orrery.benchmarks.workload.Workload;

/** Every object has a position; the low five bits of its number say which other types it has. */
public final class MixedWorkload {
  static final int VELOCITY = 1;
  static final int ACCELERATION = 2;
  static final int HEALTH = 4;
  static final int AGE = 8;
  static final int SPIN = 16;

  private MixedWorkload() {}

  public static Workload create() {
    return Workload.named("mixed")
        .subject("orrery", OrreryMixed::new)
        .subject("artemis", ArtemisMixed::new)
        .subject("dominion", DominionMixed::new)
        .slowSubject("ashley", AshleyMixed::new)
        .target(Target.timesTheBestPeer(5));
  }

  static boolean has(int object, int type) {
    return (object & type) != 0;
  }

  /** Tends to 1 rather than 0, near which floats turn subnormal and slow. */
  static float dragged(float speed) {
    return speed * 0.75f + 0.25f;
  }
}
