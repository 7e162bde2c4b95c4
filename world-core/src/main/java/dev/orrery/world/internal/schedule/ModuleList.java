package dev.orrery.world.internal.schedule;

import static dev.orrery.world.internal.base.ExceptionAccess.EXCEPTIONS;
import static dev.orrery.world.internal.schedule.ModuleAccess.MODULES;

import dev.orrery.world.RunMode;
import dev.orrery.world.WorldModule;
import dev.orrery.world.internal.base.Faults;
import dev.orrery.world.internal.base.RunState;
import dev.orrery.world.spi.UserClass;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import org.jspecify.annotations.Nullable;

/** The modules and managers of one world: finds them by type, and calls them in order. */
public final class ModuleList {
  private final String world;
  private final RunState state;
  private final Faults faults;
  private final Map<Class<?>, Object> bound = new HashMap<>();

  // Concurrent because ASYNC batches may look modules up.
  private final Map<Class<?>, List<WorldModule>> matches = new ConcurrentHashMap<>();

  private List<InstalledModule> ordered = List.of();
  private boolean complete;
  private int initialized;
  private int started;

  public ModuleList(String world, RunState state, Faults faults) {
    this.world = world;
    this.state = state;
    this.faults = faults;
  }

  /** Each module comes after those that it injects. */
  public List<InstalledModule> all() {
    return ordered;
  }

  /** Notes the instance that is bound as a type. */
  public void bind(Class<?> type, Object instance) {
    bound.put(type, instance);
  }

  /** Takes the world's modules, in their order, and initializes them. */
  public void initializeAll(List<InstalledModule> modules) {
    ordered = List.copyOf(modules);
    complete = true;
    for (InstalledModule installed : ordered) {
      initialized++;
      try {
        if (installed.store() != null) {
          installed.store().host.prepare();
        }
        MODULES.call(ModuleCallback.INITIALIZE, installed.module());
      } catch (Throwable thrown) {
        // A world with a half-initialized module is unusable, so no error handler is asked.
        throw EXCEPTIONS.worldException(
            "In %s, initialize of %s: %s"
                .formatted(world, UserClass.of(installed.module()).getName(), thrown),
            0,
            thrown);
      }
    }
  }

  /** Starts the modules that are not started yet, unless one of them switches to the editor. */
  public void startSimulation() {
    while (started < initialized && state.mode == RunMode.SIMULATION) {
      int mark = faults.mark();
      call(started++, ModuleCallback.STARTED);
      faults.throwSince(mark);
    }
  }

  public boolean areStarted() {
    return started == initialized;
  }

  public void stopSimulation() {
    while (started > 0) {
      call(--started, ModuleCallback.STOPPED);
    }
  }

  void tearDown() {
    stopSimulation();
    while (initialized > 0) {
      call(--initialized, ModuleCallback.DEINITIALIZE);
    }
  }

  /**
   * Calls every module in order. Their exceptions are reported to Faults, and the caller throws
   * them.
   */
  public void notifyAll(ModuleCallback callback) {
    for (int i = 0; i < initialized; i++) {
      call(i, callback);
    }
  }

  private void call(int position, ModuleCallback callback) {
    WorldModule module = ordered.get(position).module();
    try {
      MODULES.call(callback, module);
    } catch (Throwable thrown) {
      faults.report(callback.method + " of " + UserClass.of(module).getName(), 0, null, thrown);
    }
  }

  /** The one module that is bound as, or is an instance of, a type; or null. */
  public <M> @Nullable M find(Class<M> type) {
    Object module = bound.get(type);
    if (module != null) {
      return type.cast(module);
    }
    List<WorldModule> found = matches.get(type);
    if (found == null) {
      checkComplete(type);
      found = ordered.stream().map(InstalledModule::module).filter(type::isInstance).toList();
      matches.put(type, found);
    }
    if (found.size() > 1) {
      throw new IllegalArgumentException(
          "%d modules of %s are a %s: %s. Ask for a class that only one of them has."
              .formatted(
                  found.size(),
                  world,
                  type.getName(),
                  found.stream().map(each -> UserClass.of(each).getName()).toList()));
    }
    return found.isEmpty() ? null : type.cast(found.get(0));
  }

  private void checkComplete(Class<?> type) {
    if (!complete) {
      throw new IllegalStateException(
          "Cannot look up %s yet: the modules of %s are still being constructed. Inject what you need, or"
                  .formatted(type.getName(), world)
              + " move this work to initialize().");
    }
  }
}
