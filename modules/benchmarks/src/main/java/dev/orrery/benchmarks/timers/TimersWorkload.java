package dev.orrery.benchmarks.timers;

import dev.orrery.benchmarks.workload.Seeds;
import dev.orrery.benchmarks.workload.Target;
import dev.orrery.benchmarks.workload.Workload;
import dev.orrery.benchmarks.workload.WorldSubject;
import dev.orrery.managers.ComponentBinder;
import dev.orrery.managers.Entities;
import dev.orrery.managers.Updatable;
import dev.orrery.managers.UpdateType;
import dev.orrery.world.Component;
import dev.orrery.world.OnMessage;
import java.util.function.DoubleConsumer;
import java.util.function.Supplier;

/** A hundred components wake in each step and go back to sleep, by timer or by counting down. */
public final class TimersWorkload {
  private static final int WAKING_EACH_STEP = 100;

  private TimersWorkload() {}

  public static Workload create() {
    return Workload.named("timers")
        .subject("orrery", size -> new Sleepers(size, Timed::new))
        .subject("orrery-polling", size -> new Sleepers(size, Polling::new))
        .target(Target.timesAsFast("orrery", 10, "orrery-polling"));
  }

  private static final class Sleepers extends WorldSubject {
    Sleepers(int size, Supplier<Sleeper> constructor) {
      super(
          binder -> {
            ComponentBinder.on(binder).noUpdate(Timed.class);
            ComponentBinder.on(binder).simple(Polling.class, UpdateType.WHEN_SIMULATING);
          });
      int steps = size / WAKING_EACH_STEP;
      int[] order = Seeds.shuffled(size);
      for (int i = 0; i < size; i++) {
        Sleeper sleeper = world.createObject("").add(constructor.get());
        sleeper.period = steps * DT;
        sleeper.untilWaking = (1 + order[i] % steps) * DT;
      }
      step();
    }

    @Override
    public void observe(DoubleConsumer values) {
      world
          .module(Entities.class)
          .query()
          .with(Sleeper.class)
          .forEach(Sleeper.class, sleeper -> values.accept(sleeper.lastWoken));
    }
  }

  abstract static class Sleeper extends Component {
    float period;
    float untilWaking;
    int lastWoken;

    void wake() {
      lastWoken = (int) world().clock().tick();
    }
  }

  enum Alarm {
    RING
  }

  static final class Timed extends Sleeper {
    @Override
    protected void onSimulationStarted() {
      post(Alarm.RING, untilWaking);
    }

    @OnMessage
    void on(Alarm alarm) {
      wake();
      post(alarm, period);
    }
  }

  static final class Polling extends Sleeper implements Updatable {
    @Override
    public void update(float dt) {
      // Tested before counting: a timer does not count the step in which it was set either.
      if (untilWaking <= 0) {
        wake();
        untilWaking = period;
      }
      untilWaking -= dt;
    }
  }
}
