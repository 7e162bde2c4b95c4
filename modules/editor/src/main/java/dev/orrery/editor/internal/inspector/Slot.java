package dev.orrery.editor.internal.inspector;

import dev.orrery.editor.internal.check.ValueCheck;
import dev.orrery.scene.property.PropertyType;
import dev.orrery.scene.property.PropertyType.Kind;
import java.util.List;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** A field, or a part of a field at any depth, in each of the selected objects. */
record Slot(PropertyType type, Cells cells, Style style) {
  String path() {
    return cells.path();
  }

  /** Returns this slot as one of the variants of its sealed type. */
  Slot as(PropertyType variant) {
    return new Slot(variant, cells, style);
  }

  Slot with(Style other) {
    return new Slot(type, cells, other);
  }

  Slot part(int index) {
    return part(index, ValueCheck.nameOfPart(type, index));
  }

  Slot part(int index, String name) {
    return new Slot(
        type.partType(index),
        cells.part(
            name,
            whole -> Values.part(type, whole, index),
            (whole, part) -> Values.changed(type, whole, parts -> put(parts, index, part))),
        type.kind() == Kind.MAP && index % 2 == 0 ? style.bare() : style);
  }

  /** Returns how many parts every object's value has, at least. */
  int fewestParts() {
    return cells.values().mapToInt(value -> Values.count(type, value)).min().orElse(0);
  }

  /** Changes the parts of each object's own value. */
  void changeParts(Consumer<List<@Nullable Object>> change) {
    cells.update(whole -> Values.changed(type, whole, change));
  }

  /** The y of a last point that has only an x lies just past the end. */
  private static void put(List<@Nullable Object> parts, int index, @Nullable Object part) {
    if (index == parts.size()) {
      parts.add(part);
    } else {
      parts.set(index, part);
    }
  }
}
