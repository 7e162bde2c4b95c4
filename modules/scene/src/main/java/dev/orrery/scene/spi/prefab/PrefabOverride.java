package dev.orrery.scene.spi.prefab;

import dev.orrery.world.GameObject;
import dev.orrery.world.spi.UserClass;
import org.jspecify.annotations.Nullable;

/**
 * One way in which an instance differs from its prefab. It holds live things, so it is good until
 * the next edit.
 *
 * @param object the object that it is on
 * @param component the live component or record that it is on, or null
 * @param name what {@link Kind} says
 */
public record PrefabOverride(
    Kind kind, GameObject object, @Nullable Object component, String name) {
  /** The sorts of difference. */
  public enum Kind {
    /**
     * A value. The name is that of a component's field, or {@code $enabled}. With no component it
     * is {@code name}, {@code key}, {@code tags}, {@code enabled}, {@code position}, {@code
     * rotation}, {@code scale} or {@code interpolated}.
     */
    FIELD,
    /** A component that the prefab lacks. The name is its type's. */
    ADDED_COMPONENT,
    /** A component of the prefab that the object lacks. The name is like {@code Gun#2}. */
    REMOVED_COMPONENT,
    /** The object, with its subtree, is not the prefab's. The name is the object's. */
    ADDED_OBJECT,
    /** A child in the prefab that the object lacks. The name is the child's id and name there. */
    REMOVED_OBJECT,
    /** The object's children are in another order. The name is empty. */
    CHILD_ORDER,
    /**
     * Overrides of things that the prefab does not have, which have no effect. The name is empty.
     */
    UNUSED
  }

  /** Describes this in a few words, for a menu or a warning. */
  public String label() {
    return switch (kind) {
      case FIELD ->
          (component == null ? "" : UserClass.of(component).getSimpleName() + ".")
              + name.replace("$", "");
      case ADDED_COMPONENT, ADDED_OBJECT -> "added " + name;
      case REMOVED_COMPONENT, REMOVED_OBJECT -> "removed " + name;
      case CHILD_ORDER -> "order of children";
      case UNUSED -> "unused overrides";
    };
  }
}
