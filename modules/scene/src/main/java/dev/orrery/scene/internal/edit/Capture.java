package dev.orrery.scene.internal.edit;

import dev.orrery.scene.internal.origin.ComponentOrigin;
import dev.orrery.scene.internal.origin.Origin;
import dev.orrery.scene.internal.template.ComponentDefinition;
import dev.orrery.scene.internal.template.Node;
import java.util.List;

/**
 * Objects copied into memory, parents first. References in them still point at the instances that
 * were live then; {@link EditorIds} knows what has become of those.
 */
public final class Capture {
  /** A component: its live instance or record, a copy of its fields, and its origin as it was. */
  record CapturedComponent(
      Object source,
      ComponentDefinition definition,
      ComponentOrigin origin,
      ComponentOrigin.State state) {}

  /**
   * An object. {@code parent} is an index into the same list, or -1.
   *
   * @param origin the object's own, which outlives it
   * @param before a copy of the origin as it was
   */
  record Item(
      long id,
      int parent,
      Node node,
      List<CapturedComponent> components,
      Origin origin,
      Origin before) {}

  final EditorIds from;
  final List<Item> items;

  Capture(EditorIds from, List<Item> items) {
    this.from = from;
    this.items = items;
  }

  public int rootCount() {
    return (int) items.stream().filter(item -> item.parent() < 0).count();
  }
}
