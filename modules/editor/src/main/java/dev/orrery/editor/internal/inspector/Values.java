package dev.orrery.editor.internal.inspector;

import dev.orrery.scene.property.PropertyType;
import dev.orrery.scene.property.PropertyType.Kind;
import dev.orrery.scene.spi.edit.SceneEditing;
import dev.orrery.world.AssetPath;
import java.lang.reflect.Array;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Objects;
import java.util.function.Consumer;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** Takes saved values apart and puts them together, by their type. */
final class Values {
  private Values() {}

  /** Returns a value's parts. One that is null has blank parts, from which it can be made. */
  static List<@Nullable Object> parts(PropertyType type, @Nullable Object value) {
    if (value != null) {
      return new ArrayList<@Nullable Object>(Arrays.<@Nullable Object>asList(type.parts(value)));
    }
    List<@Nullable Object> parts = new ArrayList<>();
    for (int i = 0; i < count(type, null); i++) {
      parts.add(type.partType(i).defaultValue());
    }
    return parts;
  }

  static int count(PropertyType type, @Nullable Object value) {
    return switch (type.kind()) {
      case RECORD, CLASS -> type.properties().size();
      case VECTOR -> type.coordinates().size();
      case CODED -> 1;
      case ARRAY -> value == null ? 0 : Array.getLength(value);
      default -> value == null ? 0 : type.parts(value).length;
    };
  }

  /** Returns one part, or null if there are not that many. */
  static @Nullable Object part(PropertyType type, @Nullable Object value, int index) {
    if (value != null && type.kind() == Kind.ARRAY) {
      return index < Array.getLength(value) ? Array.get(value, index) : null;
    }
    List<@Nullable Object> parts = parts(type, value);
    return index < parts.size() ? parts.get(index) : null;
  }

  /** Returns a new value, whose parts are those of another after a change. */
  static Object changed(
      PropertyType type, @Nullable Object value, Consumer<List<@Nullable Object>> change) {
    List<@Nullable Object> parts = parts(type, value);
    change.accept(parts);
    Object whole = type.assemble(parts.toArray(), value);
    if (count(type, whole) != parts.size()) {
      throw new IllegalArgumentException(
          "That is there already, and each can be there once. Choose another.");
    }
    return whole;
  }

  /** Returns a value for the user to start from. */
  static @Nullable Object startingValue(PropertyType type) {
    return type.kind() == Kind.ASSET ? new AssetPath("") : SceneEditing.startingValue(type);
  }

  /** Returns a deep copy. */
  static @Nullable Object copy(PropertyType type, @Nullable Object value) {
    if (value == null || type.isImmutable() || !isComposite(type)) {
      return value;
    } else if (type.kind() == Kind.VARIANT) {
      return copy(type.variantOf(value), value);
    }
    @Nullable Object[] parts = type.parts(value);
    for (int i = 0; i < parts.length; i++) {
      parts[i] = copy(type.partType(i), parts[i]);
    }
    return type.assemble(parts, value);
  }

  /** Compares by content, also where the class has no {@code equals}. */
  static boolean same(PropertyType type, @Nullable Object one, @Nullable Object other) {
    if (one == other || one == null || other == null || !isComposite(type)) {
      return Objects.equals(one, other);
    } else if (type.kind() == Kind.VARIANT) {
      return one.getClass() == other.getClass() && same(type.variantOf(one), one, other);
    }
    @Nullable Object[] first = type.parts(one);
    @Nullable Object[] second = type.parts(other);
    return first.length == second.length
        && IntStream.range(0, first.length)
            .allMatch(i -> same(type.partType(i), first[i], second[i]));
  }

  /** A game's {@code equals} may leave fields out, and a set's leaves out the order. */
  static boolean isSameSimpleValue(@Nullable Object one, @Nullable Object other) {
    boolean plain =
        one instanceof Number
            || one instanceof String
            || one instanceof Boolean
            || one instanceof AssetPath;
    return one == other || (plain && Objects.equals(one, other));
  }

  private static boolean isComposite(PropertyType type) {
    return switch (type.kind()) {
      case VARIANT, VECTOR, ARRAY, LIST, SET, MAP, RECORD, CLASS, CODED -> true;
      default -> false;
    };
  }
}
