package dev.orrery.benchmarks.rollback;

import dev.orrery.benchmarks.workload.Target;
import dev.orrery.benchmarks.workload.Workload;

/**
 * A step captures, changes a few objects all over the world so that nothing can be skipped, and
 * restores.
 */
public final class RollbackWorkload {
  static final int CHANGE_EVERY = 1000;
  static final float CHANGED_X = -5;

  private RollbackWorkload() {}

  public static Workload create() {
    return Workload.named("rollback")
        .subject("orrery", OrreryRollback.OfData::new)
        .subject("orrery-class", OrreryRollback.OfClasses::new)
        .subject("arrays", ArraysRollback::new)
        .target(Target.within("orrery", 3, "arrays"));
  }
}
