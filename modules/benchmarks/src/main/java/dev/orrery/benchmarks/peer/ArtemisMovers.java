package dev.orrery.benchmarks.peer;

import com.artemis.Archetype;
import com.artemis.ArchetypeBuilder;
import com.artemis.ComponentMapper;
import com.artemis.EntitySubscription;
import com.artemis.World;
import dev.orrery.benchmarks.workload.Seeds;
import java.util.function.DoubleConsumer;

/** An artemis-odb world of entities with a position and a velocity. */
public final class ArtemisMovers {
  public final World world;
  public final ComponentMapper<Position> positions;
  public final ComponentMapper<Velocity> velocities;
  public final EntitySubscription all;
  private final Archetype archetype;

  public ArtemisMovers(World world) {
    this.world = world;
    positions = world.getMapper(Position.class);
    velocities = world.getMapper(Velocity.class);
    all = ArtemisWorlds.having(world, Position.class, Velocity.class);
    archetype = new ArchetypeBuilder().add(Position.class).add(Velocity.class).build(world);
  }

  public int spawn(int object) {
    int entity = world.create(archetype);
    positions.get(entity).set(Seeds.x(object), Seeds.y(object));
    velocities.get(entity).set(Seeds.speed(object), 1);
    return entity;
  }

  public void observe(DoubleConsumer values) {
    ArtemisWorlds.ids(all)
        .forEach(
            e ->
                values.accept(
                    Seeds.digest(
                        positions.get(e).x,
                        positions.get(e).y,
                        velocities.get(e).x,
                        velocities.get(e).y)));
  }
}
