package dev.orrery.world;

import dev.orrery.world.internal.Capacity;
import dev.orrery.world.spi.Ids;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/**
 * Which object each component is on, and each object's components in the order added.
 *
 * <p>Both are kept by slot, as numbers, and not as references between the instances. Components are
 * then small, and reachable only through their manager's blocks, so a copying collector packs each
 * class in update order. An update loop is bound by memory, and runs over twice as fast for it.
 *
 * <p>A handle is a kind's number and a slot; 0 is none. A kind's link for a slot is the next
 * component's handle and the owner's index.
 */
final class ComponentChain {
  private static final int MOST_KINDS = 1 << (Long.SIZE - Ids.INDEX_BITS - Component.SLOT_BITS);
  private static final long OWNER_MASK = (1L << Ids.INDEX_BITS) - 1;

  private ComponentKind<?>[] kinds = new ComponentKind<?>[16];
  private int nextNumber = 1;

  int register(ComponentKind<?> kind) {
    if (nextNumber == MOST_KINDS) {
      throw new IllegalStateException(
          "A world has at most %d component classes. Split the game's modules between injectors."
              .formatted(MOST_KINDS - 1));
    }
    if (nextNumber == kinds.length) {
      kinds = Arrays.copyOf(kinds, 2 * nextNumber);
    }
    kinds[nextNumber] = kind;
    return nextNumber++;
  }

  static int ownerIndex(ComponentKind<?> kind, int slot) {
    return (int) (kind.links[slot] & OWNER_MASK);
  }

  static long next(ComponentKind<?> kind, int slot) {
    return kind.links[slot] >>> Ids.INDEX_BITS;
  }

  @Nullable Component at(long handle) {
    return handle == 0 ? null : kind(handle).at(slot(handle));
  }

  /** The first of an object's components that is an instance of the type. It loads no other. */
  @Nullable Component find(GameObject owner, Class<?> type) {
    long at = owner.firstLink;
    while (at != 0) {
      ComponentKind<?> kind = kind(at);
      if (kind.type == type || type.isAssignableFrom(kind.type)) {
        return kind.at(slot(at));
      }
      at = next(kind, slot(at));
    }
    return null;
  }

  boolean has(GameObject owner, ComponentKind<?> kind) {
    long at = owner.firstLink;
    while (at != 0 && at >>> Component.SLOT_BITS != kind.number) {
      at = next(at);
    }
    return at != 0;
  }

  @Nullable Component last(GameObject owner) {
    return at(before(owner, 0));
  }

  /** Links a slot last on an object. */
  void append(GameObject owner, ComponentKind<?> kind, int slot) {
    if (slot >= kind.links.length) {
      kind.links = Arrays.copyOf(kind.links, Capacity.above(slot));
    }
    kind.links[slot] = owner.index();
    link(owner, before(owner, 0), handle(kind, slot));
  }

  void remove(GameObject owner, ComponentKind<?> kind, int slot) {
    link(owner, before(owner, handle(kind, slot)), next(kind, slot));
  }

  /** Follows a component that its storage has moved to a lower slot. */
  void moved(Component component, int slot) {
    ComponentKind<?> kind = component.kind();
    GameObject owner = component.owner();
    link(owner, before(owner, handle(kind, component.storageSlot())), handle(kind, slot));
    kind.links[slot] = kind.links[component.storageSlot()];
    component.storeAt(kind, slot);
  }

  /** The handle whose link leads to this one; 0 if it is the owner's first. */
  private long before(GameObject owner, long handle) {
    long before = 0;
    for (long at = owner.firstLink; at != handle; at = next(at)) {
      before = at;
    }
    return before;
  }

  private void link(GameObject owner, long from, long to) {
    if (from == 0) {
      owner.firstLink = to;
    } else {
      kind(from).links[slot(from)] = (to << Ids.INDEX_BITS) | owner.index();
    }
  }

  private long next(long handle) {
    return next(kind(handle), slot(handle));
  }

  private ComponentKind<?> kind(long handle) {
    return kinds[(int) (handle >>> Component.SLOT_BITS)];
  }

  private static int slot(long handle) {
    return (int) handle & (Component.MOST_SLOTS - 1);
  }

  private static long handle(ComponentKind<?> kind, int slot) {
    return ((long) kind.number << Component.SLOT_BITS) | slot;
  }
}
