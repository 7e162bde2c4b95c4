package dev.orrery.scene.internal.origin;

import dev.orrery.scene.file.Value;
import dev.orrery.scene.internal.template.Kept;
import dev.orrery.scene.internal.template.Template;
import dev.orrery.scene.spi.state.Unknown;
import dev.orrery.world.GameObject;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** What is remembered about a live object so that it is saved as it was loaded. */
public final class Origin {
  /** Says that an object is node {@code node} of the instance whose root is {@code root}. */
  public record Link(Template prefab, Origin root, int node) {}

  /** The object, which an editor's undo or a rollback may replace with a new instance. */
  public GameObject object;

  /** The id in files, or 0 until it is first needed. */
  public long id;

  /** The place among roots, which have no order of their own in a world. */
  public long order;

  /** For a root, the load that made it. */
  public @Nullable LoadedScene scene;

  public @Nullable Link link;
  public @Nullable Kept kept;

  /** Unknown fields by their component, or for a data component by its class. */
  public Map<Object, List<Unknown>> unknownFields = Map.of();

  /** For a root, the rest of its file's top level. */
  public Value header = Value.NO_FIELDS;

  /**
   * For the one root of a file, the largest id that the file had. Other files may hold overrides
   * for a deleted object, which must not come to mean a new one.
   */
  public long lastId;

  Origin(GameObject object, long order) {
    this.object = object;
    this.order = order;
  }

  /** Takes a component, or a data component's record. */
  public List<Unknown> unknownFieldsOf(Object component) {
    return unknownFields.isEmpty()
        ? List.of()
        : unknownFields.getOrDefault(keyOf(component), List.of());
  }

  static Object keyOf(Object component) {
    return component instanceof Record ? component.getClass() : component;
  }
}
