package dev.orrery.world.internal.wiring;

import com.google.inject.Binding;
import com.google.inject.ConfigurationException;
import com.google.inject.Injector;
import com.google.inject.Key;
import com.google.inject.Provider;
import com.google.inject.Scopes;
import com.google.inject.spi.ConstructorBinding;
import com.google.inject.spi.Dependency;
import com.google.inject.spi.HasDependencies;
import com.google.inject.spi.InjectionPoint;
import com.google.inject.spi.InstanceBinding;
import com.google.inject.spi.LinkedKeyBinding;
import com.google.inject.spi.Message;
import com.google.inject.spi.ProviderBinding;
import com.google.inject.spi.ProviderInstanceBinding;
import dev.orrery.world.Component;
import dev.orrery.world.WorldModule;
import dev.orrery.world.WorldScoped;
import dev.orrery.world.internal.components.ComponentClass;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.TreeSet;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Walks an injector's dependencies for the ways in which one world's things could reach another, or
 * a world could get two of one module. Guice alone would allow each of them silently.
 */
final class ScopeChecks {
  private final Injector injector;
  private final WorldScope scope;
  private final List<WorldBindings.Entry> entries;
  private final Set<String> problems = new TreeSet<>();

  // The keys under which the scope keeps the installed modules.
  private final Set<Key<?>> installed = new HashSet<>();
  private final Set<Key<?>> visited = new HashSet<>();
  private final List<Binding<?>> trail = new ArrayList<>();
  private final List<Provider<?>> opaqueSingletons = new ArrayList<>();

  ScopeChecks(Injector injector, WorldScope scope, List<WorldBindings.Entry> entries) {
    this.injector = injector;
    this.scope = scope;
    this.entries = entries;
  }

  Set<String> problems() {
    entries.forEach(this::checkEntry);
    for (WorldBindings.Entry entry : entries) {
      walk(injector.getBinding(entry.key()));
      if (entry.manager() && Component.class.isAssignableFrom(entry.type())) {
        checkComponent(entry);
      }
    }
    for (Binding<?> binding : List.copyOf(injector.getAllBindings().values())) {
      if (Scopes.isSingleton(binding) || (isScoped(binding) && moduleClass(binding) == null)) {
        walk(binding);
      }
    }
    return problems;
  }

  /** The singletons that a world needs and that reach the injector, which no walk sees through. */
  List<Provider<?>> opaqueSingletons() {
    return List.copyOf(opaqueSingletons);
  }

  /** The world-scoped bindings that {@link #problems} has met, less those of modules. */
  Stream<Binding<?>> scopedBindings() {
    return visited.stream()
        .<Binding<?>>map(injector::getBinding)
        .filter(binding -> isScoped(binding) && moduleClass(binding) == null);
  }

  private void checkEntry(WorldBindings.Entry entry) {
    Binding<?> binding = injector.getBinding(entry.key());
    Binding<?> target = target(binding);
    installed.add(home(binding));
    if (!isScoped(binding) && !(target instanceof InstanceBinding)) {
      problems.add(
          "%s (%s) is a world module, but is bound outside the world's scope. Bind it with"
                  .formatted(entry.type().getName(), entry.source())
              + " WorldBinder.on(binder()).module(...), or add .in(WorldScoped.class).");
    } else if (target instanceof ConstructorBinding && moduleClass(binding) == null) {
      problems.add(
          "%s (%s) is bound as a world module, but is not one. Make it extend WorldModule."
              .formatted(target.getKey().getTypeLiteral(), entry.source()));
    }
  }

  private void checkComponent(WorldBindings.Entry entry) {
    Class<?> type = entry.type();
    ComponentClass reflection = ComponentClass.of(type);
    reflection.problems.forEach(problem -> problems.add(problem + " (" + entry.source() + ")"));
    try {
      if (reflection.hasInjectedConstructor) {
        Binding<?> binding = injector.getBinding(type);
        if (Scopes.isSingleton(binding) || isScoped(binding)) {
          problems.add(
              "The component %s has a scope, but each add() needs a new one (%s). Remove the scope."
                  .formatted(type.getName(), entry.source()));
        }
        walk(binding);
      } else if (reflection.hasInjectedMembers) {
        injector.getMembersInjector(type);
        for (Dependency<?> dependency :
            Dependency.forInjectionPoints(InjectionPoint.forInstanceMethodsAndFields(type))) {
          follow(type.getName() + " (" + entry.source() + ")", dependency.getKey());
        }
      }
    } catch (ConfigurationException missing) {
      for (Message message : missing.getErrorMessages()) {
        problems.add(
            "The component %s (%s) cannot be injected: %s"
                .formatted(type.getName(), entry.source(), message.getMessage()));
      }
    }
  }

  private void walk(Binding<?> binding) {
    int loop = trail.stream().map(Binding::getKey).toList().indexOf(binding.getKey());
    if (loop >= 0) {
      checkCycle(trail.subList(loop, trail.size()));
    }
    if (!visited.add(binding.getKey())) {
      return;
    }
    if (Scopes.isSingleton(binding)
        && !(binding instanceof LinkedKeyBinding && isScoped(binding))) {
      Set<Key<?>> reached =
          checkOutlivesNoWorld(
              binding, describe(binding) + " is a singleton, shared by all worlds,");
      boolean neededByWorlds = !trail.isEmpty() && !Scopes.isSingleton(trail.get(0));
      if (neededByWorlds && reached.contains(Key.get(Injector.class))) {
        opaqueSingletons.add(binding.getProvider());
      }
    }
    trail.add(binding);
    for (Key<?> dependency : dependencies(binding)) {
      if (binding instanceof LinkedKeyBinding) {
        walk(injector.getBinding(dependency));
      } else {
        follow(describe(binding), dependency);
      }
    }
    trail.remove(trail.size() - 1);
  }

  private void follow(String user, Key<?> dependency) {
    Binding<?> binding = injector.getExistingBinding(dependency);
    if (binding == null) {
      return;
    }
    Class<?> module = moduleClass(binding);
    if (module != null && !installed.contains(home(binding))) {
      problems.add(notInstalled(module, user));
    } else if (binding instanceof ProviderBinding) {
      checkOutlivesNoWorld(binding, user + " injects a Provider, which can be called at any time,");
    } else {
      walk(binding);
    }
  }

  /** Returns the keys outside the world's scope that the binding reaches. */
  private Set<Key<?>> checkOutlivesNoWorld(Binding<?> start, String subject) {
    Set<Key<?>> seen = new HashSet<>();
    Deque<Key<?>> open = new ArrayDeque<>(dependencies(start));
    while (!open.isEmpty()) {
      Binding<?> binding = injector.getExistingBinding(open.removeFirst());
      if (binding != null && isScoped(binding)) {
        problems.add(
            "%s but reaches %s, of which each world has its own. Inject that directly, into a"
                    .formatted(subject, binding.getKey().getTypeLiteral())
                + " module, a component or a @WorldScoped class.");
      } else if (binding != null && seen.add(binding.getKey())) {
        open.addAll(dependencies(binding));
      }
    }
    return seen;
  }

  private void checkCycle(List<Binding<?>> cycle) {
    if (cycle.stream().anyMatch(this::isScoped)) {
      problems.add(
          "These inject each other in a cycle, so none can be initialized first: %s. Let one of"
                  .formatted(
                      cycle.stream()
                          .filter(binding -> !(binding instanceof LinkedKeyBinding))
                          .map(ScopeChecks::describe)
                          .collect(Collectors.joining(", ")))
              + " them call world().module(...) in initialize() instead.");
    }
  }

  static String notInstalled(Class<?> module, String user) {
    return ("%s is injected by %s, but is not a module of the world, so it would be a stray copy"
            + " that is never initialized. Install the Guice module of its library, bind it with"
            + " WorldBinder or ComponentBinder, or, if"
            + " another class was bound in its place, inject that or their interface.")
        .formatted(module.getName(), user);
  }

  private static List<Key<?>> dependencies(Binding<?> binding) {
    if (binding instanceof ProviderInstanceBinding<?> provided
        && provided.getUserSuppliedProvider() instanceof ResourceProvider<?> resource) {
      return List.of(ResourceProvider.initialKey(resource.type));
    }
    return binding instanceof HasDependencies has
        ? has.getDependencies().stream().<Key<?>>map(Dependency::getKey).toList()
        : List.of();
  }

  private boolean isScoped(Binding<?> binding) {
    return Scopes.isScoped(binding, scope, WorldScoped.class);
  }

  /** The binding at the end of a chain of links. */
  Binding<?> target(Binding<?> binding) {
    return binding instanceof LinkedKeyBinding<?> link
        ? target(injector.getBinding(link.getLinkedKey()))
        : binding;
  }

  /** The last world-scoped key of a chain of links: chains that share it give one instance. */
  private Key<?> home(Binding<?> binding) {
    if (binding instanceof LinkedKeyBinding<?> link) {
      Binding<?> next = injector.getBinding(link.getLinkedKey());
      if (isScoped(next)) {
        return home(next);
      }
    }
    return binding.getKey();
  }

  /** The module class that Guice would construct for this binding, if it is one. */
  private @Nullable Class<?> moduleClass(Binding<?> binding) {
    Binding<?> target = target(binding);
    Class<?> type =
        target instanceof ConstructorBinding<?> constructed
            ? constructed.getConstructor().getDeclaringType().getRawType()
            : Object.class;
    return WorldModule.class.isAssignableFrom(type) ? type : null;
  }

  private static String describe(Binding<?> binding) {
    return binding.getKey().getTypeLiteral() + " (" + binding.getSource() + ")";
  }
}
