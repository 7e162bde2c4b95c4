package dev.orrery.benchmarks.spawn;

import dev.orrery.benchmarks.workload.Seeds;
import dev.orrery.benchmarks.workload.WorldRoundTrip;
import dev.orrery.managers.ComponentBinder;
import dev.orrery.managers.Entities;
import dev.orrery.world.Component;
import dev.orrery.world.GameObject;
import java.util.function.DoubleConsumer;

final class OrreryClassSpawn extends WorldRoundTrip {
  private final Callbacks callbacks = new Callbacks();
  private final GameObject[] objects;

  abstract static class Pair extends Component {
    private final Callbacks callbacks;
    float x;
    float y;

    Pair(Callbacks callbacks, float x, float y) {
      this.callbacks = callbacks;
      this.x = x;
      this.y = y;
    }

    @Override
    protected void onActivated() {
      callbacks.opened();
    }

    @Override
    protected void onDeactivated() {
      callbacks.closed();
    }
  }

  static final class Place extends Pair {
    Place(Callbacks callbacks, float x, float y) {
      super(callbacks, x, y);
    }
  }

  static final class Pace extends Pair {
    Pace(Callbacks callbacks, float x, float y) {
      super(callbacks, x, y);
    }
  }

  OrreryClassSpawn(int size) {
    super(
        binder -> {
          ComponentBinder.on(binder).noUpdate(Place.class);
          ComponentBinder.on(binder).noUpdate(Pace.class);
        });
    objects = new GameObject[size];
  }

  @Override
  public void change() {
    for (int i = 0; i < objects.length; i++) {
      GameObject object = world.createObject("");
      object.add(new Place(callbacks, Seeds.x(i), Seeds.y(i)));
      object.add(new Pace(callbacks, Seeds.speed(i), 1));
      objects[i] = object;
    }
    world.update(DT);
  }

  @Override
  public void changeBack() {
    for (GameObject object : objects) {
      object.destroy();
    }
    world.update(DT);
  }

  @Override
  public void state(DoubleConsumer values) {
    for (Place place : world.module(Entities.class).manager(Place.class).active()) {
      Pace pace = place.owner().require(Pace.class);
      values.accept(Seeds.digest(place.x, place.y, pace.x, pace.y));
    }
    callbacks.observe(values);
  }
}
