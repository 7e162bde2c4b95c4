package dev.orrery.benchmarks.peer;

import com.badlogic.ashley.core.ComponentMapper;
import com.badlogic.ashley.core.Engine;
import com.badlogic.ashley.core.Entity;
import com.badlogic.ashley.core.Family;
import com.badlogic.ashley.utils.ImmutableArray;
import dev.orrery.benchmarks.workload.Seeds;
import java.util.function.DoubleConsumer;

/** An Ashley engine of entities with a position and a velocity. */
public final class AshleyMovers {
  public static final ComponentMapper<Position> POSITIONS = ComponentMapper.getFor(Position.class);
  public static final ComponentMapper<Velocity> VELOCITIES = ComponentMapper.getFor(Velocity.class);

  public final Engine engine = new Engine();
  public final ImmutableArray<Entity> all =
      engine.getEntitiesFor(Family.all(Position.class, Velocity.class).get());

  public Entity spawn(int object) {
    Entity entity =
        new Entity()
            .add(new Position().set(Seeds.x(object), Seeds.y(object)))
            .add(new Velocity().set(Seeds.speed(object), 1));
    engine.addEntity(entity);
    return entity;
  }

  public void observe(DoubleConsumer values) {
    for (Entity entity : all) {
      Position position = POSITIONS.get(entity);
      Velocity velocity = VELOCITIES.get(entity);
      values.accept(Seeds.digest(position.x, position.y, velocity.x, velocity.y));
    }
  }
}
