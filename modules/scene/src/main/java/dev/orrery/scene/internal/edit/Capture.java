package dev.orrery.scene.internal.edit;

import dev.orrery.scene.internal.origin.Origin;
import dev.orrery.scene.internal.template.Kept;
import dev.orrery.scene.internal.template.Node;
import dev.orrery.scene.internal.template.Part;
import dev.orrery.scene.spi.state.Unknown;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Objects copied into memory, parents first. References in them still point at the instances that
 * were live then; {@link Identities} knows what has become of those.
 */
public final class Capture {
  /** A component: its live instance or record, and a copy of its state. */
  record Held(Object source, Part part, List<Unknown> unknown) {}

  /** An object. {@code parent} is an index into the same list, or -1. */
  record Item(
      long id,
      int parent,
      Node node,
      List<Held> components,
      Origin origin,
      Origin.@Nullable Link link,
      @Nullable Kept kept) {}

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
