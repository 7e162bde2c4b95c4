package dev.orrery.benchmarks.addremove;

import dev.orrery.benchmarks.workload.Target;
import dev.orrery.benchmarks.workload.Workload;

/** A step adds the component, updates the world, removes it, and updates it again. */
public final class AddRemoveWorkloads {
  static final float POINTS = 100;

  private AddRemoveWorkloads() {}

  public static Workload addRemove() {
    return Workload.named("add-remove")
        .subject("orrery", OrreryAddRemove::new)
        .subject("orrery-own-group", OrreryAddRemove::inOwnGroup)
        .subject("artemis", ArtemisAddRemove::new)
        .subject("dominion", DominionAddRemove::new)
        .slowSubject("ashley", AshleyAddRemove::new)
        .target(Target.timesTheBestPeer(1));
  }

  public static Workload batch(Workload addRemove) {
    return Workload.named("add-remove-batch")
        .subject("orrery", OrreryAddRemove.ForAQuery::new)
        .peersOf(addRemove)
        .target(Target.timesTheBestPeer(5));
  }
}
