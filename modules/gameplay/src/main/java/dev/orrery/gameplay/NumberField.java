package dev.orrery.gameplay;

import dev.orrery.scene.property.Property;
import dev.orrery.scene.property.PropertyType;
import dev.orrery.scene.property.PropertyType.Kind;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** A number inside a component, reached by a path such as {@code color.a}. */
final class NumberField {
  private static final Set<Kind> NUMBERS =
      Set.of(Kind.BYTE, Kind.SHORT, Kind.INT, Kind.LONG, Kind.FLOAT, Kind.DOUBLE);

  private final String path;
  // At each depth, part indices[depth] of a types[depth] is a types[depth + 1].
  private final PropertyType[] types;
  private final int[] indices;

  /** Throws {@link IllegalArgumentException} unless the path leads to a number. */
  NumberField(PropertyType component, String path) {
    this.path = path;
    String[] names = path.split("\\.", -1);
    types = new PropertyType[names.length + 1];
    indices = new int[names.length];
    types[0] = component;
    for (int depth = 0; depth < names.length; depth++) {
      indices[depth] = indexOf(types[depth], names[depth]);
      types[depth + 1] = types[depth].partType(indices[depth]);
    }
    PropertyType last = types[names.length];
    if (!NUMBERS.contains(last.kind())) {
      throw new IllegalArgumentException(
          "it is a %s, not a number. Name a number, as in \"radius\" or \"color.a\"."
              .formatted(last));
    }
  }

  double get(Object component) {
    Object value = component;
    for (int depth = 0; depth < indices.length; depth++) {
      value = part(value, depth);
    }
    return ((Number) value).doubleValue();
  }

  void set(Object component, double number) {
    with(component, 0, number);
  }

  /** Returns the holder with the number in it: the same one for a component, else a new one. */
  private Object with(Object holder, int depth, double number) {
    PropertyType type = types[depth];
    Object part =
        depth == indices.length - 1
            ? boxed(types[depth + 1].kind(), number)
            : with(part(holder, depth), depth + 1, number);
    if (type.kind() != Kind.VECTOR) {
      return type.properties().get(indices[depth]).set(holder, part);
    }
    @Nullable Object[] parts = type.parts(holder);
    parts[indices[depth]] = part;
    return type.assemble(parts, holder);
  }

  private Object part(Object holder, int depth) {
    PropertyType type = types[depth];
    return Objects.requireNonNull(
        type.kind() == Kind.VECTOR
            ? type.parts(holder)[indices[depth]]
            : type.properties().get(indices[depth]).get(holder),
        () -> "A tween met null on its way to " + types[0] + "." + path + ". Give it a value.");
  }

  private static Object boxed(Kind kind, double number) {
    return switch (kind) {
      case BYTE -> (byte) rounded(number, Byte.MAX_VALUE);
      case SHORT -> (short) rounded(number, Short.MAX_VALUE);
      case INT -> (int) rounded(number, Integer.MAX_VALUE);
      case LONG -> Math.round(number);
      case FLOAT -> (float) number;
      default -> number;
    };
  }

  /** An overshoot stops at the end of the type's range, where a cast would wrap around. */
  private static long rounded(double number, long max) {
    return Math.max(-max - 1, Math.min(max, Math.round(number)));
  }

  private static int indexOf(PropertyType type, String name) {
    List<Property> properties = type.properties();
    List<String> names =
        type.kind() == Kind.VECTOR
            ? type.coordinates()
            : properties.stream().map(Property::name).toList();
    if (names.contains(name)) {
      return names.indexOf(name);
    }
    for (int i = 0; i < properties.size(); i++) {
      if (properties.get(i).formerNames().contains(name)) {
        return i;
      }
    }
    throw new IllegalArgumentException(
        "%s has no saved field \"%s\". It has %s.".formatted(type, name, names));
  }
}
