package dev.orrery.world;

import static org.assertj.core.api.Assertions.catchThrowable;

import com.google.inject.Guice;
import com.google.inject.Module;
import com.google.inject.util.Modules;
import java.util.ArrayList;
import java.util.List;
import org.assertj.core.api.ThrowableAssert.ThrowingCallable;

/** Builds real worlds for tests. */
final class Worlds {
  /** A module to which a test adds update functions. */
  static final class Script extends WorldModule {}

  private Worlds() {}

  static WorldFactory factory(Module... modules) {
    Module script = binder -> WorldBinder.on(binder).module(Script.class);
    return Guice.createInjector(script, Modules.combine(modules)).getInstance(WorldFactory.class);
  }

  static World simulation(Module... modules) {
    return factory(modules).create(RunMode.SIMULATION);
  }

  static Module module(Class<?> type) {
    return binder -> WorldBinder.on(binder).module(type);
  }

  static Module threads(int count) {
    return binder -> binder.bind(WorkerPool.class).toInstance(new WorkerPool(count));
  }

  static UpdateFunction schedule(World world, String name, Update body) {
    return world.module(Script.class).schedule().add(name, body);
  }

  /** Runs one step, with the action as an update function of a phase. */
  static void stepWith(World world, Phase phase, Update body) {
    UpdateFunction once = schedule(world, "once", body).in(phase);
    try {
      world.update(1);
    } finally {
      once.remove();
    }
  }

  /** Makes each call inside an update function of a phase, and gives what each threw, or null. */
  static List<Throwable> thrownIn(World world, Phase phase, List<ThrowingCallable> calls) {
    List<Throwable> thrown = new ArrayList<>();
    schedule(world, "attempt", step -> calls.forEach(call -> thrown.add(catchThrowable(call))))
        .in(phase);
    world.update(1);
    world.present(1, 1);
    return thrown;
  }
}
