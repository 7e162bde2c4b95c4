package dev.orrery.scene.property;

import dev.orrery.scene.file.Value;
import dev.orrery.scene.internal.conversion.Codec;
import dev.orrery.scene.internal.conversion.Migration;
import dev.orrery.scene.spi.value.CollectionKind;
import dev.orrery.scene.spi.value.Constants;
import dev.orrery.scene.spi.value.Containers;
import dev.orrery.scene.spi.value.Instances;
import dev.orrery.scene.spi.value.JomlShape;
import dev.orrery.scene.spi.value.Reflection;
import java.lang.reflect.Array;
import java.lang.reflect.Constructor;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * What a field holds, in enough detail to save it or to build an inspector for it.
 *
 * <p>Every composite value is taken apart with {@link #parts} and rebuilt with {@link #assemble},
 * so a tool needs no code for particular classes:
 *
 * <pre>{@code
 * Object[] parts = type.parts(value);   // of a Vector3f: x, y, z
 * parts[1] = 0f;
 * Object grounded = type.assemble(parts, value);
 * }</pre>
 *
 * <p>Instances come from {@link PropertyModel}, never change, and may be shared between threads.
 */
public final class PropertyType {
  /** The kinds of value. Those from {@link #VECTOR} on have parts. */
  public enum Kind {
    BOOLEAN,
    BYTE,
    SHORT,
    INT,
    LONG,
    FLOAT,
    DOUBLE,
    CHAR,
    STRING,
    ENUM,
    /** An {@code AssetPath}. */
    ASSET,
    /** A {@code GameObject}. */
    OBJECT,
    /** A {@code long} marked {@code @ObjectId}. */
    OBJECT_ID,
    /** A component of class {@link #javaType()} or a subclass. */
    COMPONENT,
    /**
     * A sealed type, or one that has registered subtypes; each value is of one of the {@link
     * #variants()}.
     */
    VARIANT,
    /** A JOML vector, quaternion or matrix; the parts are its numbers, by column. */
    VECTOR,
    ARRAY,
    /** A list, queue or deque. */
    LIST,
    SET,
    /** The parts alternate: key, value, key, value. */
    MAP,
    /** The parts are the {@link #properties()}. */
    RECORD,
    /** A plain class, a component or a resource. The parts are the {@link #properties()}. */
    CLASS,
    /** A type with a codec; its one part is the stand-in. */
    CODED
  }

  private final Kind kind;
  private final Class<?> javaType;

  // The analyzer fills these in after construction, since a record may contain its own type.
  @Nullable PropertyType element;
  @Nullable PropertyType key;

  @Nullable Codec<?, ?> codec;
  @Nullable Constructor<?> constructor;
  List<Property> properties = List.of();
  List<PropertyType> variants = List.of();
  List<Migration> migrations = List.of();
  boolean holdsReferences;
  boolean immutable;

  PropertyType(Kind kind, Class<?> javaType) {
    this.kind = kind;
    this.javaType = javaType;
  }

  /** Returns what sort of value this is, which decides which other methods apply. */
  public Kind kind() {
    return kind;
  }

  /** Returns the declared class. Unless it is primitive, a value may be null. */
  public Class<?> javaType() {
    return javaType;
  }

  /**
   * Returns the type of a vector's numbers, of the elements of an array or collection, of a map's
   * values, or of a codec's stand-in.
   *
   * @throws IllegalStateException if this is of any other kind
   */
  public PropertyType element() {
    return present(element, "elements");
  }

  /**
   * Returns the type of a map's keys.
   *
   * @throws IllegalStateException if this is no map
   */
  public PropertyType key() {
    return present(key, "keys");
  }

  /**
   * Returns the names of a vector's numbers, such as x, y and z.
   *
   * @throws IllegalStateException if this is no JOML type
   */
  public List<String> coordinates() {
    return present(JomlShape.of(javaType), "coordinates").names();
  }

  /** Returns the fields of a record or class in declaration order, inherited ones first. */
  public List<Property> properties() {
    return properties;
  }

  /**
   * Returns the saved field of this name.
   *
   * @throws IllegalArgumentException if there is none
   */
  public Property property(String name) {
    for (Property property : properties) {
      if (property.name().equals(name)) {
        return property;
      }
    }
    throw new IllegalArgumentException(
        this + " has no saved field \"" + name + "\". It has " + properties + ".");
  }

  /** Returns the records and classes that a value of kind {@code VARIANT} may be. */
  public List<PropertyType> variants() {
    return variants;
  }

  /** Returns the version in which values are saved: 1, and one more for each migration. */
  public int version() {
    return migrations.size() + 1;
  }

  /**
   * Turns saved fields of one version into those of the next. What the migration throws is passed
   * on.
   *
   * @throws IndexOutOfBoundsException unless {@code from} is from 1 to below {@link #version}
   */
  public Value migrate(int from, Value fields) {
    return Objects.requireNonNull(
        migrations.get(from - 1).step().apply(fields), "it returned null");
  }

  /** Returns whether an object or component can be referred to from anywhere inside a value. */
  public boolean holdsReferences() {
    return holdsReferences;
  }

  /** Returns whether nothing inside a value can change, so that it can be shared, not copied. */
  public boolean isImmutable() {
    return immutable;
  }

  /**
   * Returns a new array of a composite value's parts, which are not copied.
   *
   * @throws IllegalStateException if this kind has no parts
   */
  public @Nullable Object[] parts(Object value) {
    return switch (kind) {
      case VECTOR -> JomlShape.require(javaType).numbers(value);
      case LIST, SET, MAP -> Containers.parts(value);
      case CODED -> new Object[] {present(codec, "parts").toStandIn(value)};
      case ARRAY, RECORD, CLASS -> {
        boolean array = kind == Kind.ARRAY;
        @Nullable Object[] parts = new Object[array ? Array.getLength(value) : properties.size()];
        for (int i = 0; i < parts.length; i++) {
          parts[i] = array ? Array.get(value, i) : properties.get(i).get(value);
        }
        yield parts;
      }
      default -> throw lacks("parts");
    };
  }

  /**
   * Returns the type of the part at an index of {@link #parts}.
   *
   * @throws IllegalStateException if this kind has no parts
   * @throws IndexOutOfBoundsException if a record or class has no such property
   */
  public PropertyType partType(int index) {
    return switch (kind) {
      case RECORD, CLASS -> properties.get(index).type();
      case MAP -> index % 2 == 0 ? key() : element();
      default -> element();
    };
  }

  /**
   * Makes a new composite value from its parts. What a constructor or codec throws is passed on.
   *
   * @param like a value whose collection class and comparator the result should have, or null
   * @throws IllegalStateException if this kind has no parts
   */
  public Object assemble(@Nullable Object[] parts, @Nullable Object like) {
    return switch (kind) {
      case VECTOR -> JomlShape.require(javaType).create(parts);
      case LIST, SET, MAP -> Containers.refill(emptyLike(like), parts, 0, parts.length);
      case CODED -> present(codec, "parts").fromStandIn(Objects.requireNonNull(parts[0]));
      case RECORD -> Reflection.construct(present(constructor, "constructor"), parts);
      case ARRAY -> {
        Object array = Array.newInstance(element().javaType, parts.length);
        for (int i = 0; i < parts.length; i++) {
          Array.set(array, i, parts[i]);
        }
        yield array;
      }
      case CLASS -> {
        Object singleton = Constants.singleton(javaType);
        if (singleton != null && parts.length == 0) {
          yield singleton;
        }
        Object holder = Instances.create(javaType);
        for (int i = 0; i < parts.length; i++) {
          properties.get(i).set(holder, parts[i]);
        }
        yield holder;
      }
      default -> throw lacks("parts");
    };
  }

  private Object emptyLike(@Nullable Object like) {
    CollectionKind given = like == null ? CollectionKind.OTHER : Containers.kindOf(like);
    Class<?> keys = partType(0).javaType;
    return given.isMutable()
        ? Containers.create(given, keys, Containers.comparator(like))
        : Containers.create(present(CollectionKind.defaultFor(javaType), "parts"), keys, null);
  }

  /**
   * Returns the one of the {@link #variants()} that a value has.
   *
   * @throws IllegalStateException if its class is none of them
   */
  public PropertyType variantOf(Object value) {
    for (int i = 0; i < variants.size(); i++) {
      if (variants.get(i).javaType == value.getClass()) {
        return variants.get(i);
      }
    }
    throw new IllegalStateException(
        "A %s is not known as a kind of %s, so it could not be created again. Register it with SceneBinder.subtype."
            .formatted(value.getClass().getName(), this));
  }

  /**
   * Returns a new blank value: zero, empty, the first constant, or a record of such. It is null for
   * a reference, an asset, a coded type, a plain class, and a record whose constructor throws for
   * such values.
   */
  public @Nullable Object defaultValue() {
    return Defaults.of(this);
  }

  boolean isCollection() {
    return kind == Kind.LIST || kind == Kind.SET || kind == Kind.MAP;
  }

  /** Gives one mutable value the content of another, and returns whether that was possible. */
  boolean refill(Object target, Object source, @Nullable Object spare) {
    if (kind == Kind.VECTOR) {
      JomlShape.require(javaType).copyInto(target, source);
      return true;
    }
    if (kind == Kind.CLASS
        && target.getClass() == javaType
        && source.getClass() == javaType
        && Constants.of(javaType).nameOf(target) == null
        && Constants.of(javaType).nameOf(source) == null) {
      Object alike = javaType.isInstance(spare) ? spare : null;
      properties.forEach(property -> property.set(target, property.get(source), alike));
      return true;
    }
    if (kind == Kind.ARRAY && Array.getLength(target) == Array.getLength(source)) {
      System.arraycopy(source, 0, target, 0, Array.getLength(source));
      return true;
    }
    // A subclass of a mutable collection, such as a cache that drops its eldest entry, is refilled
    // too.
    if (isCollection() && Containers.isOrExtendsMutable(target.getClass())) {
      @Nullable Object[] parts = parts(source);
      Containers.refill(target, parts, 0, parts.length);
      return true;
    }
    return false;
  }

  private <T> T present(@Nullable T detail, String what) {
    if (detail == null) {
      throw lacks(what);
    }
    return detail;
  }

  private IllegalStateException lacks(String what) {
    return new IllegalStateException(this + ", of kind " + kind + ", has no " + what + ".");
  }

  @Override
  public String toString() {
    return javaType.getSimpleName();
  }
}
