package dev.orrery.scene.spi.state;

import com.google.inject.Inject;
import dev.orrery.scene.property.Property;
import dev.orrery.scene.spi.value.Comparators;
import dev.orrery.scene.spi.value.Containers;
import dev.orrery.scene.spi.value.Instances;
import dev.orrery.scene.spi.value.Reflection;
import dev.orrery.world.Component;
import dev.orrery.world.WorldModule;
import dev.orrery.world.spi.UserClass;
import java.util.HashMap;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Finds out, when saving, what a load will find in a field. A comparator or a collection class that
 * has no name can come back only from there.
 */
public final class Initializers {
  private final Function<Class<?>, Object> newComponent;
  private final Map<Class<?>, Optional<Object>> fresh = new HashMap<>();

  /** Creates this with a function that constructs a component without an owner. */
  public Initializers(Function<Class<?>, Object> newComponent) {
    this.newComponent = newComponent;
  }

  /** Returns whether a field surely holds what its initializer gave it. This constructs nothing. */
  public static boolean isFixed(Property property, Object holder) {
    Class<?> type = UserClass.of(holder);
    return Reflection.isFinal(property.field())
        && !type.isRecord()
        && type.getDeclaredConstructors().length == 1
        && (isMadeByWorld(holder) || Instances.runsInitializers(type));
  }

  private static boolean isMadeByWorld(Object holder) {
    return holder instanceof Component
        || holder instanceof WorldModule
        || Stream.of(UserClass.of(holder).getDeclaredConstructors())
            .anyMatch(
                each ->
                    each.isAnnotationPresent(Inject.class)
                        || each.isAnnotationPresent(jakarta.inject.Inject.class));
  }

  /**
   * Returns whether a new holder has a collection of this class, with this comparator, in the
   * field.
   */
  public boolean gives(Property property, Object holder, Object collection) {
    if (isFixed(property, holder)) {
      return true;
    }
    Object other = freshLike(holder);
    Object initial = other == null ? null : property.get(other);
    return initial != null
        && initial.getClass() == collection.getClass()
        && Containers.kindOf(initial) == Containers.kindOf(collection)
        && Comparators.alike(
            Containers.comparator(initial), other, Containers.comparator(collection), holder);
  }

  /**
   * Returns whether a new holder has a mutable collection in the field, whose class a scene then
   * keeps.
   */
  boolean givesMutable(Property property, Object holder) {
    Object other = freshLike(holder);
    Object initial = other == null ? null : property.get(other);
    return initial != null && Containers.kindOf(initial).isMutable();
  }

  private @Nullable Object freshLike(Object holder) {
    return fresh.computeIfAbsent(UserClass.of(holder), this::construct).orElse(null);
  }

  private Optional<Object> construct(Class<?> type) {
    if (Component.class.isAssignableFrom(type)) {
      return Optional.of(newComponent.apply(type));
    }
    return !type.isRecord() && Instances.runsInitializers(type)
        ? Optional.of(Instances.create(type))
        : Optional.empty();
  }
}
