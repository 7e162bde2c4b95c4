package dev.orrery.scene.internal.edit;

import dev.orrery.scene.internal.origin.ComponentOrigin;
import dev.orrery.scene.internal.origin.Origin;
import dev.orrery.scene.internal.template.ComponentDefinition;
import dev.orrery.scene.internal.template.Node;
import java.util.IdentityHashMap;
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

  /** A component that a captured field refers to, and the editor's id of its object. */
  record Target(long owner, ComponentOrigin origin) {}

  final EditorIds from;
  final List<Item> items;

  /** For a clipboard's copy, what finds those components once their world has been replaced. */
  final IdentityHashMap<Object, Target> targets = new IdentityHashMap<>();

  /** For a clipboard's copy, whether it refers to anything that it does not hold. */
  boolean refersOutside;

  Capture(EditorIds from, List<Item> items) {
    this.from = from;
    this.items = items;
  }

  public int rootCount() {
    return (int) items.stream().filter(item -> item.parent() < 0).count();
  }
}
