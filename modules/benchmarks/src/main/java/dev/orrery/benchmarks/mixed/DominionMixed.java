package dev.orrery.benchmarks.mixed;

import dev.dominion.ecs.api.Dominion;
import dev.orrery.benchmarks.peer.Acceleration;
import dev.orrery.benchmarks.peer.Age;
import dev.orrery.benchmarks.peer.DominionWorlds;
import dev.orrery.benchmarks.peer.Health;
import dev.orrery.benchmarks.peer.Position;
import dev.orrery.benchmarks.peer.Spin;
import dev.orrery.benchmarks.peer.Velocity;
import dev.orrery.benchmarks.workload.Subject;
import java.util.List;
import java.util.function.DoubleConsumer;

final class DominionMixed implements Subject {
  private final Dominion world = DominionWorlds.create();
  // A method for each function, so that the JIT compiles each loop by itself.
  private final Runnable[] systems = {
    this::accelerate, this::drag, this::move, this::turn, this::grow, this::wear, this::heal
  };

  DominionMixed(int size) {
    for (int object = 0; object < size; object++) {
      world.createEntity(PeerRules.componentsOf(object).toArray());
    }
  }

  private void accelerate() {
    for (var row : world.findCompositionsWith(Velocity.class, Acceleration.class)) {
      PeerRules.accelerate(row.comp1(), row.comp2());
    }
  }

  private void drag() {
    for (var row : world.findCompositionsWith(Velocity.class)) {
      PeerRules.drag(row);
    }
  }

  private void move() {
    for (var row : world.findCompositionsWith(Position.class, Velocity.class)) {
      PeerRules.move(row.comp1(), row.comp2());
    }
  }

  private void turn() {
    for (var row : world.findCompositionsWith(Spin.class)) {
      PeerRules.turn(row);
    }
  }

  private void grow() {
    for (var row : world.findCompositionsWith(Age.class)) {
      PeerRules.grow(row);
    }
  }

  private void wear() {
    for (var row : world.findCompositionsWith(Health.class, Age.class)) {
      PeerRules.wear(row.comp1(), row.comp2());
    }
  }

  private void heal() {
    for (var row : world.findCompositionsWith(Health.class)) {
      PeerRules.heal(row);
    }
  }

  @Override
  public void step() {
    for (Runnable system : systems) {
      system.run();
    }
  }

  @Override
  public void observe(DoubleConsumer values) {
    for (Class<?> type : List.of(Position.class, Health.class, Spin.class)) {
      world.findCompositionsWith(type).forEach(component -> PeerRules.observe(component, values));
    }
  }

  @Override
  public void close() {
    world.close();
  }
}
