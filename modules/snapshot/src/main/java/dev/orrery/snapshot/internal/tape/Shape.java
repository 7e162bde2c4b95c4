package dev.orrery.snapshot.internal.tape;

import com.google.common.base.Suppliers;
import com.google.common.collect.Iterables;
import dev.orrery.scene.property.Property;
import dev.orrery.scene.property.PropertyType;
import dev.orrery.scene.property.PropertyType.Kind;
import dev.orrery.scene.spi.state.Values;
import dev.orrery.scene.spi.value.Constants;
import dev.orrery.scene.spi.value.JomlShape;
import dev.orrery.scene.spi.value.Reflection;
import java.util.Arrays;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.function.Supplier;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * A {@link PropertyType}, laid out for the tape: its primitive fields together, and the shapes of
 * its other parts.
 */
public final class Shape {
  public final PropertyType type;
  public final Kind kind;

  /** Whether its values never change and refer to nothing, so that the tape only points to them. */
  public final boolean isConstant;

  public final boolean isReference;
  public final PrimitiveFields numbers;

  /** The fields that are not primitive. */
  public final Property[] fields;

  /**
   * The shapes of the {@link #fields}, of a map's key and value, of the elements, or of the
   * stand-in.
   */
  public final Shape[] parts;

  public final Shape[] variants;
  public final List<Object> enumConstants;

  /** The hash of the class name. A lambda's name differs from run to run, so it counts as empty. */
  final long nameHash;

  public final boolean isPrimitiveArray;
  final boolean hashesAlikeInEveryRun;

  /**
   * Whether sharing one instance differs from having two equal ones, as it does for mutable values.
   */
  final boolean hasIdentity;

  /** The instances in the static fields of this class. */
  final Object[] constants;

  /**
   * For each of the {@link #fields}, what the static fields of this class hold that it could hold
   * too.
   */
  final Object[][] fieldConstants;

  /** For each of the {@link #fields}. */
  final boolean[] isFinal;

  private final Supplier<ClassLoop> loop;
  private final Supplier<Long> layoutHash = Suppliers.memoize(() -> hashLayout(new HashSet<>()));

  /** The caller fills in the parts and variants, which may include this shape. */
  Shape(PropertyType type) {
    Class<?> javaType = type.javaType();
    this.type = type;
    kind = type.kind();
    enumConstants = kind == Kind.ENUM ? List.of((Object[]) javaType.getEnumConstants()) : List.of();
    isReference = kind == Kind.OBJECT || kind == Kind.COMPONENT;
    isConstant = Values.isConstant(type) || kind == Kind.OBJECT_ID;
    isPrimitiveArray = Values.isPrimitiveArray(type);
    hashesAlikeInEveryRun =
        Values.isCollection(type) && Values.hashesAlikeInEveryRun(type.partType(0));
    nameHash = Hashes.of(javaType.isHidden() ? "" : javaType.getName());
    fields = type.properties().stream().filter(each -> !isPrimitive(each)).toArray(Property[]::new);
    PrimitiveFields primitives =
        kind == Kind.VECTOR
            ? new PrimitiveFields(
                JomlShape.require(javaType).getters(), JomlShape.require(javaType).setters())
            : PrimitiveFields.of(
                type.properties().stream()
                    .filter(Shape::isPrimitive)
                    .map(Property::field)
                    .toList());
    numbers = primitives;
    isFinal = new boolean[fields.length];
    for (int i = 0; i < fields.length; i++) {
      isFinal[i] = Reflection.isFinal(fields[i].field());
    }
    loop = Suppliers.memoize(() -> ClassLoop.of(primitives));
    parts = new Shape[partTypes().size()];
    variants = new Shape[type.variants().size()];
    hasIdentity =
        kind == Kind.CODED
            ? !type.isImmutable()
                && !Reflection.instanceFields(javaType).stream().allMatch(Reflection::isFinal)
            : kind != Kind.RECORD && !type.isImmutable();
    constants =
        kind == Kind.CLASS || kind == Kind.CODED
            ? Constants.of(javaType).instancesOf(javaType)
            : new Object[0];
    fieldConstants =
        Stream.of(fields)
            .map(
                field ->
                    isFlat(field.type())
                        ? Constants.of(javaType).instancesOf(field.type().javaType())
                        : new Object[0])
            .toArray(Object[][]::new);
  }

  List<PropertyType> partTypes() {
    return switch (kind) {
      case RECORD, CLASS -> Stream.of(fields).map(Property::type).toList();
      case MAP -> List.of(type.key(), type.element());
      case ARRAY, LIST, SET, CODED -> List.of(type.element());
      default -> List.of();
    };
  }

  public static boolean isPrimitive(Property property) {
    return property.field().getType().isPrimitive();
  }

  /** Returns whether values of a type are mutable, but have nothing mutable inside. */
  private static boolean isFlat(PropertyType type) {
    return switch (type.kind()) {
      case VECTOR, ARRAY, LIST, SET, MAP ->
          type.partType(0).isImmutable() && type.element().isImmutable();
      default -> false;
    };
  }

  /**
   * Returns a hash of the names and types of everything that a value can hold, by which two builds
   * tell that they agree.
   */
  public long layoutHash() {
    return layoutHash.get();
  }

  private long hashLayout(Set<Shape> visited) {
    long hash = nameHash;
    if (visited.add(this)) {
      for (Property property : type.properties()) {
        hash =
            Hashes.mix(
                hash, Hashes.of(property.name() + " " + property.field().getType().getName()));
      }
      for (Object constant : enumConstants) {
        hash = Hashes.mix(hash, Hashes.of(((Enum<?>) constant).name()));
      }
      for (Shape inner : Iterables.concat(Arrays.asList(parts), Arrays.asList(variants))) {
        hash = Hashes.mix(hash, inner.hashLayout(visited));
      }
    }
    return hash;
  }

  ClassLoop loop() {
    return loop.get();
  }

  /** Returns the shape of the part at an index of any length of collection. */
  public Shape part(int index) {
    return parts[parts.length == 1 ? 0 : index % parts.length];
  }

  /** Returns the shape of a value's own class, and throws if this shape does not know it. */
  public Shape exact(Object value) {
    for (Shape variant : variants) {
      if (variant.type.javaType() == value.getClass()) {
        return variant;
      }
    }
    Values.exactType(type, value);
    return this;
  }

  /** Returns a record's or class's parts in the order of its properties. */
  public @Nullable Object[] merge(long[] bits, int firstNumber, @Nullable Object[] others) {
    @Nullable Object[] all = new Object[type.properties().size()];
    for (int i = 0, number = 0, other = 0; i < all.length; i++) {
      all[i] =
          isPrimitive(type.properties().get(i))
              ? PrimitiveFields.box(numbers.type(number), bits[firstNumber + number++])
              : others[other++];
    }
    return all;
  }

  static boolean isAmong(Object value, Object[] instances) {
    for (Object each : instances) {
      if (each == value) {
        return true;
      }
    }
    return false;
  }
}
