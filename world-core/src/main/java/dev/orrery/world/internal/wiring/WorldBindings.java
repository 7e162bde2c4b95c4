package dev.orrery.world.internal.wiring;

import static dev.orrery.world.internal.base.ExceptionAccess.EXCEPTIONS;

import com.google.inject.Binding;
import com.google.inject.Injector;
import com.google.inject.Key;
import com.google.inject.Provider;
import com.google.inject.multibindings.MapBinderBinding;
import com.google.inject.spi.LinkedKeyBinding;
import com.google.inject.spi.ProviderInstanceBinding;
import dev.orrery.world.Captured;
import dev.orrery.world.Component;
import dev.orrery.world.World;
import dev.orrery.world.WorldModule;
import dev.orrery.world.internal.components.ComponentClass;
import dev.orrery.world.internal.wiring.CoreBindings.Declaration;
import dev.orrery.world.internal.wiring.CoreBindings.Role;
import dev.orrery.world.spi.BindingSite;
import dev.orrery.world.spi.Managers;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeSet;
import java.util.concurrent.Executor;
import java.util.function.Consumer;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** What an injector's bindings say a world is made of, read and checked once. */
public final class WorldBindings {
  /** One bound module, or the manager of one component type. */
  record Entry(Class<?> type, boolean manager, Key<?> key, Provider<?> provider, String source) {}

  private static final ClassValue<Boolean> HAS_CAPTURED_FIELDS =
      new ClassValue<>() {
        @Override
        protected Boolean computeValue(Class<?> type) {
          return Stream.of(type.getDeclaredFields())
                  .anyMatch(field -> field.isAnnotationPresent(Captured.class))
              || (type.getSuperclass() != null && get(type.getSuperclass()));
        }
      };

  final Injector injector;
  final WorldScope scope;
  final Executor executor;
  final int threads;

  /** By the names of their types. */
  final List<Entry> entries = new ArrayList<>();

  /** For the component classes that Guice constructs or injects. */
  final Map<Class<?>, ComponentInjection> injections = new HashMap<>();

  /** See {@link ScopeChecks#singletonsUsingInjector}. */
  final List<Provider<?>> singletonsUsingInjector;

  /**
   * What makes the scoped objects with {@code @Captured} fields. They are state, so a world has
   * them from its start.
   */
  final List<Provider<?>> capturedHelpers;

  private final List<Class<?>> componentTypes;
  private final Map<Role, List<Class<?>>> declared;

  public WorldBindings(Injector injector, Executor executor, int threads) {
    this.injector = injector;
    this.executor = executor;
    this.threads = threads;
    this.scope = (WorldScope) BindingNode.of(injector, Key.get(World.class)).scope();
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
    Set<String> problems = new TreeSet<>();
    planComponents(problems);
    ScopeChecks checks = new ScopeChecks(injector, problems);
    checks.run(entries, injections);
    EXCEPTIONS.throwIfAny(problems);
    singletonsUsingInjector = checks.singletonsUsingInjector();
    capturedHelpers =
        checks
            .scopedBindings()
            .filter(
                node -> hasCapturedFields(node.type()) || hasCapturedFields(node.target().type()))
            .<Binding<?>>map(BindingNode::binding)
            .sorted(Comparator.comparing(binding -> binding.getKey().toString()))
            .<Provider<?>>map(Binding::getProvider)
            .toList();
  }

  static boolean hasCapturedFields(Class<?> type) {
    return HAS_CAPTURED_FIELDS.get(type);
  }

  private void planComponents(Set<String> problems) {
    ConstructionRules rules = new ConstructionRules(injector);
    for (Entry entry : entries) {
      Class<?> type = entry.type();
      if (entry.manager() && Component.class.isAssignableFrom(type)) {
        Consumer<String> report = problem -> problems.add(problem + " (" + entry.source() + ")");
        ComponentClass.of(type).problems.forEach(report);
        ComponentInjection injection =
            ComponentInjection.plan(
                rules,
                type,
                problem -> report.accept("The component " + type.getName() + " " + problem));
        if (injection != null) {
          injections.put(type, injection);
        }
      }
    }
  }

  /** Throws unless a world can be given its own value of this type. */
  public void checkCanBeGiven(Class<?> resource) {
    if (!declared(Role.RESOURCE).contains(resource)) {
      throw new IllegalArgumentException(DeclaredInstances.missing("resource", resource));
    }
    BindingNode node = BindingNode.of(injector, Key.get(resource));
    if (!(node.scope() instanceof WorldScope)) {
      throw new IllegalArgumentException(
          "Cannot give a world its own %s: that binding is not in the world's scope. Override"
                  .formatted(node)
              + " resource(...).initially() instead of the resource itself.");
    }
  }

  private void addEntries(Key<?> map, boolean managers) {
    MapBinderBinding<?> bound =
        (MapBinderBinding<?>)
            ((ProviderInstanceBinding<?>) injector.getBinding(map)).getUserSuppliedProvider();
    for (Map.Entry<?, Binding<?>> entry : bound.getEntries()) {
      Binding<?> binding =
          injector.getBinding(((LinkedKeyBinding<?>) entry.getValue()).getLinkedKey());
      entries.add(
          new Entry(
              (Class<?>) entry.getKey(),
              managers,
              binding.getKey(),
              binding.getProvider(),
              BindingSite.lineOf(binding)));
    }
  }

  public List<Class<?>> componentTypes() {
    return componentTypes;
  }

  public List<Class<?>> declared(Role role) {
    return declared.getOrDefault(role, List.of());
  }

  List<Class<?>> capturedResources() {
    return declared(Role.RESOURCE).stream()
        .filter(type -> !declared(Role.NOT_CAPTURED).contains(type))
        .toList();
  }
}
