package dev.orrery.scene.spi.state;

import dev.orrery.scene.property.PropertyType;
import dev.orrery.scene.property.PropertyType.Kind;
import dev.orrery.scene.spi.value.Constants;
import java.util.IdentityHashMap;
import java.util.Objects;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** Questions about live values that copying, saving and comparing have in common. */
public final class Values {
  private static final int MAX_DEPTH = 500;

  private Values() {}

  /**
   * Returns the type of the value's own class, and throws if the declared type does not know it.
   */
  public static PropertyType exactType(PropertyType declared, Object value) {
    boolean subclass = declared.kind() == Kind.CLASS && value.getClass() != declared.javaType();
    return subclass || declared.kind() == Kind.VARIANT ? declared.variantOf(value) : declared;
  }

  /**
   * Returns the name of the static field that holds a plain object, or null. Such an object is
   * treated like an enum constant.
   */
  public static @Nullable String constantName(PropertyType exact, Object value) {
    return exact.kind() == Kind.CLASS ? Constants.of(exact.javaType()).nameOf(value) : null;
  }

  public static boolean isCollection(PropertyType type) {
    return type.kind() == Kind.LIST || type.kind() == Kind.SET || type.kind() == Kind.MAP;
  }

  public static boolean isPrimitiveArray(PropertyType type) {
    return type.kind() == Kind.ARRAY && type.element().javaType().isPrimitive();
  }

  /** Returns whether values of a type never change and refer to nothing in a world. */
  public static boolean isConstant(PropertyType type) {
    return type.isImmutable() && !type.holdsReferences();
  }

  /** Returns whether the order of a {@code HashMap} with such keys is the same in every run. */
  public static boolean hashesAlikeInEveryRun(PropertyType key) {
    return hashesAlike(key, 0);
  }

  private static boolean hashesAlike(PropertyType key, int depth) {
    return switch (key.kind()) {
      case ENUM, COMPONENT, VARIANT, ARRAY, CLASS -> false;
      case CODED -> key.isImmutable();
      case LIST, SET, MAP ->
          depth < 8
              && hashesAlike(key.partType(0), depth + 1)
              && hashesAlike(key.element(), depth + 1);
      case RECORD ->
          depth < 8
              && key.properties().stream().allMatch(each -> hashesAlike(each.type(), depth + 1));
      default -> true;
    };
  }

  /**
   * Returns whether two values have equal parts in the same order, and refer to the same objects.
   */
  public static boolean same(PropertyType type, @Nullable Object left, @Nullable Object right) {
    return same(type, left, right, null);
  }

  @SuppressWarnings("IdentityHashMapUsage") // The map is only made when it is needed.
  private static boolean same(
      PropertyType declared,
      @Nullable Object left,
      @Nullable Object right,
      @Nullable IdentityHashMap<Object, Object> paired) {
    if (left == right || left == null || right == null) {
      return left == right;
    }
    PropertyType type = exactType(declared, left);
    if (type.kind().compareTo(Kind.VECTOR) < 0) {
      return left.equals(right);
    } else if (isPrimitiveArray(type)) {
      return Objects.deepEquals(left, right);
    } else if (type != exactType(declared, right)) {
      return false;
    }
    IdentityHashMap<Object, Object> seen =
        paired == null && type.kind() == Kind.CLASS ? new IdentityHashMap<>() : paired;
    if (seen != null
        && type.kind() == Kind.CLASS
        && (seen.containsKey(left) || seen.size() > MAX_DEPTH)) {
      // A cycle ends here. Values that are too many to walk count as different.
      return seen.get(left) == right;
    } else if (seen != null && type.kind() == Kind.CLASS) {
      seen.put(left, right);
    }
    @Nullable Object[] leftParts = type.parts(left);
    @Nullable Object[] rightParts = type.parts(right);
    boolean same = leftParts.length == rightParts.length;
    for (int i = 0; same && i < leftParts.length; i++) {
      same = same(type.partType(i), leftParts[i], rightParts[i], seen);
    }
    return same;
  }

  /** Returns whether a value that was made for one type may also stand in a place of another. */
  public static boolean canShare(PropertyType madeAs, Object value, PropertyType wanted) {
    return wanted.javaType().isInstance(value) && haveRelatedParts(madeAs, wanted, 0);
  }

  private static boolean haveRelatedParts(PropertyType left, PropertyType right, int depth) {
    if (!isCollection(left) || !isCollection(right) || depth > 8) {
      return true;
    }
    return IntStream.of(0, 1)
        .allMatch(
            i -> {
              Class<?> one = left.partType(i).javaType();
              Class<?> other = right.partType(i).javaType();
              return (one.isAssignableFrom(other) || other.isAssignableFrom(one))
                  && haveRelatedParts(left.partType(i), right.partType(i), depth + 1);
            });
  }

  /** Stops a walk over a value that contains itself before the stack overflows. */
  public static void checkDepth(PropertyType type, int depth) {
    if (depth > MAX_DEPTH) {
      throw new IllegalArgumentException(
          "A %s contains itself, or nests deeper than %s levels. Flatten it."
              .formatted(type, MAX_DEPTH));
    }
  }
}
