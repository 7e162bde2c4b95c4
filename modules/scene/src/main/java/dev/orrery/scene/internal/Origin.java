package dev.orrery.scene.internal;

import dev.orrery.scene.file.Value;
import dev.orrery.scene.spi.state.Unknown;
import dev.orrery.world.GameObject;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** What is remembered about a live object so that it is saved as it was loaded. */
final class Origin {
  /** Says that an object is node {@code node} of the instance whose root is {@code root}. */
  record Link(Template prefab, Origin root, int node) {}

  /** The object, which an editor's undo or a rollback may replace with a new instance. */
  GameObject object;

  /** The id in files, or 0 until it is first needed. */
  long id;

  /** The place among roots, which have no order of their own in a world. */
  long order;

  /** For a root, the load that made it. */
  @Nullable LoadedScene scene;

  @Nullable Link link;
  @Nullable Kept kept;

  /** Unknown fields by their component, or for a data component by its class. */
  Map<Object, List<Unknown>> unknownFields = Map.of();

  /** For a root, the rest of its file's top level. */
  Value header = Value.NO_FIELDS;

  /**
   * For the one root of a file, the largest id that the file had. Other files may hold overrides
   * for a deleted object, which must not come to mean a new one.
   */
  long lastId;

  Origin(GameObject object, long order) {
    this.object = object;
    this.order = order;
  }

  /** Takes a component, or a data component's record. */
  List<Unknown> unknownFieldsOf(Object component) {
    return unknownFields.isEmpty()
        ? List.of()
        : unknownFields.getOrDefault(keyOf(component), List.of());
  }

  static Object keyOf(Object component) {
    return component instanceof Record ? component.getClass() : component;
  }
}
