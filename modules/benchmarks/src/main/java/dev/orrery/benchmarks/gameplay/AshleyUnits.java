package dev.orrery.benchmarks.gameplay;

import com.badlogic.ashley.core.ComponentMapper;
import com.badlogic.ashley.core.Engine;
import com.badlogic.ashley.core.Entity;
import com.badlogic.ashley.core.EntitySystem;
import com.badlogic.ashley.core.Family;
import com.badlogic.ashley.utils.ImmutableArray;
import dev.orrery.benchmarks.peer.Armor;
import dev.orrery.benchmarks.peer.AshleyMovers;
import dev.orrery.benchmarks.peer.Health;
import dev.orrery.benchmarks.peer.Odometer;
import dev.orrery.benchmarks.peer.Position;
import dev.orrery.benchmarks.peer.Speed;
import dev.orrery.benchmarks.peer.Velocity;
import dev.orrery.benchmarks.workload.Seeds;
import dev.orrery.benchmarks.workload.Subject;
import java.util.function.DoubleConsumer;

/** An Ashley engine of units and its only system, with a subclass for each workload. */
abstract class AshleyUnits extends EntitySystem implements Subject {
  private static final ComponentMapper<Health> HEALTHS = ComponentMapper.getFor(Health.class);
  private static final ComponentMapper<Speed> SPEEDS = ComponentMapper.getFor(Speed.class);
  private static final ComponentMapper<Armor> ARMORS = ComponentMapper.getFor(Armor.class);
  private static final ComponentMapper<Odometer> ODOMETERS = ComponentMapper.getFor(Odometer.class);

  final Engine engine = new Engine();

  AshleyUnits() {
    engine.addSystem(this);
  }

  /** Returns a unit that is not yet in the engine. */
  static Entity create(int unit) {
    return new Entity()
        .add(new Position().set(Seeds.x(unit), Seeds.y(unit)))
        .add(new Health().set(Units.HEALTH))
        .add(new Speed().set(Seeds.speed(unit)))
        .add(new Armor().set(Units.ARMOR));
  }

  @Override
  public void step() {
    engine.update(DT);
  }

  @Override
  public void observe(DoubleConsumer values) {
    for (Entity entity : engine.getEntities()) {
      Position position = AshleyMovers.POSITIONS.get(entity);
      values.accept(
          Units.digest(
              position.x,
              position.y,
              HEALTHS.get(entity).points,
              SPEEDS.get(entity).value,
              ARMORS.get(entity).points));
    }
  }

  static final class OwnTransform extends AshleyUnits {
    private final ImmutableArray<Entity> movers =
        engine.getEntitiesFor(Family.all(Position.class, Velocity.class).get());

    OwnTransform(int size) {
      for (int unit = 0; unit < size; unit++) {
        engine.addEntity(create(unit).add(new Velocity().set(Seeds.speed(unit), 1)));
      }
    }

    @Override
    public void update(float dt) {
      for (int i = 0, count = movers.size(); i < count; i++) {
        Velocity velocity = AshleyMovers.VELOCITIES.get(movers.get(i));
        Position position = AshleyMovers.POSITIONS.get(movers.get(i));
        position.x += velocity.x * dt;
        position.y += velocity.y * dt;
      }
    }
  }

  static final class Sibling extends AshleyUnits {
    private final ImmutableArray<Entity> travellers =
        engine.getEntitiesFor(Family.all(Odometer.class, Speed.class).get());

    Sibling(int size) {
      for (int unit = 0; unit < size; unit++) {
        engine.addEntity(create(unit).add(new Odometer()));
      }
    }

    @Override
    public void update(float dt) {
      for (int i = 0, count = travellers.size(); i < count; i++) {
        Entity entity = travellers.get(i);
        ODOMETERS.get(entity).distance += SPEEDS.get(entity).value * dt;
      }
    }

    @Override
    public void observe(DoubleConsumer values) {
      for (Entity entity : travellers) {
        values.accept(AshleyMovers.POSITIONS.get(entity).x + ODOMETERS.get(entity).distance);
      }
    }
  }

  static final class Send extends AshleyUnits {
    private final Entity[] entities;

    Send(int size) {
      entities = new Entity[size];
      for (int unit = 0; unit < size; unit++) {
        entities[unit] = create(unit);
        engine.addEntity(entities[unit]);
      }
    }

    @Override
    public void step() {
      for (Entity entity : entities) {
        HEALTHS.get(entity).points -= Units.HIT.damage();
      }
    }
  }

  static final class Respawn extends AshleyUnits {
    private final int size;
    private int wave;

    Respawn(int size) {
      this.size = size;
      spawnWave();
    }

    // Ashley searches its lists from the front, so this is its fastest order of removal.
    @Override
    public void step() {
      wave++;
      engine.removeAllEntities();
      spawnWave();
      engine.update(DT);
    }

    private void spawnWave() {
      for (int i = 0; i < size; i++) {
        engine.addEntity(create(wave + i));
      }
    }
  }
}
