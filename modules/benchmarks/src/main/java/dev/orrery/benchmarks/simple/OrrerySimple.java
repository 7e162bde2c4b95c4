package dev.orrery.benchmarks.simple;

import dev.orrery.benchmarks.workload.Seeds;
import dev.orrery.benchmarks.workload.WorldSubject;
import dev.orrery.managers.ComponentBinder;
import dev.orrery.managers.StoragePolicy;
import dev.orrery.managers.UpdateType;
import dev.orrery.world.GameObject;
import java.util.function.DoubleConsumer;

final class OrrerySimple extends WorldSubject implements Population {
  private final GameObject[] objects;

  OrrerySimple(int size, StoragePolicy policy) {
    super(
        binder -> {
          for (Class<? extends Counter> type : Counter.TYPES) {
            ComponentBinder.on(binder).simple(type, UpdateType.WHEN_SIMULATING).storage(policy);
          }
        });
    objects = new GameObject[size];
  }

  @Override
  public void create(int place, int type) {
    objects[place] = world.createObject("");
    objects[place].add(Counter.TYPES.get(type)).value = Seeds.x(place);
  }

  @Override
  public void destroy(int place) {
    objects[place].destroy();
  }

  @Override
  public void deactivate(int place) {
    objects[place].setEnabled(false);
  }

  @Override
  public void observe(DoubleConsumer values) {
    for (GameObject object : objects) {
      values.accept(object.require(Counter.class).value);
    }
  }
}
