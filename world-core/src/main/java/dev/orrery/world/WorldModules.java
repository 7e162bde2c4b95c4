package dev.orrery.world;

import dev.orrery.world.spi.ComponentHost;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;
import java.util.NoSuchElementException;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** The modules and managers of one world. */
final class WorldModules {
  /** In dependency order: the scope adds each when its construction ends. */
  final List<WorldModule> ordered = new ArrayList<>();

  final IdentityHashMap<Class<?>, ComponentKind<?>> kinds = new IdentityHashMap<>();
  private final IdentityHashMap<Object, ComponentHost<?>> hosts = new IdentityHashMap<>();
  private final Map<Class<?>, Object> bound = new HashMap<>();

  // Concurrent because ASYNC batches may look modules up.
  private final Map<Class<?>, List<Object>> matches = new ConcurrentHashMap<>();
  private final World world;
  private boolean complete;
  private int initialized;
  private int started;

  WorldModules(World world) {
    this.world = world;
  }

  void register(ComponentHost<?> host) {
    hosts.put(host.manager(), host);
  }

  void constructed(WorldModule module) {
    if (ordered.stream().noneMatch(known -> known == module)) {
      ordered.add(module);
    }
  }

  /** Takes what Guice provided for one binding. */
  void install(Blueprint.Entry entry, Object instance, List<String> problems) {
    ComponentHost<?> host = hosts.get(instance);
    if (!entry.manager()) {
      bound.put(entry.type(), instance);
      if (host != null && !world.blueprint.componentTypes().contains(host.type())) {
        problems.add(
            "%s is a component manager, but is bound as a plain module (%s). Bind it with"
                    .formatted(instance.getClass().getName(), entry.source())
                + " ComponentBinder.on(binder()).custom(...).");
      }
    } else if (Component.class.isAssignableFrom(entry.type())) {
      if (host != null && host.type() == entry.type()) {
        kinds.put(entry.type(), new ComponentKind<>(world, host));
      } else {
        problems.add(
            "%s does not manage %s, for which it is bound (%s). Pass that class to its super"
                    .formatted(
                        instance.getClass().getName(), entry.type().getName(), entry.source())
                + " constructor.");
      }
    }
    if (instance instanceof WorldModule module) {
      attach(entry, module, host, problems);
    }
  }

  private void attach(
      Blueprint.Entry entry,
      WorldModule module,
      @Nullable ComponentHost<?> host,
      List<String> problems) {
    Schedule existing = module.ownSchedule;
    if (existing == null || existing.world.isClosed()) {
      String name = host != null ? host.name() : module.getClass().getSimpleName();
      module.ownSchedule = new Schedule(world, module, name, entry, host);
      if (!world.scoped.containsKey(entry.key())) {
        constructed(module);
      }
    } else if (existing.world != world) {
      problems.add(
          "%s (%s) is already a module of %s, and each world needs its own. Bind the class, not an"
                  .formatted(module.getClass().getName(), entry.source(), existing.world)
              + " instance.");
    }
  }

  void initializeAll(List<String> problems) {
    for (WorldModule module : ordered) {
      if (module.ownSchedule == null) {
        problems.add(ScopeChecks.notInstalled(module.getClass(), "a provider"));
      }
    }
    hosts.forEach(
        (manager, host) -> {
          ComponentKind<?> kind = kinds.get(host.type());
          if (kind != null && kind.host != host) {
            problems.add(
                "%s is a second manager for %s, and every component type has exactly one. Remove"
                        .formatted(manager.getClass().getName(), host.type().getName())
                    + " its binding as a module.");
          }
        });
    WiringException.throwIfAny(problems);
    complete = true;
    for (WorldModule module : ordered) {
      initialized++;
      Schedule schedule = module.schedule();
      try {
        if (schedule.host != null) {
          schedule.host.prepare();
        }
        module.initialize(schedule);
      } catch (Throwable thrown) {
        // A world with half a module is of no use, so no error handler is asked.
        throw new WorldException(
            "In %s, initialize of %s: %s".formatted(world, module.getClass().getName(), thrown),
            0,
            thrown);
      }
    }
  }

  /** Starts the modules that are not started yet, unless one of them switches to the editor. */
  void startSimulation() {
    while (started < initialized && world.runMode() == RunMode.SIMULATION) {
      int mark = world.faults.mark();
      call(ordered.get(started++), "onSimulationStarted", WorldModule::onSimulationStarted);
      world.faults.throwSince(mark);
    }
  }

  boolean areStarted() {
    return started == initialized;
  }

  void stopSimulation() {
    while (started > 0) {
      call(ordered.get(--started), "onSimulationStopped", WorldModule::onSimulationStopped);
    }
  }

  void tearDown() {
    stopSimulation();
    while (initialized > 0) {
      call(ordered.get(--initialized), "deinitialize", WorldModule::deinitialize);
    }
  }

  /** Calls every module in order. What they throw is reported, for the caller to throw. */
  void tell(String callback, Consumer<WorldModule> action) {
    for (int i = 0; i < initialized; i++) {
      call(ordered.get(i), callback, action);
    }
  }

  private void call(WorldModule module, String callback, Consumer<WorldModule> action) {
    try {
      action.accept(module);
    } catch (Throwable thrown) {
      world.faults.report(callback + " of " + module.getClass().getName(), 0, null, thrown);
    }
  }

  ComponentKind<?> kindOf(Class<?> type, GameObject object) {
    ComponentKind<?> kind = kinds.get(type);
    if (kind == null) {
      checkComplete("add a component");
      throw new IllegalArgumentException(
          ("No manager is bound for %s, added to object %s. Every component type needs exactly"
                  + " one, a subclass too. If it comes from a library, install that library's Guice"
                  + " module. If it is yours, call"
                  + " ComponentBinder.on(binder()).noUpdate(%s.class), or annotate the class with"
                  + " @ManagedComponent. An annotation counts once orrery-processor has run and"
                  + " DiscoveryModule is installed.")
              .formatted(type.getName(), object, type.getSimpleName()));
    }
    return kind;
  }

  <M> @Nullable M find(Class<M> type) {
    Object module = bound.get(type);
    if (module != null) {
      return type.cast(module);
    }
    List<Object> found = matches.get(type);
    if (found == null) {
      checkComplete("look up " + type.getName());
      found = ordered.stream().filter(type::isInstance).map(Object.class::cast).toList();
      matches.put(type, found);
    }
    if (found.size() > 1) {
      throw new IllegalArgumentException(
          "%d modules of %s are a %s: %s. Ask for a class that only one of them has."
              .formatted(
                  found.size(),
                  world,
                  type.getName(),
                  found.stream().map(each -> each.getClass().getName()).toList()));
    }
    return found.isEmpty() ? null : type.cast(found.get(0));
  }

  <M> M require(Class<M> type) {
    M module = find(type);
    if (module == null && world.findResource(type) != null) {
      throw new NoSuchElementException(
          "%s is a resource, not a world module. Get it with world.resource(%s.class)."
              .formatted(type.getName(), type.getSimpleName()));
    }
    if (module == null) {
      throw new NoSuchElementException(WorldBinder.undeclared("module", type));
    }
    return module;
  }

  private void checkComplete(String action) {
    if (!complete) {
      throw new IllegalStateException(
          "Cannot %s yet: the modules of %s are still being constructed. Inject what you need, or"
                  .formatted(action, world)
              + " move this work to initialize().");
    }
  }
}
