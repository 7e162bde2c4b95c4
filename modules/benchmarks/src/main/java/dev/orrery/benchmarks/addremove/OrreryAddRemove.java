package dev.orrery.benchmarks.addremove;

import static dev.orrery.benchmarks.data.HealthManager.HEALTH;
import static dev.orrery.benchmarks.data.HealthManager.HEALTH_POINTS;
import static dev.orrery.benchmarks.data.PositionManager.POSITION;

import dev.orrery.benchmarks.data.DataModule;
import dev.orrery.benchmarks.data.Health;
import dev.orrery.benchmarks.data.HealthManager;
import dev.orrery.benchmarks.data.Movers;
import dev.orrery.benchmarks.workload.WorldRoundTrip;
import dev.orrery.managers.Query;
import java.util.Arrays;
import java.util.function.DoubleConsumer;
import java.util.stream.IntStream;

class OrreryAddRemove extends WorldRoundTrip {
  final Movers movers = new Movers(world);
  final Query living = movers.entities.query(POSITION.and(HEALTH));
  private final HealthManager healths = world.module(HealthManager.class);
  private final long[] ids;

  OrreryAddRemove(int size) {
    super(new DataModule());
    ids = IntStream.range(0, size).mapToLong(movers::spawn).toArray();
  }

  @Override
  public void change() {
    for (long id : ids) {
      healths.add(id, new Health(AddRemoveWorkloads.POINTS));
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
    living.forEach(id -> values.accept(healths.require(id).points()));
  }

  static final class ForAQuery extends OrreryAddRemove {
    ForAQuery(int size) {
      super(size);
    }

    @Override
    public void change() {
      movers.entities.add(movers.all, HEALTH);
      living.forEachChunk(
          chunk ->
              Arrays.fill(
                  chunk.write(HEALTH_POINTS),
                  chunk.start(),
                  chunk.end(),
                  AddRemoveWorkloads.POINTS));
      world.update(DT);
    }

    @Override
    public void changeBack() {
      movers.entities.remove(living, HEALTH);
      world.update(DT);
    }
  }
}
