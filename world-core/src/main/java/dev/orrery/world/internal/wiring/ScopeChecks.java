package dev.orrery.world.internal.wiring;

import com.google.common.collect.Sets;
import com.google.common.reflect.TypeToken;
import com.google.inject.Binding;
import com.google.inject.Injector;
import com.google.inject.Key;
import com.google.inject.Provider;
import com.google.inject.TypeLiteral;
import com.google.inject.spi.Dependency;
import com.google.inject.spi.Element;
import com.google.inject.spi.ExposedBinding;
import com.google.inject.spi.InjectionPoint;
import com.google.inject.spi.InjectionRequest;
import com.google.inject.spi.InstanceBinding;
import com.google.inject.spi.ProviderBinding;
import com.google.inject.spi.StaticInjectionRequest;
import dev.orrery.world.WorldModule;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/**
 * Walks an injector's dependencies to find bindings by which one world's instances could reach
 * another world, or a world could get two of one module. Guice alone would allow each of them
 * silently.
 */
final class ScopeChecks {
  private static final String INJECT_DIRECTLY =
      "Inject that directly, into a module, a component or a @WorldScoped class.";

  private final BindingNode root;
  private final Set<String> problems;

  // Sets of bindings go by identity, since two private modules may have equal ones.
  private final Set<Binding<?>> installed = Sets.newIdentityHashSet();
  private final Set<Binding<?>> visited = Sets.newIdentityHashSet();
  private final Set<Binding<?>> usedWhileConstructing = Sets.newIdentityHashSet();
  private final Set<Injector> searched = Sets.newIdentityHashSet();
  private final List<BindingNode> walked = new ArrayList<>();
  private final List<BindingNode> path = new ArrayList<>();
  private final List<Provider<?>> singletonsUsingInjector = new ArrayList<>();
  private boolean neededByWorlds = true;

  ScopeChecks(Injector injector, Set<String> problems) {
    this.root = BindingNode.of(injector, Key.get(Injector.class));
    this.problems = problems;
  }

  void run(List<WorldBindings.Entry> entries, Map<Class<?>, ComponentInjection> components) {
    entries.forEach(this::checkEntry);
    for (WorldBindings.Entry entry : entries) {
      walk(BindingNode.of(root.injector(), entry.key()));
      ComponentInjection component = components.get(entry.type());
      if (entry.manager() && component != null) {
        walkComponent(entry, component);
      }
    }
    neededByWorlds = false;
    searchRest(root.injector());
  }

  /**
   * The singletons that a world needs and that depend on the {@link Injector}. What they fetch from
   * it cannot be checked here.
   */
  List<Provider<?>> singletonsUsingInjector() {
    return List.copyOf(singletonsUsingInjector);
  }

  /** The world-scoped bindings that {@link #run} has met, without those of modules. */
  Stream<BindingNode> scopedBindings() {
    return walked.stream().filter(node -> node.isWorldScoped() && !constructsModule(node));
  }

  private void checkEntry(WorldBindings.Entry entry) {
    BindingNode node = BindingNode.of(root.injector(), entry.key());
    installed.add(scopedBinding(node));
    if (!node.isWorldScoped() && !(node.target().binding() instanceof InstanceBinding)) {
      problems.add(
          "%s (%s) is a world module, but is bound outside the world's scope. Bind it with"
                  .formatted(entry.type().getName(), entry.source())
              + " WorldBinder.on(binder()).module(...), add .in(WorldScoped.class), or put"
              + " @WorldScoped on its @Provides method.");
    } else if (node.constructedClass() != null && !constructsModule(node)) {
      problems.add(
          "%s (%s) is bound as a world module, but is not one. Make it extend WorldModule."
              .formatted(node.target().binding().getKey().getTypeLiteral(), entry.source()));
    }
  }

  private void walkComponent(WorldBindings.Entry entry, ComponentInjection component) {
    if (component.source() != null) {
      walk(component.source());
    }
    if (component.members() != null) {
      String user = entry.type().getName() + " (" + entry.source() + ")";
      for (Dependency<?> dependency : BindingNode.membersOf(TypeLiteral.get(entry.type()))) {
        follow(user, entry.type(), root, dependency);
      }
    }
  }

  /** Checks what no module or component injects, since it may be asked for later. */
  private void searchRest(Injector injector) {
    if (!searched.add(injector)) {
      return;
    }
    List<BindingNode> nodes =
        injector.getAllBindings().values().stream()
            .map(binding -> new BindingNode(injector, binding))
            .toList();
    for (BindingNode node : nodes) {
      if (node.isSingleton() || (node.isWorldScoped() && !constructsModule(node))) {
        walk(node);
      }
      if (node.binding() instanceof ExposedBinding<?> exposed) {
        searchRest(exposed.getPrivateElements().getInjector());
      }
    }
    nodes.stream()
        .filter(node -> node.isAssistedFactory() && !usedWhileConstructing.contains(node.binding()))
        .forEach(this::checkAssistedFactory);
    injector.getElements().forEach(element -> checkRequest(injector, element));
  }

  private void checkRequest(Injector injector, Element element) {
    if (element instanceof StaticInjectionRequest request) {
      checkInjectedOnce(injector, request.getInjectionPoints(), request.getType(), element);
    } else if (element instanceof InjectionRequest<?> request) {
      checkInjectedOnce(injector, request.getInjectionPoints(), request.getType(), element);
    }
  }

  private void checkInjectedOnce(
      Injector injector, Set<InjectionPoint> points, Object type, Element request) {
    checkReachesNoWorld(
        new BindingNode(injector, root.binding()).findAll(Dependency.forInjectionPoints(points)),
        "%s (%s) is injected once for all worlds,".formatted(type, request.getSource()),
        INJECT_DIRECTLY);
  }

  private void walk(BindingNode node) {
    for (int i = 0; i < path.size(); i++) {
      if (path.get(i).binding() == node.binding()) {
        checkCycle(path.subList(i, path.size()));
      }
    }
    if (!visited.add(node.binding())) {
      return;
    }
    walked.add(node);
    if (node.isSingleton()) {
      Set<Binding<?>> reached =
          checkReachesNoWorld(
              node.needs(), node + " is a singleton, shared by all worlds,", INJECT_DIRECTLY);
      if (neededByWorlds
          && reached.stream().anyMatch(each -> each.getKey().equals(root.binding().getKey()))) {
        singletonsUsingInjector.add(node.binding().getProvider());
      }
    }
    path.add(node);
    BindingNode next = node.next();
    if (next != null) {
      walk(next);
    } else {
      node.dependencies().forEach(each -> follow(node.toString(), node.type(), node, each));
    }
    path.remove(path.size() - 1);
  }

  private void follow(String user, Class<?> userClass, BindingNode from, Dependency<?> dependency) {
    BindingNode node = from.find(dependency.getKey());
    if (node == null) {
      return;
    }
    BindingNode target = node.target();
    if (constructsModule(node) && !installed.contains(scopedBinding(node))) {
      problems.add(notInstalled(Objects.requireNonNull(node.constructedClass()), user));
    } else if (node.binding() instanceof ProviderBinding) {
      checkReachesNoWorld(
          node.needs(),
          user + " injects a Provider, which can be called at any time,",
          INJECT_DIRECTLY);
    } else if (target.isMembersInjector() && hasField(userClass, node.type())) {
      checkReachesNoWorld(
          target.needs(),
          user + " keeps a MembersInjector, which can be called at any time,",
          INJECT_DIRECTLY);
    } else if (target.isAssistedFactory() && hasField(userClass, node.type())) {
      checkAssistedFactory(target);
    } else {
      usedWhileConstructing.add(target.binding());
      walk(node);
    }
  }

  /**
   * If a class has no field for a dependency, it can use that only while it is constructed, which
   * is inside its world's scope.
   */
  private static boolean hasField(Class<?> holder, Class<?> type) {
    return TypeToken.of(holder).getTypes().classes().rawTypes().stream()
        .flatMap(each -> Stream.of(each.getDeclaredFields()))
        .anyMatch(field -> field.getType() == type);
  }

  private void checkAssistedFactory(BindingNode factory) {
    checkReachesNoWorld(
        factory.needs(),
        factory + " is an AssistedInject factory, which can be called at any time,",
        "Pass that to the factory's method, as an @Assisted parameter.");
  }

  /** Returns the bindings outside the world's scope that are reached. */
  private Set<Binding<?>> checkReachesNoWorld(List<BindingNode> start, String subject, String fix) {
    Set<Binding<?>> seen = Sets.newIdentityHashSet();
    Deque<BindingNode> open = new ArrayDeque<>(start);
    while (!open.isEmpty()) {
      BindingNode node = open.removeFirst();
      if (node.isWorldScoped()) {
        problems.add(
            "%s but reaches %s, of which each world has its own. %s"
                .formatted(subject, node.binding().getKey().getTypeLiteral(), fix));
      } else if (seen.add(node.binding())) {
        open.addAll(node.needs());
      }
    }
    return seen;
  }

  private void checkCycle(List<BindingNode> cycle) {
    if (cycle.stream().anyMatch(BindingNode::isWorldScoped)) {
      problems.add(
          "These inject each other in a cycle, so none can be initialized first: %s. Let one of"
                  .formatted(
                      cycle.stream()
                          .filter(node -> node.next() == null)
                          .map(BindingNode::toString)
                          .collect(Collectors.joining(", ")))
              + " them call world().module(...) in initialize() instead.");
    }
  }

  static String notInstalled(Class<?> module, String user) {
    return ("%s is injected by %s, but is not a module of the world, so it would be a second copy"
            + " that is never initialized. Install the Guice module of its library, bind it with"
            + " WorldBinder or ComponentBinder, or, if"
            + " another class was bound in its place, inject that or their interface.")
        .formatted(module.getName(), user);
  }

  /** The binding under which the scope keeps the instance. */
  private static Binding<?> scopedBinding(BindingNode node) {
    return Objects.requireNonNullElse(node.worldScoped(), node).binding();
  }

  private static boolean constructsModule(BindingNode node) {
    Class<?> type = node.constructedClass();
    return type != null && WorldModule.class.isAssignableFrom(type);
  }
}
