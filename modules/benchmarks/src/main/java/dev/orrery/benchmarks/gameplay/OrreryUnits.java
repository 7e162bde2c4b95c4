package dev.orrery.benchmarks.gameplay;

import com.google.inject.Module;
import dev.orrery.benchmarks.workload.Seeds;
import dev.orrery.benchmarks.workload.WorldSubject;
import dev.orrery.managers.ComponentBinder;
import dev.orrery.managers.Entities;
import dev.orrery.world.Component;
import dev.orrery.world.GameObject;
import dev.orrery.world.OnMessage;
import java.util.function.DoubleConsumer;
import java.util.stream.IntStream;

/** A world of units. */
abstract class OrreryUnits extends WorldSubject {
  static final class Health extends Component {
    float points = Units.HEALTH;

    @OnMessage
    void on(Units.Hit hit) {
      points -= hit.damage();
    }
  }

  static final class Speed extends Component {
    float value;
  }

  static final class Armor extends Component {
    float points = Units.ARMOR;
  }

  /** Takes a module that binds the workload's own components. */
  OrreryUnits(Module more) {
    super(
        more,
        binder -> {
          ComponentBinder.on(binder).noUpdate(Health.class);
          ComponentBinder.on(binder).noUpdate(Speed.class);
          ComponentBinder.on(binder).noUpdate(Armor.class);
        });
  }

  OrreryUnits() {
    this(binder -> {});
  }

  final GameObject spawn(int unit) {
    GameObject object = world.createObject("unit");
    object.transform().setPosition(Seeds.x(unit), Seeds.y(unit));
    object.add(Health.class);
    object.add(Speed.class).value = Seeds.speed(unit);
    object.add(Armor.class);
    return object;
  }

  /** Spawns the units, and updates the world so that their components have started. */
  final GameObject[] spawnAll(int size) {
    GameObject[] objects =
        IntStream.range(0, size).mapToObj(this::spawn).toArray(GameObject[]::new);
    world.update(DT);
    return objects;
  }

  @Override
  public void observe(DoubleConsumer values) {
    for (Health health : world.module(Entities.class).manager(Health.class).active()) {
      GameObject object = health.owner();
      values.accept(
          Units.digest(
              object.transform().x(),
              object.transform().y(),
              health.points,
              object.require(Speed.class).value,
              object.require(Armor.class).points));
    }
  }
}
