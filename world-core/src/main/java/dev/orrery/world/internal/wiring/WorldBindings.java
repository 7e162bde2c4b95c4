package dev.orrery.world.internal.wiring;

import static dev.orrery.world.internal.base.ExceptionAccess.EXCEPTIONS;

import com.google.inject.Binding;
import com.google.inject.Injector;
import com.google.inject.Key;
import com.google.inject.Provider;
import com.google.inject.Scope;
import com.google.inject.multibindings.MapBinderBinding;
import com.google.inject.spi.LinkedKeyBinding;
import com.google.inject.spi.ProviderInstanceBinding;
import dev.orrery.world.Captured;
import dev.orrery.world.WorldModule;
import dev.orrery.world.WorldScoped;
import dev.orrery.world.internal.wiring.CoreBindings.Declaration;
import dev.orrery.world.internal.wiring.CoreBindings.Role;
import dev.orrery.world.spi.Managers;
import java.lang.annotation.Annotation;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.Executor;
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

  /** See {@link ScopeChecks#opaqueSingletons}. */
  final List<Provider<?>> opaqueSingletons;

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
    EXCEPTIONS.throwIfAny(checks.problems());
    opaqueSingletons = checks.opaqueSingletons();
    capturedHelpers =
        checks
            .scopedBindings()
            .filter(
                binding ->
                    hasCapturedFields(binding.getKey().getTypeLiteral().getRawType())
                        || hasCapturedFields(
                            checks.target(binding).getKey().getTypeLiteral().getRawType()))
            .sorted(Comparator.comparing(binding -> binding.getKey().toString()))
            .<Provider<?>>map(Binding::getProvider)
            .toList();
  }

  static boolean hasCapturedFields(Class<?> type) {
    return HAS_CAPTURED_FIELDS.get(type);
  }

  private static Map<Class<? extends Annotation>, Scope> scopes(Injector injector) {
    Injector parent = injector.getParent();
    boolean own = parent == null || injector.getScopeBindings().containsKey(WorldScoped.class);
    return own ? injector.getScopeBindings() : scopes(parent);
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
              String.valueOf(binding.getSource())));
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
