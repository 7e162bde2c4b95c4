package dev.orrery.benchmarks.rollback;

import com.google.inject.Module;
import dev.orrery.benchmarks.data.DataRegistrations;
import dev.orrery.benchmarks.data.Movers;
import dev.orrery.benchmarks.workload.Seeds;
import dev.orrery.benchmarks.workload.WorldRoundTrip;
import dev.orrery.managers.ComponentBinder;
import dev.orrery.snapshot.Snapshot;
import dev.orrery.snapshot.SnapshotModule;
import dev.orrery.snapshot.Snapshots;
import dev.orrery.world.Component;
import dev.orrery.world.GameObject;
import java.util.function.DoubleConsumer;

abstract class OrreryRollback extends WorldRoundTrip {
  private final Snapshots snapshots = world.module(Snapshots.class);
  private final Snapshot snapshot = snapshots.capture();
  private final int size;

  OrreryRollback(int size, Module components) {
    super(new SnapshotModule(), components);
    this.size = size;
  }

  abstract void setX(int object, float x);

  @Override
  public void change() {
    snapshots.capture(snapshot);
    for (int i = 0; i < size; i += RollbackWorkload.CHANGE_EVERY) {
      setX(i, RollbackWorkload.CHANGED_X);
    }
    world.update(DT);
  }

  @Override
  public void changeBack() {
    snapshots.restore(snapshot);
  }

  static final class OfData extends OrreryRollback {
    private final Movers movers = new Movers(world);
    private final long[] ids;

    OfData(int size) {
      super(size, new DataRegistrations());
      ids = movers.spawnBatch(size);
      world.update(DT);
    }

    @Override
    void setX(int object, float x) {
      movers.positions.setX(ids[object], x);
    }

    @Override
    public void state(DoubleConsumer values) {
      movers.observe(values);
    }
  }

  static final class Place extends Component {
    float x;
    float y;
  }

  static final class Pace extends Component {
    float x;
    float y;
  }

  static final class OfClasses extends OrreryRollback {
    private final Place[] places;

    OfClasses(int size) {
      super(
          size,
          binder -> {
            ComponentBinder.on(binder).noUpdate(Place.class);
            ComponentBinder.on(binder).noUpdate(Pace.class);
          });
      places = new Place[size];
      for (int i = 0; i < size; i++) {
        GameObject object = world.createObject("");
        places[i] = object.add(Place.class);
        places[i].x = Seeds.x(i);
        places[i].y = Seeds.y(i);
        Pace pace = object.add(Pace.class);
        pace.x = Seeds.speed(i);
        pace.y = 1;
      }
      world.update(DT);
    }

    @Override
    void setX(int object, float x) {
      places[object].x = x;
    }

    @Override
    public void state(DoubleConsumer values) {
      for (Place place : places) {
        Pace pace = place.owner().require(Pace.class);
        values.accept(Seeds.digest(place.x, place.y, pace.x, pace.y));
      }
    }
  }
}
