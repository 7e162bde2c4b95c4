package dev.orrery.benchmarks.spawn;

import dev.orrery.benchmarks.data.DataRegistrations;
import dev.orrery.benchmarks.data.Movers;
import dev.orrery.benchmarks.workload.WorldRoundTrip;
import java.util.function.DoubleConsumer;

final class OrrerySpawn extends WorldRoundTrip {
  private final Movers movers = new Movers(world);
  private final long[] ids;

  OrrerySpawn(int size) {
    super(new DataRegistrations());
    ids = new long[size];
  }

  @Override
  public void change() {
    for (int i = 0; i < ids.length; i++) {
      ids[i] = movers.spawn(i);
    }
    world.update(DT);
  }

  @Override
  public void changeBack() {
    for (long id : ids) {
      movers.entities.destroy(id);
    }
    world.update(DT);
  }

  @Override
  public void state(DoubleConsumer values) {
    movers.observe(values);
  }
}
