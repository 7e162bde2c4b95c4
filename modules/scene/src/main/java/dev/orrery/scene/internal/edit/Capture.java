package dev.orrery.scene.internal.edit;

import dev.orrery.scene.internal.origin.ComponentOrigin;
import dev.orrery.scene.internal.origin.Origin;
import dev.orrery.scene.internal.template.Node;
import dev.orrery.scene.internal.template.Part;
import java.util.List;

/**
 * Objects copied into memory, parents first. References in them still point at the instances that
 * were live then; {@link Identities} knows what has become of those.
 */
public final class Capture {
  /** A component: its live instance or record, a copy of its fields, and its origin as it was. */
  record Held(Object source, Part part, ComponentOrigin origin, ComponentOrigin.State state) {}

  /**
   * An object. {@code parent} is an index into the same list, or -1.
   *
   * @param origin the object's own, which outlives it
   * @param before a copy of the origin as it was
   */
  record Item(
      long id, int parent, Node node, List<Held> components, Origin origin, Origin before) {}

  final Identities from;
  final List<Item> items;

  Capture(Identities from, List<Item> items) {
    this.from = from;
    this.items = items;
  }

  public int rootCount() {
    return (int) items.stream().filter(item -> item.parent() < 0).count();
  }
}
