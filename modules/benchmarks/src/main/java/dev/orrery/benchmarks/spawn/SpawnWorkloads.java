package dev.orrery.benchmarks.spawn;

import dev.orrery.benchmarks.workload.Target;
import dev.orrery.benchmarks.workload.Workload;

/** A step creates the objects, updates the world, destroys them, and updates it again. */
public final class SpawnWorkloads {
  private SpawnWorkloads() {}

  public static Workload spawn() {
    return Workload.named("spawn")
        .subject("orrery", OrrerySpawn::new)
        .subject("artemis", ArtemisSpawn::new)
        .subject("dominion", DominionSpawn::new)
        .slowSubject("ashley", AshleySpawn::new)
        .target(Target.timesTheBestPeer(2));
  }

  public static Workload batch(Workload spawn) {
    return Workload.named("spawn-batch")
        .subject("orrery", OrreryBatchSpawn::new)
        .peersOf(spawn)
        .target(Target.timesTheBestPeer(5));
  }

  public static Workload withCallbacks() {
    return Workload.named("spawn-class")
        .subject("orrery", OrreryClassSpawn::new)
        .subject("artemis", ArtemisSpawn.WithCallbacks::new)
        .subject("dominion", DominionSpawn.WithCallbacks::new)
        .slowSubject("ashley", AshleySpawn.WithCallbacks::new)
        .target(Target.timesTheBestPeer(1));
  }
}
