package dev.orrery.benchmarks.mixed;

import static dev.orrery.benchmarks.workload.Subject.DT;

import dev.orrery.benchmarks.peer.Acceleration;
import dev.orrery.benchmarks.peer.Age;
import dev.orrery.benchmarks.peer.Health;
import dev.orrery.benchmarks.peer.PeerComponent;
import dev.orrery.benchmarks.peer.Position;
import dev.orrery.benchmarks.peer.Spin;
import dev.orrery.benchmarks.peer.Velocity;
import dev.orrery.benchmarks.workload.Seeds;
import java.util.ArrayList;
import java.util.List;
import java.util.function.DoubleConsumer;
import java.util.function.Supplier;

/** What the peers' objects start with, and what each function does to one of them. */
final class PeerRules {
  private PeerRules() {}

  /** Gives an object a component. artemis-odb insists on making its own. */
  interface Maker {
    <C extends PeerComponent> C add(Class<C> type, Supplier<C> constructor);
  }

  static List<PeerComponent> componentsOf(int object) {
    List<PeerComponent> components = new ArrayList<>();
    equip(
        object,
        new Maker() {
          @Override
          public <C extends PeerComponent> C add(Class<C> type, Supplier<C> constructor) {
            C component = constructor.get();
            components.add(component);
            return component;
          }
        });
    return components;
  }

  static void equip(int object, Maker maker) {
    maker.add(Position.class, Position::new).set(Seeds.x(object), Seeds.y(object));
    if (MixedWorkload.has(object, MixedWorkload.VELOCITY)) {
      maker.add(Velocity.class, Velocity::new).set(Seeds.speed(object), 1);
    }
    if (MixedWorkload.has(object, MixedWorkload.ACCELERATION)) {
      maker.add(Acceleration.class, Acceleration::new).set(2, -1);
    }
    if (MixedWorkload.has(object, MixedWorkload.HEALTH)) {
      maker.add(Health.class, Health::new).set(Seeds.x(object));
    }
    if (MixedWorkload.has(object, MixedWorkload.AGE)) {
      maker.add(Age.class, Age::new).set(Seeds.y(object));
    }
    if (MixedWorkload.has(object, MixedWorkload.SPIN)) {
      maker.add(Spin.class, Spin::new).set(0, Seeds.speed(object));
    }
  }

  static void accelerate(Velocity velocity, Acceleration acceleration) {
    velocity.x += acceleration.x * DT;
    velocity.y += acceleration.y * DT;
  }

  static void drag(Velocity velocity) {
    velocity.x = MixedWorkload.dragged(velocity.x);
    velocity.y = MixedWorkload.dragged(velocity.y);
  }

  static void move(Position position, Velocity velocity) {
    position.x += velocity.x * DT;
    position.y += velocity.y * DT;
  }

  static void turn(Spin spin) {
    spin.angle += spin.rate * DT;
  }

  static void grow(Age age) {
    age.seconds += DT;
  }

  static void wear(Health health, Age age) {
    health.points -= age.seconds * DT;
  }

  static void heal(Health health) {
    health.points += DT;
  }

  static void observe(Object component, DoubleConsumer values) {
    if (component instanceof Position position) {
      values.accept(position.x);
      values.accept(position.y);
    } else if (component instanceof Health health) {
      values.accept(health.points);
    } else if (component instanceof Spin spin) {
      values.accept(spin.angle);
    }
  }
}
