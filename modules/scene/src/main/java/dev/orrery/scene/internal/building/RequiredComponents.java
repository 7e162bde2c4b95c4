package dev.orrery.scene.internal.building;

import dev.orrery.scene.property.PropertyType;
import dev.orrery.world.Component;
import dev.orrery.world.GameObject;
import dev.orrery.world.Requires;
import dev.orrery.world.spi.RequirementPort;
import dev.orrery.world.spi.UserClass;
import java.lang.reflect.Modifier;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.function.BiPredicate;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** Enforces {@link Requires} while loading, copying and editing. */
public final class RequiredComponents {
  private final SceneContext context;
  private final RequirementPort port;
  private final Map<Class<?>, List<Class<?>>> declared = new HashMap<>();
  private @Nullable Set<Class<?>> requiredTypes;

  RequiredComponents(SceneContext context, RequirementPort port) {
    this.context = context;
    this.port = port;
  }

  private List<Class<?>> requiredBy(Class<?> type) {
    List<Class<?>> required = declared.get(type);
    if (required == null) {
      required =
          Component.class.isAssignableFrom(type)
              ? port.requiredBy(type.asSubclass(Component.class))
              : List.of();
      declared.put(type, required);
    }
    return required;
  }

  /** Adds a component without what it requires, which a file or a capture may list later. */
  public Component addAlone(GameObject object, Class<?> type) {
    return port.addAlone(object, type.asSubclass(Component.class));
  }

  /** Adds what a component requires and its object still lacks. Returns whether it requires any. */
  public boolean addMissing(Component component) {
    Class<?> type = UserClass.of(component);
    // A hook may have destroyed it.
    if (!requiredBy(type).isEmpty() && component.isAlive()) {
      port.addRequired(component.owner(), type.asSubclass(Component.class));
      return true;
    }
    return false;
  }

  /**
   * Adds a component for an editor's user. A required data component gets the {@link
   * StartingValues}, since its constructor may reject zeros.
   */
  public Component add(GameObject object, Class<? extends Component> type) {
    addStartingValues(object, type, new HashSet<>());
    int before = object.components().size();
    Component added = object.add(type);
    context.noteDefaults(object, before);
    return added;
  }

  private void addStartingValues(GameObject object, Class<?> dependent, Set<Class<?>> seen) {
    for (Class<?> type : requiredBy(dependent)) {
      if (!seen.add(type) || context.components(object).stream().anyMatch(type::isInstance)) {
        continue;
      }
      if (type.isRecord()) {
        PropertyType fields = context.types.model.typeOf(type);
        context.data.put(object, (Record) Objects.requireNonNull(StartingValues.of(fields)));
      } else {
        addStartingValues(object, type, seen);
      }
    }
  }

  /**
   * Returns what must go when a component is removed: itself, and those that both require it and
   * are required by it, since none of them could go first.
   *
   * @throws IllegalArgumentException if any other component requires it
   */
  public List<Object> removedWith(GameObject object, Object component) {
    List<Object> all = context.components(object);
    List<Object> dependents = reach(component, all, (from, to) -> needs(to, from, all));
    List<Object> needed = reach(component, all, (from, to) -> needs(from, to, all));
    String others =
        dependents.stream()
            .filter(other -> !needed.contains(other))
            .map(this::nameOf)
            .distinct()
            .collect(Collectors.joining(" and "));
    if (!others.isEmpty()) {
      throw new IllegalArgumentException(
          "Cannot remove %s from object %s: it is required by %s. Remove %s first."
              .formatted(nameOf(component), object, others, others));
    }
    return dependents;
  }

  /** Returns whether another of an object's components requires this one by its class. */
  public boolean isRequired(GameObject object, Object component) {
    Class<?> type = UserClass.of(component);
    if (requiredTypes == null) {
      requiredTypes =
          context.types.componentTypes.stream()
              .flatMap(each -> requiredBy(each).stream())
              .collect(Collectors.toSet());
    }
    return requiredTypes.contains(type)
        && object.components().stream()
            .anyMatch(other -> other != component && requiredBy(UserClass.of(other)).contains(type))
        && context.components(object).stream().filter(type::isInstance).count() == 1;
  }

  /**
   * Throws if the rest of an object's components need one of these, and loading could not add
   * another.
   */
  public void checkReplaceable(GameObject object, List<Object> going) {
    List<Object> rest =
        context.components(object).stream().filter(each -> !going.contains(each)).toList();
    for (Class<?> type : addedTo(rest)) {
      if (Modifier.isAbstract(type.getModifiers())) {
        throw new IllegalArgumentException(
            "Object %s would be left without the %s that another of its components requires. Revert that one too."
                .formatted(object, type.getSimpleName()));
      }
    }
  }

  /** Returns the classes that loading adds to an object whose file lists these components. */
  public Set<Class<?>> addedTo(List<Object> listed) {
    Set<Class<?>> added = new HashSet<>();
    Deque<Class<?>> dependents = new ArrayDeque<>();
    listed.forEach(component -> dependents.add(UserClass.of(component)));
    while (!dependents.isEmpty()) {
      for (Class<?> type : requiredBy(dependents.remove())) {
        if (listed.stream().noneMatch(type::isInstance) && added.add(type)) {
          dependents.add(type);
        }
      }
    }
    return added;
  }

  /** Returns whether a component is the only one to meet a requirement of another. */
  private boolean needs(Object dependent, Object component, List<Object> all) {
    return requiredBy(UserClass.of(dependent)).stream()
        .anyMatch(
            type ->
                type.isInstance(component) && all.stream().filter(type::isInstance).count() == 1);
  }

  /** Returns a component, and all those to which a chain of links leads from it. */
  private static List<Object> reach(
      Object start, List<Object> all, BiPredicate<Object, Object> linked) {
    List<Object> reached = new ArrayList<>(List.of(start));
    for (int i = 0; i < reached.size(); i++) {
      for (Object other : all) {
        if (!reached.contains(other) && linked.test(reached.get(i), other)) {
          reached.add(other);
        }
      }
    }
    return reached;
  }

  private String nameOf(Object component) {
    return context.types.nameOf(UserClass.of(component));
  }
}
