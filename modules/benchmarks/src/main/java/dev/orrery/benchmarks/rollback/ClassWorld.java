package dev.orrery.benchmarks.rollback;

import dev.orrery.benchmarks.workload.Seeds;
import dev.orrery.benchmarks.workload.Subject;
import dev.orrery.managers.ComponentBinder;
import dev.orrery.snapshot.Snapshot;
import dev.orrery.snapshot.SnapshotModule;
import dev.orrery.snapshot.Snapshots;
import dev.orrery.world.Component;
import dev.orrery.world.GameObject;
import dev.orrery.world.World;
import java.util.function.DoubleConsumer;
import java.util.stream.IntStream;

/** Objects with a transform and two class components of two floats each, and a snapshot of them. */
final class ClassWorld {
  static final class Place extends Component {
    float x;
    float y;
  }

  static final class Pace extends Component {
    float x;
    float y;
  }

  static final com.google.inject.Module BINDINGS =
      binder -> {
        binder.install(new SnapshotModule());
        ComponentBinder.on(binder).noUpdate(Place.class);
        ComponentBinder.on(binder).noUpdate(Pace.class);
      };

  final Snapshots snapshots;
  final Snapshot snapshot;

  private final World world;

  // Ids, since a restore brings destroyed objects back as new instances.
  private final long[] ids;

  ClassWorld(World world, int size) {
    this.world = world;
    this.snapshots = world.module(Snapshots.class);
    this.ids = IntStream.range(0, size).mapToLong(object -> spawn(object).id()).toArray();
    world.update(Subject.DT);
    this.snapshot = snapshots.capture();
  }

  private GameObject spawn(int number) {
    GameObject object = world.createObject("");
    object.transform().setPosition(Seeds.x(number), Seeds.y(number));
    Place place = object.add(Place.class);
    place.x = Seeds.x(number);
    place.y = Seeds.y(number);
    Pace pace = object.add(Pace.class);
    pace.x = Seeds.speed(number);
    pace.y = 1;
    return object;
  }

  /**
   * Moves one object in so many, or with {@code replace} destroys it and spawns a moved one. Then
   * updates.
   */
  void change(int every, boolean replace) {
    for (int number = 0; number < ids.length; number += every) {
      GameObject object = world.require(ids[number]);
      if (replace) {
        object.destroy();
        object = spawn(number);
      }
      object.require(Place.class).x = RollbackWorkload.CHANGED_X;
      object.transform().translate(1, 0);
    }
    world.update(Subject.DT);
  }

  void moveFirst() {
    world.require(ids[0]).require(Place.class).x++;
  }

  void state(DoubleConsumer values) {
    for (GameObject object : world.roots()) {
      Place place = object.require(Place.class);
      Pace pace = object.require(Pace.class);
      values.accept(Seeds.digest(place.x, place.y, pace.x, pace.y));
    }
  }
}
