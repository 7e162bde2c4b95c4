package dev.orrery.scene.spi.state;

import com.google.common.collect.Sets;
import dev.orrery.scene.property.Property;
import dev.orrery.scene.property.PropertyType;
import dev.orrery.scene.property.PropertyType.Kind;
import dev.orrery.scene.spi.value.Containers;
import dev.orrery.scene.spi.value.Instances;
import dev.orrery.scene.spi.value.Reflection;
import dev.orrery.world.Component;
import java.util.HashSet;
import java.util.Set;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/**
 * Finds field values that all instances of a class share, such as a static constant. A load must
 * not write into those. It constructs one spare instance of each class, and a value that the spare
 * has too is shared.
 */
public final class Spares {
  private final Function<Class<?>, Object> newComponent;
  private final Set<Class<?>> known = new HashSet<>();
  private final Set<Object> held = Sets.newIdentityHashSet();

  /** Creates this with a function that constructs a component without an owner. */
  public Spares(Function<Class<?>, Object> newComponent) {
    this.newComponent = newComponent;
  }

  /**
   * Returns whether a spare holds this value too. Ask about the outer holder first, since a class
   * inside it may have no constructor for a spare of its own.
   */
  public boolean hold(PropertyType holderType, Object value) {
    Class<?> type = holderType.javaType();
    if (!known.contains(type)) {
      if (Component.class.isAssignableFrom(type)) {
        remember(holderType, newComponent.apply(type));
      } else if (Instances.runsInitializers(type)) {
        remember(holderType, Instances.create(type));
      }
      known.add(type);
    }
    return held.contains(value);
  }

  private void remember(PropertyType type, Object holder) {
    for (Property property : type.properties()) {
      Object value = property.type().isImmutable() ? null : property.get(holder);
      if (value != null && held.add(value)) {
        PropertyType declared = property.type();
        for (PropertyType each : declared.variants()) {
          declared = each.javaType() == value.getClass() ? each : declared;
        }
        if (declared.kind() == Kind.CLASS) {
          remember(declared, value);
        }
      }
    }
  }

  /** Like {@link Property#set} for a class, but a value that a spare holds too is left as it is. */
  public void set(
      PropertyType holderType, Property property, Object holder, @Nullable Object value) {
    PropertyType type = property.type();
    boolean refills = Reflection.isFinal(property.field()) && isRefillable(type);
    Object old = refills ? property.get(holder) : null;
    if (old == null || value == null || old == value) {
      property.set(holder, value);
    } else if (hold(holderType, old)) {
      if (!Values.same(type, old, value)) {
        boolean keepsKind = Values.isCollection(type) && Containers.kindOf(old).isMutable();
        Reflection.set(
            property.field(), holder, keepsKind ? type.assemble(type.parts(value), old) : value);
      }
    } else if (isPlain(type, old) && isPlain(type, value)) {
      type.properties().forEach(inner -> set(type, inner, old, inner.get(value)));
    } else {
      property.set(holder, value);
    }
  }

  /** Returns whether a load may write into a value of this type instead of replacing it. */
  static boolean isRefillable(PropertyType type) {
    return !type.isImmutable()
        && switch (type.kind()) {
          case VARIANT, CLASS, VECTOR, ARRAY, LIST, SET, MAP -> true;
          default -> false;
        };
  }

  private static boolean isPlain(PropertyType type, Object value) {
    return type.kind() == Kind.CLASS
        && value.getClass() == type.javaType()
        && Values.constantName(type, value) == null;
  }
}
