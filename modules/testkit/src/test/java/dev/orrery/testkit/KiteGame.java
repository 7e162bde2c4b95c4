package dev.orrery.testkit;

import com.google.inject.AbstractModule;
import com.google.inject.Inject;
import dev.orrery.managers.ComponentBinder;
import dev.orrery.managers.Updatable;
import dev.orrery.managers.UpdateType;
import dev.orrery.world.Component;
import dev.orrery.world.Schedule;
import dev.orrery.world.WorldBinder;
import dev.orrery.world.WorldModule;

/** A game just large enough to test the kit on. */
final class KiteGame extends AbstractModule {
  interface Wind {
    float strength();
  }

  static final class Calm extends WorldModule implements Wind {
    @Override
    public float strength() {
      return 0;
    }
  }

  static class Rules {
    int kites() {
      return 1;
    }
  }

  static final class Weather extends WorldModule {
    @Inject Wind wind;
    float atFirst;

    @Override
    protected void initialize(Schedule schedule) {
      atFirst = wind.strength();
      schedule.add("watch", step -> {}).after(Wind.class);
    }

    String forecast() {
      return "fair";
    }
  }

  static final class Kite extends Component implements Updatable {
    @Inject Wind wind;
    int updates;

    @Override
    public void update(float dt) {
      updates++;
      owner().transform().translate(0, wind.strength() * dt);
    }
  }

  record Tail(int length) {}

  @Override
  protected void configure() {
    WorldBinder world = WorldBinder.on(binder());
    world.module(Wind.class).to(Calm.class);
    world.module(Weather.class);
    world.resource(Rules.class);
    ComponentBinder.on(binder()).simple(Kite.class, UpdateType.WHEN_SIMULATING);
    ComponentBinder.on(binder()).data(Tail.class);
  }
}
