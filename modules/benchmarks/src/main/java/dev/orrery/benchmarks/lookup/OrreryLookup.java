package dev.orrery.benchmarks.lookup;

import dev.orrery.benchmarks.data.DataRegistrations;
import dev.orrery.benchmarks.data.Movers;
import dev.orrery.benchmarks.data.PositionManager;
import dev.orrery.benchmarks.workload.Seeds;
import dev.orrery.benchmarks.workload.WorldSubject;
import java.util.Arrays;
import java.util.function.DoubleConsumer;
import java.util.stream.IntStream;

final class OrreryLookup extends WorldSubject {
  private final Movers movers = new Movers(world);
  private final long[] ids;
  private double total;

  OrreryLookup(int size) {
    super(new DataRegistrations());
    long[] spawned = IntStream.range(0, size).mapToLong(movers::spawn).toArray();
    ids = Arrays.stream(Seeds.shuffled(size)).mapToLong(i -> spawned[i]).toArray();
    world.update(DT);
  }

  @Override
  public void step() {
    PositionManager positions = movers.positions;
    float sum = 0;
    for (long id : ids) {
      sum += positions.getX(id);
    }
    total += sum;
  }

  @Override
  public void observe(DoubleConsumer values) {
    values.accept(total);
  }
}
