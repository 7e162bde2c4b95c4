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

  private static final int REPLACE_EVERY = 100;
  private static final int CLASS_WORLD_SIZE = 20_000;

  private RollbackWorkload() {}

  public static Workload create() {
    return Workload.named("rollback")
        .subject("orrery", OrreryRollback::new)
        .subject("arrays", size -> new ArraysRollback(size, CHANGE_EVERY))
        .target(Target.within("orrery", 3, "arrays"));
  }

  /** The same with class components and transforms. */
  public static Workload ofClasses() {
    return ofClasses("rollback-class", CHANGE_EVERY, false);
  }

  /** The objects that change are destroyed, and others are spawned in their place. */
  public static Workload ofClassesWithChurn() {
    return ofClasses("rollback-class-churn", REPLACE_EVERY, true);
  }

  private static Workload ofClasses(String name, int every, boolean replace) {
    return Workload.named(name)
        .judgedAt(CLASS_WORLD_SIZE)
        .subject("orrery", size -> new ClassRollback(size, every, replace))
        .subject("arrays", size -> new ArraysRollback(size, every));
  }

  /** A checksum beside a capture. */
  public static Workload checksum() {
    return Workload.named("checksum")
        .judgedAt(CLASS_WORLD_SIZE)
        .subject("orrery", SnapshotUse::checksum)
        .subject("orrery-capture", SnapshotUse::capture)
        .target(Target.within("orrery", 2, "orrery-capture"));
  }

  /** Writing the state and reading it back, as bytes and as a saved game. */
  public static Workload transfer() {
    return Workload.named("snapshot-bytes")
        .onlyAt(CLASS_WORLD_SIZE)
        .subject("orrery", SnapshotUse::throughBytes)
        .subject("orrery-json", SnapshotUse::throughJson)
        .target(Target.timesAsFast("orrery", 10, "orrery-json"));
  }
}
