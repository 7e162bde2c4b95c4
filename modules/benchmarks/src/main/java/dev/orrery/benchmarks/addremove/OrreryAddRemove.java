package dev.orrery.benchmarks.addremove;

import dev.orrery.benchmarks.data.DataRegistrations;
import dev.orrery.benchmarks.data.Health;
import dev.orrery.benchmarks.data.HealthManager;
import dev.orrery.benchmarks.data.Movers;
import dev.orrery.benchmarks.data.PositionManager;
import dev.orrery.benchmarks.workload.WorldRoundTrip;
import dev.orrery.managers.ComponentBinder;
import dev.orrery.managers.Query;
import java.util.Arrays;
import java.util.function.DoubleConsumer;
import java.util.stream.IntStream;

class OrreryAddRemove extends WorldRoundTrip {
  final Movers movers = new Movers(world);
  final Query living = movers.entities.query(PositionManager.TYPE.and(HealthManager.TYPE));
  private final HealthManager healths = world.module(HealthManager.class);
  private final long[] ids;

  OrreryAddRemove(int size) {
    this(size, binder -> {});
  }

  private OrreryAddRemove(int size, com.google.inject.Module grouping) {
    super(new DataRegistrations(), grouping);
    ids = IntStream.range(0, size).mapToLong(movers::spawn).toArray();
  }

  /** The component has a group to itself, so the object's other data stays where it is. */
  static OrreryAddRemove inOwnGroup(int size) {
    return new OrreryAddRemove(
        size, binder -> ComponentBinder.on(binder).group("health", Health.class));
  }

  @Override
  public void change() {
    for (long id : ids) {
      healths.add(id, AddRemoveWorkloads.POINTS);
    }
    world.update(DT);
  }

  @Override
  public void changeBack() {
    for (long id : ids) {
      healths.remove(id);
    }
    world.update(DT);
  }

  @Override
  public void state(DoubleConsumer values) {
    movers.observe(values);
    living.forEach(id -> values.accept(healths.getPoints(id)));
  }

  static final class ForAQuery extends OrreryAddRemove {
    ForAQuery(int size) {
      super(size);
    }

    @Override
    public void change() {
      movers.entities.add(movers.all, HealthManager.TYPE);
      living.forEachChunk(
          chunk ->
              Arrays.fill(
                  chunk.write(HealthManager.POINTS),
                  chunk.start(),
                  chunk.end(),
                  AddRemoveWorkloads.POINTS));
      world.update(DT);
    }

    @Override
    public void changeBack() {
      movers.entities.remove(living, HealthManager.TYPE);
      world.update(DT);
    }
  }
}
