package dev.orrery.managers;

import static org.assertj.core.api.Assertions.catchThrowable;

import com.google.inject.Guice;
import com.google.inject.Module;
import com.google.inject.util.Modules;
import dev.orrery.world.Phase;
import dev.orrery.world.RunMode;
import dev.orrery.world.Update;
import dev.orrery.world.UpdateFunction;
import dev.orrery.world.WorkerPool;
import dev.orrery.world.World;
import dev.orrery.world.WorldBinder;
import dev.orrery.world.WorldFactory;
import dev.orrery.world.WorldModule;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import org.assertj.core.api.ThrowableAssert.ThrowingCallable;

/** Builds real worlds for tests. */
final class Worlds {
  /** A module to which a test adds update functions. */
  static final class Script extends WorldModule {
    UpdateFunction add(String name, Update body) {
      return schedule().add(name, body);
    }
  }

  private Worlds() {}

  static WorldFactory factory(Consumer<ComponentBinder> components, Module... more) {
    Module own =
        binder -> {
          components.accept(ComponentBinder.on(binder));
          WorldBinder.on(binder).module(Script.class);
          WorldBinder.on(binder).resource(Journal.class);
        };
    return Guice.createInjector(own, Modules.combine(more)).getInstance(WorldFactory.class);
  }

  static World simulation(Consumer<ComponentBinder> components, Module... more) {
    return factory(components, more).create(RunMode.SIMULATION);
  }

  /** Binds {@link Probe} to update when simulating, and {@link Probe.Always} always. */
  static void probes(ComponentBinder components) {
    components.simple(Probe.class, UpdateType.WHEN_SIMULATING);
    components.simple(Probe.Always.class, UpdateType.ALWAYS);
  }

  static Module threads(int count) {
    return binder -> binder.bind(WorkerPool.class).toInstance(new WorkerPool(count));
  }

  static UpdateFunction schedule(World world, String name, Update body) {
    return world.module(Script.class).add(name, body);
  }

  /** Runs one step, with the body as an update function of a phase. */
  static void stepWith(World world, Phase phase, Update body) {
    UpdateFunction once = schedule(world, "once", body).in(phase);
    try {
      world.update(1);
    } finally {
      once.remove();
    }
  }

  /** The journal's lines since the last call. */
  static List<String> heard(World world) {
    return world.resource(Journal.class).take();
  }

  /** The journal's lines of one more step. */
  static List<String> step(World world) {
    heard(world);
    world.update(1);
    return heard(world);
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
