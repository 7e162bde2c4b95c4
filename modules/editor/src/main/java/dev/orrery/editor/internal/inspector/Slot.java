package dev.orrery.editor.internal.inspector;

import dev.orrery.scene.property.PropertyType;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/**
 * Somewhere a value lives: a field, or a part of a field at any depth. Setting a part sets a new
 * whole, so that each change is one command.
 *
 * @param path names its control, such as {@code Patrol.stops.2.wait}
 */
record Slot(
    String path,
    PropertyType type,
    Supplier<@Nullable Object> reader,
    Consumer<@Nullable Object> writer) {
  @Nullable Object get() {
    return reader.get();
  }

  void set(@Nullable Object value) {
    writer.accept(value);
  }

  /** Returns this slot as one of the variants of its sealed type. */
  Slot as(PropertyType variant) {
    return new Slot(path, variant, reader, writer);
  }

  /** Returns the value's parts. A value that is null has blank ones, from which it can be made. */
  List<@Nullable Object> parts() {
    Object value = get();
    List<@Nullable Object> parts = new ArrayList<>();
    if (value != null) {
      for (Object part : type.parts(value)) {
        parts.add(part);
      }
      return parts;
    }
    int count =
        switch (type.kind()) {
          case RECORD -> type.properties().size();
          case VECTOR -> type.coordinates().size();
          case CODED -> 1;
          default -> 0;
        };
    for (int i = 0; i < count; i++) {
      parts.add(type.partType(i).defaultValue());
    }
    return parts;
  }

  void setParts(List<@Nullable Object> parts) {
    Object whole = type.assemble(parts.toArray(), get());
    if (type.parts(whole).length != parts.size()) {
      throw new IllegalArgumentException(
          "That is there already, and each can be there once. Choose another.");
    }
    set(whole);
  }

  Slot part(int index, String name) {
    return new Slot(
        path + "." + name,
        type.partType(index),
        () -> {
          List<@Nullable Object> parts = parts();
          return index < parts.size() ? parts.get(index) : null;
        },
        value -> {
          List<@Nullable Object> parts = parts();
          parts.set(index, value);
          setParts(parts);
        });
  }
}
