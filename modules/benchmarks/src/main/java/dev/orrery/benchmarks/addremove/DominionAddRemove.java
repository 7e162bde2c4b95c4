package dev.orrery.benchmarks.addremove;

import dev.dominion.ecs.api.Composition;
import dev.dominion.ecs.api.Dominion;
import dev.dominion.ecs.api.Entity;
import dev.orrery.benchmarks.peer.DominionMovers;
import dev.orrery.benchmarks.peer.Health;
import dev.orrery.benchmarks.peer.Position;
import dev.orrery.benchmarks.workload.RoundTrip;
import java.util.function.DoubleConsumer;
import java.util.stream.IntStream;

final class DominionAddRemove implements RoundTrip {
  private final DominionMovers movers = new DominionMovers();
  private final Dominion world = movers.world;
  private final Composition.ByAdding1AndRemoving<Health> adding =
      world.composition().byAdding1AndRemoving(Health.class);
  private final Composition.ByRemoving removing = world.composition().byRemoving(Health.class);
  private final Entity[] entities;

  DominionAddRemove(int size) {
    entities = IntStream.range(0, size).mapToObj(movers::spawn).toArray(Entity[]::new);
  }

  @Override
  public void change() {
    for (Entity entity : entities) {
      world.modifyEntity(adding.withValue(entity, new Health().set(AddRemoveWorkloads.POINTS)));
    }
  }

  @Override
  public void changeBack() {
    for (Entity entity : entities) {
      world.modifyEntity(removing.withValue(entity));
    }
  }

  @Override
  public void state(DoubleConsumer values) {
    movers.observe(values);
    world
        .findCompositionsWith(Position.class, Health.class)
        .forEach(row -> values.accept(row.comp2().points));
  }

  @Override
  public void close() {
    world.close();
  }
}
