package dev.orrery.scene.spi.state;

import dev.orrery.scene.file.Value;
import org.jspecify.annotations.Nullable;

/**
 * The first place in which two encoded values differ.
 *
 * @param path such as {@code stops[2].wait}, or empty if they differ as a whole
 * @param left the first value there, or null if it has none
 * @param right the second value there, or null if it has none
 */
public record Difference(String path, @Nullable Value left, @Nullable Value right) {
  /** Returns the first difference, or null for none. The order of fields does not count. */
  public static @Nullable Difference first(Value left, Value right) {
    return first("", left, right);
  }

  private static @Nullable Difference first(
      String path, @Nullable Value left, @Nullable Value right) {
    if (left == null || right == null || left.kind() != right.kind()) {
      return new Difference(path, left, right);
    }
    if (left.equals(right)) {
      return null;
    }
    boolean keyed = left.kind() == Value.Kind.FIELDS;
    if (!keyed && left.kind() != Value.Kind.LIST) {
      return new Difference(path, left, right);
    }
    for (Value side : new Value[] {left, right}) {
      for (int i = 0; i < side.size(); i++) {
        Difference inner =
            keyed
                ? first(
                    path.isEmpty() ? side.key(i) : path + "." + side.key(i),
                    field(left, side.key(i), i),
                    field(right, side.key(i), i))
                : first(path + "[" + i + "]", item(left, i), item(right, i));
        if (inner != null) {
          return inner;
        }
      }
    }
    return null;
  }

  private static @Nullable Value item(Value list, int index) {
    return index < list.size() ? list.get(index) : null;
  }

  private static @Nullable Value field(Value fields, String key, int likelyIndex) {
    for (int i = 0; i < fields.size(); i++) {
      int index = (likelyIndex + i) % fields.size();
      if (fields.key(index).equals(key)) {
        return fields.get(index);
      }
    }
    return null;
  }
}
