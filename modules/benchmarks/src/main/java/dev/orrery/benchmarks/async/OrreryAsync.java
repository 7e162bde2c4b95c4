package dev.orrery.benchmarks.async;

import com.google.inject.Inject;
import dev.orrery.benchmarks.workload.Seeds;
import dev.orrery.benchmarks.workload.WorldSubject;
import dev.orrery.managers.ComponentBinder;
import dev.orrery.managers.ComponentManager;
import dev.orrery.managers.StoragePolicy;
import dev.orrery.world.Component;
import dev.orrery.world.Phase;
import dev.orrery.world.Schedule;
import dev.orrery.world.UpdateContext;
import java.util.function.DoubleConsumer;

final class OrreryAsync extends WorldSubject {
  OrreryAsync(int size, int threads) {
    super(threads, binder -> ComponentBinder.on(binder).custom(Orbit.class, OrbitManager.class));
    for (int i = 0; i < size; i++) {
      world.createObject("").add(Orbit.class).value = (1 + Seeds.x(i)) / 128;
    }
  }

  /** Iterates the logistic map, a chain of multiplications that the JIT cannot shorten. */
  static final class Orbit extends Component {
    private static final int ITERATIONS = 32;

    float value;

    void advance() {
      float x = value;
      for (int i = 0; i < ITERATIONS; i++) {
        x = 3.9f * x * (1 - x);
      }
      value = x;
    }
  }

  static final class OrbitManager extends ComponentManager<Orbit> {
    @Inject
    OrbitManager() {
      super(Orbit.class, StoragePolicy.COMPACT);
    }

    @Override
    protected void initialize(Schedule schedule) {
      schedule.add("advance", this::advance).in(Phase.ASYNC).whenSimulating().batchSize(1024);
    }

    private void advance(UpdateContext step) {
      for (Orbit orbit : active(step)) {
        orbit.advance();
      }
    }
  }

  @Override
  public void observe(DoubleConsumer values) {
    world.module(OrbitManager.class).active().forEach(orbit -> values.accept(orbit.value));
  }
}
