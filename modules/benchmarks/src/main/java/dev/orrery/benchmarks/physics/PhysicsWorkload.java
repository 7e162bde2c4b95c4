package dev.orrery.benchmarks.physics;

import dev.orrery.benchmarks.workload.Target;
import dev.orrery.benchmarks.workload.Workload;

/**
 * A step of 1,000 awake bodies in a pile on 10,000 tiles, with the same iterations in each engine.
 */
public final class PhysicsWorkload {
  private PhysicsWorkload() {}

  public static Workload create() {
    return Workload.named("physics")
        .onlyAt(1000)
        .subject("orrery", OrreryPile::new)
        .subject("dyn4j", Dyn4jPile::new)
        .subject("box2d", Box2dPile::new)
        .subject("orrery-at-rest", OrreryPile.AtRest::new)
        .subject("orrery-rollback", OrreryPile.Rollback::new)
        .target(Target.within("orrery", 1, "dyn4j"))
        .target(Target.timesAsFast("orrery-at-rest", 50, "orrery"))
        .target(Target.within("orrery-rollback", 2, "orrery"));
  }
}
