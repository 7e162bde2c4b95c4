package dev.orrery.benchmarks.peer;

import dev.dominion.ecs.api.Composition;
import dev.dominion.ecs.api.Dominion;
import dev.dominion.ecs.api.Entity;
import dev.dominion.ecs.api.Results;
import dev.orrery.benchmarks.workload.Seeds;
import java.util.function.DoubleConsumer;

/** A Dominion world of entities with a position and a velocity. */
public final class DominionMovers {
  public final Dominion world = DominionWorlds.create();
  private final Composition.Of2<Position, Velocity> composition =
      world.composition().of(Position.class, Velocity.class);

  public Entity spawn(int object) {
    return world.createPreparedEntity(
        composition.withValue(
            new Position().set(Seeds.x(object), Seeds.y(object)),
            new Velocity().set(Seeds.speed(object), 1)));
  }

  public Results<Results.With2<Position, Velocity>> all() {
    return world.findCompositionsWith(Position.class, Velocity.class);
  }

  public void observe(DoubleConsumer values) {
    all()
        .forEach(
            row ->
                values.accept(
                    Seeds.digest(row.comp1().x, row.comp1().y, row.comp2().x, row.comp2().y)));
  }
}
