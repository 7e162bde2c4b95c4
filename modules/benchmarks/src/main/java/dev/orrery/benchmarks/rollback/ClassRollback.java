package dev.orrery.benchmarks.rollback;

import dev.orrery.benchmarks.workload.WorldRoundTrip;
import java.util.function.DoubleConsumer;

/** Captures a {@link ClassWorld}, changes it and restores it. */
final class ClassRollback extends WorldRoundTrip {
  private final ClassWorld objects;
  private final int every;
  private final boolean replace;

  /** See {@link ClassWorld#change}. */
  ClassRollback(int size, int every, boolean replace) {
    super(ClassWorld.BINDINGS);
    this.objects = new ClassWorld(world, size);
    this.every = every;
    this.replace = replace;
  }

  @Override
  public void change() {
    objects.snapshots.capture(objects.snapshot);
    objects.change(every, replace);
  }

  @Override
  public void changeBack() {
    objects.snapshots.restore(objects.snapshot);
  }

  @Override
  public void state(DoubleConsumer values) {
    objects.state(values);
  }
}
