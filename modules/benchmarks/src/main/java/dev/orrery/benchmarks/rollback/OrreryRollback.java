package dev.orrery.benchmarks.rollback;

import dev.orrery.benchmarks.data.DataRegistrations;
import dev.orrery.benchmarks.data.Movers;
import dev.orrery.benchmarks.workload.WorldRoundTrip;
import dev.orrery.snapshot.Snapshot;
import dev.orrery.snapshot.SnapshotModule;
import dev.orrery.snapshot.Snapshots;
import java.util.function.DoubleConsumer;

/** Objects with two data components. */
final class OrreryRollback extends WorldRoundTrip {
  private final Snapshots snapshots = world.module(Snapshots.class);
  private final Snapshot snapshot = snapshots.capture();
  private final Movers movers = new Movers(world);
  private final long[] ids;

  OrreryRollback(int size) {
    super(new SnapshotModule(), new DataRegistrations());
    ids = movers.spawnBatch(size);
    world.update(DT);
  }

  @Override
  public void change() {
    snapshots.capture(snapshot);
    for (int i = 0; i < ids.length; i += RollbackWorkload.CHANGE_EVERY) {
      movers.positions.setX(ids[i], RollbackWorkload.CHANGED_X);
    }
    world.update(DT);
  }

  @Override
  public void changeBack() {
    snapshots.restore(snapshot);
  }

  @Override
  public void state(DoubleConsumer values) {
    movers.observe(values);
  }
}
