package dev.orrery.world;

import com.google.inject.Binding;
import com.google.inject.Injector;
import com.google.inject.Key;
import com.google.inject.Provider;
import com.google.inject.Scope;
import com.google.inject.multibindings.MapBinderBinding;
import com.google.inject.spi.LinkedKeyBinding;
import dev.orrery.world.CoreBindings.Declaration;
import dev.orrery.world.CoreBindings.Role;
import dev.orrery.world.spi.Managers;
import dev.orrery.world.spi.WorldPort;
import java.lang.annotation.Annotation;
import java.lang.invoke.MethodHandle;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;

/** What an injector's bindings say a world is made of, read and checked once. */
final class Blueprint {
  /** One bound module, or the manager of one component type. */
  record Entry(Class<?> type, boolean manager, Key<?> key, Provider<?> provider, String source) {}

  private final Injector injector;
  private final WorkerPool pool;
  private final WorldScope scope;
  private final List<Entry> entries = new ArrayList<>();
  private final List<Class<?>> componentTypes;
  private final List<Provider<?>> opaqueSingletons;
  private final Map<Role, List<Class<?>>> declared;

  Blueprint(Injector injector, WorkerPool pool) {
    this.injector = injector;
    this.pool = pool;
    if (!(scopes(injector).get(WorldScoped.class) instanceof WorldScope installed)) {
      throw new IllegalStateException(
          "This injector cannot make worlds: none of its modules declares what a world has. In a"
              + " Guice module, call ComponentBinder.on(binder()) or WorldBinder.on(binder()).");
    }
    this.scope = installed;
    addEntries(new Key<Map<Class<?>, Object>>(CoreBindings.Modules.class) {}, false);
    addEntries(new Key<Map<Class<?>, WorldModule>>(Managers.class) {}, true);
    entries.sort(Comparator.comparing(entry -> entry.type().getName()));
    componentTypes = entries.stream().filter(Entry::manager).<Class<?>>map(Entry::type).toList();
    declared =
        injector.getInstance(new Key<Set<Declaration>>() {}).stream()
            .sorted(Comparator.comparing(declaration -> declaration.type().getName()))
            .collect(
                Collectors.groupingBy(
                    Declaration::role,
                    Collectors.mapping(Declaration::type, Collectors.toUnmodifiableList())));
    ScopeChecks checks = new ScopeChecks(injector, scope, entries);
    WiringException.throwIfAny(checks.problems());
    opaqueSingletons = checks.opaqueSingletons();
  }

  private static Map<Class<? extends Annotation>, Scope> scopes(Injector injector) {
    Injector parent = injector.getParent();
    boolean own = parent == null || injector.getScopeBindings().containsKey(WorldScoped.class);
    return own ? injector.getScopeBindings() : scopes(parent);
  }

  private void addEntries(Key<?> map, boolean managers) {
    MapBinderBinding<?> bound =
        (MapBinderBinding<?>)
            ((com.google.inject.spi.ProviderInstanceBinding<?>) injector.getBinding(map))
                .getUserSuppliedProvider();
    for (Map.Entry<?, Binding<?>> entry : bound.getEntries()) {
      Binding<?> binding =
          injector.getBinding(((LinkedKeyBinding<?>) entry.getValue()).getLinkedKey());
      entries.add(
          new Entry(
              (Class<?>) entry.getKey(),
              managers,
              binding.getKey(),
              binding.getProvider(),
              String.valueOf(binding.getSource())));
    }
  }

  WorkerPool pool() {
    return pool;
  }

  List<Class<?>> componentTypes() {
    return componentTypes;
  }

  List<Class<?>> declared(Role role) {
    return declared.getOrDefault(role, List.of());
  }

  /** Constructs all that a new world has, then initializes its modules and orders their updates. */
  void populate(World world, Map<Class<?>, Object> givenResources) {
    // Made outside the scope, where one that asks the injector for a world's things is refused.
    opaqueSingletons.forEach(Provider::get);
    world.guard.enter("create the world");
    try {
      world.scoped.put(Key.get(World.class), world);
      world.scoped.put(Key.get(WorldPort.class), new Port(world));
      world.resources.putAll(givenResources);
      givenResources.forEach((type, value) -> world.scoped.put(Key.get(type), value));
      for (Class<?> type : declared(Role.EVENT)) {
        EventChannel<?> channel = new EventChannel<>(world, type);
        world.channels.put(type, channel);
        world.scoped.put(CoreBindings.channelKey(type), channel);
      }
      world.modules.initializeAll(scope.within(world, () -> constructAll(world)));
      world.scheduler.replan();
    } finally {
      world.guard.exit();
    }
  }

  private List<String> constructAll(World world) {
    List<String> problems = new ArrayList<>();
    for (Class<?> type : declared(Role.RESOURCE)) {
      world.resources.put(type, injector.getInstance(type));
    }
    for (Entry entry : entries) {
      world.modules.install(entry, entry.provider().get(), problems);
    }
    return problems;
  }

  Component construct(World world, ComponentKind<?> kind) {
    ComponentClass reflection = kind.reflection;
    if (reflection.hasInjectedConstructor) {
      return constructWithGuice(world, kind.host.type());
    }
    MethodHandle constructor = reflection.constructor;
    if (constructor == null) {
      throw new IllegalArgumentException(
          "Cannot create a %s: it has neither a no-argument nor an @Inject constructor. Give it"
                  .formatted(kind.host.type().getName())
              + " one, make it static if it is nested, or pass an instance to add().");
    }
    Component component;
    try {
      component = (Component) constructor.invokeExact();
    } catch (RuntimeException | Error unchecked) {
      throw unchecked;
    } catch (Throwable checked) {
      throw new IllegalStateException("Could not create a " + kind.host.type().getName(), checked);
    }
    return reflection.hasInjectedMembers ? injectMembers(world, component) : component;
  }

  private Component constructWithGuice(World world, Class<?> type) {
    return (Component) scope.within(world, () -> injector.getInstance(type));
  }

  Component injectMembers(World world, Component component) {
    return scope.within(
        world,
        () -> {
          injector.injectMembers(component);
          return component;
        });
  }
}
