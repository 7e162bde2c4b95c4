package dev.orrery.benchmarks.mixed;

import com.artemis.Aspect;
import com.artemis.ComponentMapper;
import com.artemis.EntitySubscription;
import com.artemis.World;
import com.artemis.utils.IntBag;
import dev.orrery.benchmarks.peer.Acceleration;
import dev.orrery.benchmarks.peer.Age;
import dev.orrery.benchmarks.peer.ArtemisWorlds;
import dev.orrery.benchmarks.peer.Health;
import dev.orrery.benchmarks.peer.PeerComponent;
import dev.orrery.benchmarks.peer.Position;
import dev.orrery.benchmarks.peer.Spin;
import dev.orrery.benchmarks.peer.Velocity;
import dev.orrery.benchmarks.workload.Subject;
import java.util.ArrayList;
import java.util.List;
import java.util.function.DoubleConsumer;
import java.util.function.Supplier;

final class ArtemisMixed implements Subject {
  private final World world;
  private final int size;
  private final ComponentMapper<Position> positions;
  private final ComponentMapper<Velocity> velocities;
  private final ComponentMapper<Acceleration> accelerations;
  private final ComponentMapper<Health> healths;
  private final ComponentMapper<Age> ages;
  private final ComponentMapper<Spin> spins;
  private final List<Pass> passes = new ArrayList<>();

  private interface Loop {
    void over(int[] ids, int count);
  }

  private record Pass(EntitySubscription entities, Loop loop) {}

  ArtemisMixed(int size) {
    this.size = size;
    world = ArtemisWorlds.running(size, this::runPasses);
    positions = world.getMapper(Position.class);
    velocities = world.getMapper(Velocity.class);
    accelerations = world.getMapper(Acceleration.class);
    healths = world.getMapper(Health.class);
    ages = world.getMapper(Age.class);
    spins = world.getMapper(Spin.class);
    add(this::accelerate, List.of(Velocity.class, Acceleration.class));
    add(this::drag, List.of(Velocity.class));
    add(this::move, List.of(Position.class, Velocity.class));
    add(this::turn, List.of(Spin.class));
    add(this::grow, List.of(Age.class));
    add(this::wear, List.of(Health.class, Age.class));
    add(this::heal, List.of(Health.class));
    for (int object = 0; object < size; object++) {
      int entity = world.create();
      PeerRules.equip(
          object,
          new PeerRules.Maker() {
            @Override
            public <C extends PeerComponent> C add(Class<C> type, Supplier<C> unused) {
              return world.getMapper(type).create(entity);
            }
          });
    }
  }

  private void add(Loop loop, List<Class<? extends com.artemis.Component>> types) {
    passes.add(new Pass(world.getAspectSubscriptionManager().get(Aspect.all(types)), loop));
  }

  private void runPasses() {
    for (int i = 0; i < passes.size(); i++) {
      IntBag entities = passes.get(i).entities().getEntities();
      passes.get(i).loop().over(entities.getData(), entities.size());
    }
  }

  private void accelerate(int[] ids, int count) {
    for (int i = 0; i < count; i++) {
      PeerRules.accelerate(velocities.get(ids[i]), accelerations.get(ids[i]));
    }
  }

  private void drag(int[] ids, int count) {
    for (int i = 0; i < count; i++) {
      PeerRules.drag(velocities.get(ids[i]));
    }
  }

  private void move(int[] ids, int count) {
    for (int i = 0; i < count; i++) {
      PeerRules.move(positions.get(ids[i]), velocities.get(ids[i]));
    }
  }

  private void turn(int[] ids, int count) {
    for (int i = 0; i < count; i++) {
      PeerRules.turn(spins.get(ids[i]));
    }
  }

  private void grow(int[] ids, int count) {
    for (int i = 0; i < count; i++) {
      PeerRules.grow(ages.get(ids[i]));
    }
  }

  private void wear(int[] ids, int count) {
    for (int i = 0; i < count; i++) {
      PeerRules.wear(healths.get(ids[i]), ages.get(ids[i]));
    }
  }

  private void heal(int[] ids, int count) {
    for (int i = 0; i < count; i++) {
      PeerRules.heal(healths.get(ids[i]));
    }
  }

  @Override
  public void step() {
    world.process();
  }

  @Override
  public void observe(DoubleConsumer values) {
    for (int entity = 0; entity < size; entity++) {
      world
          .getEntity(entity)
          .getComponents(new com.artemis.utils.Bag<>())
          .forEach(component -> PeerRules.observe(component, values));
    }
  }
}
