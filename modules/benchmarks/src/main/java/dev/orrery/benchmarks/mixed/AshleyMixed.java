package dev.orrery.benchmarks.mixed;

import com.badlogic.ashley.core.ComponentMapper;
import com.badlogic.ashley.core.Engine;
import com.badlogic.ashley.core.Entity;
import com.badlogic.ashley.core.EntitySystem;
import com.badlogic.ashley.core.Family;
import com.badlogic.ashley.utils.ImmutableArray;
import dev.orrery.benchmarks.peer.Acceleration;
import dev.orrery.benchmarks.peer.Age;
import dev.orrery.benchmarks.peer.Health;
import dev.orrery.benchmarks.peer.Position;
import dev.orrery.benchmarks.peer.Spin;
import dev.orrery.benchmarks.peer.Velocity;
import dev.orrery.benchmarks.workload.Subject;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import java.util.function.DoubleConsumer;

final class AshleyMixed implements Subject {
  private static final ComponentMapper<Position> POSITIONS = ComponentMapper.getFor(Position.class);
  private static final ComponentMapper<Velocity> VELOCITIES =
      ComponentMapper.getFor(Velocity.class);
  private static final ComponentMapper<Acceleration> ACCELERATIONS =
      ComponentMapper.getFor(Acceleration.class);
  private static final ComponentMapper<Health> HEALTHS = ComponentMapper.getFor(Health.class);
  private static final ComponentMapper<Age> AGES = ComponentMapper.getFor(Age.class);
  private static final ComponentMapper<Spin> SPINS = ComponentMapper.getFor(Spin.class);

  private final Engine engine = new Engine();
  private final List<Runnable> passes = new ArrayList<>();

  AshleyMixed(int size) {
    add(AshleyMixed::accelerate, Family.all(Velocity.class, Acceleration.class));
    add(AshleyMixed::drag, Family.all(Velocity.class));
    add(AshleyMixed::move, Family.all(Position.class, Velocity.class));
    add(AshleyMixed::turn, Family.all(Spin.class));
    add(AshleyMixed::grow, Family.all(Age.class));
    add(AshleyMixed::wear, Family.all(Health.class, Age.class));
    add(AshleyMixed::heal, Family.all(Health.class));
    engine.addSystem(
        new EntitySystem() {
          @Override
          public void update(float dt) {
            passes.forEach(Runnable::run);
          }
        });
    for (int object = 0; object < size; object++) {
      Entity entity = new Entity();
      PeerRules.componentsOf(object).forEach(entity::add);
      engine.addEntity(entity);
    }
  }

  private void add(Consumer<ImmutableArray<Entity>> loop, Family.Builder family) {
    ImmutableArray<Entity> entities = engine.getEntitiesFor(family.get());
    passes.add(() -> loop.accept(entities));
  }

  private static void accelerate(ImmutableArray<Entity> entities) {
    for (int i = 0; i < entities.size(); i++) {
      Entity entity = entities.get(i);
      PeerRules.accelerate(VELOCITIES.get(entity), ACCELERATIONS.get(entity));
    }
  }

  private static void drag(ImmutableArray<Entity> entities) {
    for (int i = 0; i < entities.size(); i++) {
      Entity entity = entities.get(i);
      PeerRules.drag(VELOCITIES.get(entity));
    }
  }

  private static void move(ImmutableArray<Entity> entities) {
    for (int i = 0; i < entities.size(); i++) {
      Entity entity = entities.get(i);
      PeerRules.move(POSITIONS.get(entity), VELOCITIES.get(entity));
    }
  }

  private static void turn(ImmutableArray<Entity> entities) {
    for (int i = 0; i < entities.size(); i++) {
      Entity entity = entities.get(i);
      PeerRules.turn(SPINS.get(entity));
    }
  }

  private static void grow(ImmutableArray<Entity> entities) {
    for (int i = 0; i < entities.size(); i++) {
      Entity entity = entities.get(i);
      PeerRules.grow(AGES.get(entity));
    }
  }

  private static void wear(ImmutableArray<Entity> entities) {
    for (int i = 0; i < entities.size(); i++) {
      Entity entity = entities.get(i);
      PeerRules.wear(HEALTHS.get(entity), AGES.get(entity));
    }
  }

  private static void heal(ImmutableArray<Entity> entities) {
    for (int i = 0; i < entities.size(); i++) {
      Entity entity = entities.get(i);
      PeerRules.heal(HEALTHS.get(entity));
    }
  }

  @Override
  public void step() {
    engine.update(DT);
  }

  @Override
  public void observe(DoubleConsumer values) {
    for (Entity entity : engine.getEntities()) {
      entity.getComponents().forEach(component -> PeerRules.observe(component, values));
    }
  }
}
