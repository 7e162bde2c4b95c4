package dev.orrery.editor.internal.inspector;

import dev.orrery.editor.internal.check.ValueCheck;
import dev.orrery.scene.property.PropertyType;
import dev.orrery.scene.property.PropertyType.Kind;
import java.util.List;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** A field, or a part of a field at any depth, in each of the selected objects. */
record FieldModel(PropertyType type, SelectedValues values, FieldStyle style) {
  String path() {
    return values.path();
  }

  /** Returns this field as one of the variants of its sealed type. */
  FieldModel as(PropertyType variant) {
    return new FieldModel(variant, values, style);
  }

  FieldModel with(FieldStyle other) {
    return new FieldModel(type, values, other);
  }

  FieldModel part(int index) {
    return part(index, ValueCheck.nameOfPart(type, index));
  }

  FieldModel part(int index, String name) {
    return new FieldModel(
        type.partType(index),
        values.part(
            name,
            whole -> Values.part(type, whole, index),
            (whole, part) -> Values.changed(type, whole, parts -> put(parts, index, part))),
        type.kind() == Kind.MAP && index % 2 == 0 ? style.withoutAnnotations() : style);
  }

  /** Returns how many parts every object's value has, at least. */
  int minPartCount() {
    return values.stream().mapToInt(value -> Values.count(type, value)).min().orElse(0);
  }

  /** Changes the parts of each object's own value. */
  void changeParts(Consumer<List<@Nullable Object>> change) {
    values.update(whole -> Values.changed(type, whole, change));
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
