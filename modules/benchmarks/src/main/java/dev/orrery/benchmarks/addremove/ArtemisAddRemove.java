package dev.orrery.benchmarks.addremove;

import com.artemis.ComponentMapper;
import com.artemis.EntitySubscription;
import dev.orrery.benchmarks.peer.ArtemisMovers;
import dev.orrery.benchmarks.peer.ArtemisWorlds;
import dev.orrery.benchmarks.peer.Health;
import dev.orrery.benchmarks.peer.Position;
import dev.orrery.benchmarks.workload.RoundTrip;
import java.util.List;
import java.util.function.DoubleConsumer;
import java.util.stream.IntStream;

final class ArtemisAddRemove implements RoundTrip {
  private final ArtemisMovers movers;
  private final ComponentMapper<Health> healths;
  private final EntitySubscription living;
  private final int[] ids;

  ArtemisAddRemove(int size) {
    movers = new ArtemisMovers(ArtemisWorlds.create(size, List.of()));
    healths = movers.world.getMapper(Health.class);
    living = ArtemisWorlds.having(movers.world, Position.class, Health.class);
    ids = IntStream.range(0, size).map(movers::spawn).toArray();
  }

  @Override
  public void change() {
    for (int id : ids) {
      healths.create(id).points = AddRemoveWorkloads.POINTS;
    }
    movers.world.process();
  }

  @Override
  public void changeBack() {
    for (int id : ids) {
      healths.remove(id);
    }
    movers.world.process();
  }

  @Override
  public void state(DoubleConsumer values) {
    movers.observe(values);
    ArtemisWorlds.ids(living).forEach(id -> values.accept(healths.get(id).points));
  }
}
