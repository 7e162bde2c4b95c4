package dev.orrery.benchmarks.spawn;

import dev.orrery.benchmarks.data.DataRegistrations;
import dev.orrery.benchmarks.data.Movers;
import dev.orrery.benchmarks.workload.WorldRoundTrip;
import java.util.function.DoubleConsumer;

final class OrreryBatchSpawn extends WorldRoundTrip {
  private final Movers movers = new Movers(world);
  private final int size;
  private long[] ids = {};

  OrreryBatchSpawn(int size) {
    super(new DataRegistrations());
    this.size = size;
  }

  @Override
  public void change() {
    ids = movers.spawnBatch(size);
    world.update(DT);
  }

  @Override
  public void changeBack() {
    movers.entities.destroy(ids);
    world.update(DT);
  }

  @Override
  public void state(DoubleConsumer values) {
    movers.observe(values);
  }
}
