package dev.orrery.scene.property;

import com.google.common.base.Suppliers;
import dev.orrery.scene.spi.value.CollectionKind;
import dev.orrery.scene.spi.value.Containers;
import dev.orrery.scene.spi.value.Instances;
import dev.orrery.scene.spi.value.Reflection;
import dev.orrery.world.Component;
import dev.orrery.world.FormerNames;
import dev.orrery.world.WorldModule;
import java.lang.reflect.Field;
import java.lang.reflect.Modifier;
import java.util.List;
import java.util.Optional;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/**
 * One saved field of a class or record.
 *
 * <pre>{@code
 * Property speed = model.typeOf(Spinner.class).property("speed");
 * speed.set(spinner, (Float) speed.get(spinner) * 2);
 * }</pre>
 */
public final class Property {
  private final Field field;
  private final PropertyType owner;
  private final PropertyType type;
  private final int index;
  private final boolean isFinal;
  private final Supplier<Optional<Object>> spare = Suppliers.memoize(this::constructSpare);

  Property(Field field, PropertyType owner, PropertyType type, int index) {
    this.field = field;
    this.owner = owner;
    this.type = type;
    this.index = index;
    this.isFinal = Modifier.isFinal(field.getModifiers());
  }

  /** Returns the name in the source, which files use too. */
  public String name() {
    return field.getName();
  }

  /** Returns the names by which older files know this field. */
  public List<String> formerNames() {
    FormerNames former = field.getAnnotation(FormerNames.class);
    return former == null ? List.of() : List.of(former.value());
  }

  /** Returns what the field holds. */
  public PropertyType type() {
    return type;
  }

  /** Returns the field, already accessible: for its annotations, or to skip boxing. */
  public Field field() {
    return field;
  }

  /**
   * Returns this field's value in an object: the value itself, not a copy. A primitive is boxed.
   *
   * @throws IllegalArgumentException if the holder is not of the field's class
   */
  public @Nullable Object get(Object holder) {
    return Reflection.get(field, holder);
  }

  /**
   * Gives this field a value, and returns the holder. A record cannot change, so for one it returns
   * a new record instead.
   *
   * <p>A final vector, array, collection or plain object is refilled where it can be, so that
   * whatever shares it sees the change. A collection keeps its class and comparator. A value that
   * all instances of a plain class start with, such as a static constant, is replaced instead.
   *
   * @throws IllegalArgumentException if the value or the holder is of the wrong class
   */
  public Object set(Object holder, @Nullable Object value) {
    return set(holder, value, null);
  }

  /** Sets a nested field. {@code spareHolder} is the holder's counterpart in a spare instance. */
  Object set(Object holder, @Nullable Object value, @Nullable Object spareHolder) {
    if (owner.kind() == PropertyType.Kind.RECORD) {
      @Nullable Object[] parts = owner.parts(holder);
      parts[index] = value;
      return owner.assemble(parts, null);
    }
    Object fitted = value;
    if (value != null && (isFinal || type.isCollection()) && !type.isImmutable()) {
      Object old = get(holder);
      if (old != null && old != value) {
        if (isFinal) {
          Object other = spareHolder != null ? spareHolder : spare.get().orElse(null);
          Object spareValue = other == null ? null : get(other);
          if (old != spareValue && type.refill(old, value, spareValue)) {
            return holder;
          }
        }
        if (type.isCollection() && needsConversion(value, old)) {
          fitted = type.assemble(type.parts(value), old);
        }
      }
    }
    Reflection.set(field, holder, fitted);
    return holder;
  }

  /** Only a world constructs components and modules. */
  private Optional<Object> constructSpare() {
    Class<?> holder = owner.javaType();
    return Component.class.isAssignableFrom(holder)
            || WorldModule.class.isAssignableFrom(holder)
            || !Instances.runsInitializers(holder)
        ? Optional.empty()
        : Optional.of(Instances.create(holder));
  }

  /**
   * Returns whether putting one collection in place of another would change the field's behaviour.
   */
  private static boolean needsConversion(Object value, Object old) {
    CollectionKind kind = Containers.kindOf(old);
    return kind.isMutable() && (kind.isSorted() || kind != Containers.kindOf(value));
  }

  @Override
  public String toString() {
    return owner.javaType().getSimpleName() + "." + name();
  }
}
