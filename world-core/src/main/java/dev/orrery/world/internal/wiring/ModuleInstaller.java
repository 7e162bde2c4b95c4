package dev.orrery.world.internal.wiring;

import static dev.orrery.world.internal.base.ExceptionAccess.EXCEPTIONS;
import static dev.orrery.world.internal.wiring.FacadeAccess.FACADES;

import com.google.inject.Provider;
import dev.orrery.world.Component;
import dev.orrery.world.World;
import dev.orrery.world.WorldModule;
import dev.orrery.world.internal.components.ComponentStore;
import dev.orrery.world.internal.components.ComponentStores;
import dev.orrery.world.internal.components.Requirements;
import dev.orrery.world.internal.schedule.InstalledModule;
import dev.orrery.world.internal.schedule.ModuleList;
import dev.orrery.world.internal.schedule.Scheduler;
import dev.orrery.world.spi.UserClass;
import java.util.ArrayList;
import java.util.IdentityHashMap;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Has Guice construct the resources and modules of a new world, checks them, and initializes them.
 */
@SuppressWarnings("ReferenceEquality") // Modules and worlds are compared by identity.
final class ModuleInstaller {
  private final World world;
  private final WorldBindings bindings;
  private final ScopedInstances scoped;
  private final DeclaredInstances declared;
  private final ComponentStores stores;
  private final GuiceComponentFactory factory;
  private final ModuleList modules;
  private final Scheduler scheduler;
  private final IdentityHashMap<WorldModule, InstalledModule> installed = new IdentityHashMap<>();
  private final List<String> problems = new ArrayList<>();

  ModuleInstaller(
      World world,
      WorldBindings bindings,
      ScopedInstances scoped,
      DeclaredInstances declared,
      ComponentStores stores,
      GuiceComponentFactory factory,
      ModuleList modules,
      Scheduler scheduler) {
    this.world = world;
    this.bindings = bindings;
    this.scoped = scoped;
    this.declared = declared;
    this.stores = stores;
    this.factory = factory;
    this.modules = modules;
    this.scheduler = scheduler;
  }

  void run(Requirements requirements) {
    List<InstalledModule> ordered = bindings.scope.within(scoped, this::constructAll);
    checkEachClassHasOneManager();
    problems.addAll(requirements.problems());
    EXCEPTIONS.throwIfAny(problems);
    stores.open();
    factory.open(stores.all());
    modules.initializeAll(ordered);
    scheduler.plan();
  }

  private List<InstalledModule> constructAll() {
    for (Class<?> type : bindings.declared(CoreBindings.Role.RESOURCE)) {
      declared.resources.put(type, bindings.injector.getInstance(type));
    }
    for (WorldBindings.Entry entry : bindings.entries) {
      install(entry, entry.provider().get());
    }
    bindings.capturedHelpers.forEach(Provider::get);
    scoped.capturedHelpers.removeIf(
        helper -> declared.resources.values().stream().anyMatch(resource -> resource == helper));
    List<InstalledModule> ordered = new ArrayList<>();
    for (WorldModule module : scoped.modules()) {
      if (installed.containsKey(module)) {
        ordered.add(installed.get(module));
      } else if (FACADES.worldOf(module) == null) {
        problems.add(ScopeChecks.notInstalled(UserClass.of(module), "a provider"));
      }
    }
    return ordered;
  }

  /** Takes what Guice provided for one binding. */
  private void install(WorldBindings.Entry entry, Object instance) {
    ComponentStore<?> store = stores.managedBy(instance);
    if (!entry.manager()) {
      modules.bind(entry.type(), instance);
      if (store != null && !bindings.componentTypes().contains(store.type)) {
        problems.add(
            "%s is a component manager, but is bound as a plain module (%s). Bind it with"
                    .formatted(UserClass.of(instance).getName(), entry.source())
                + " ComponentBinder.on(binder()).custom(...).");
      }
    } else if (Component.class.isAssignableFrom(entry.type())) {
      if (store != null && store.type == entry.type()) {
        stores.bind(store);
      } else if (store == null && instance instanceof WorldModule) {
        problems.add(
            "%s (%s) was made by a provider, and a manager needs its members injected. Pass it"
                    .formatted(UserClass.of(instance).getName(), entry.source())
                + " to Injector.injectMembers before you return it.");
      } else {
        problems.add(
            "%s does not manage %s, for which it is bound (%s). Pass that class to its super"
                    .formatted(
                        UserClass.of(instance).getName(), entry.type().getName(), entry.source())
                + " constructor.");
      }
    }
    if (instance instanceof WorldModule module) {
      attach(entry, module, store);
    }
  }

  private void attach(
      WorldBindings.Entry entry, WorldModule module, @Nullable ComponentStore<?> store) {
    World present = FACADES.worldOf(module);
    if (present == null || present.isClosed()) {
      String name = store != null ? store.host.name() : UserClass.of(module).getSimpleName();
      InstalledModule made = new InstalledModule(module, name, entry.type(), entry.source(), store);
      installed.put(module, made);
      FACADES.install(made, world, scheduler);
      scoped.addModule(module);
    } else if (present != world) {
      problems.add(
          "%s (%s) is already a module of %s, and each world needs its own. Bind the class, not an"
                  .formatted(UserClass.of(module).getName(), entry.source(), present)
              + " instance.");
    }
  }

  private void checkEachClassHasOneManager() {
    for (ComponentStore<?> store : stores.all()) {
      ComponentStore<?> bound = stores.find(store.type);
      if (bound != null && bound != store) {
        problems.add(
            "%s is a second manager for %s, and every component type has exactly one. Remove"
                    .formatted(UserClass.of(store.host.manager()).getName(), store.type.getName())
                + " its binding as a module.");
      }
    }
  }
}
