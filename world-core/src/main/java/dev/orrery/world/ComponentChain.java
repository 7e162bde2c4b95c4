package dev.orrery.world;

import org.jspecify.annotations.Nullable;

/**
 * The list of an object's components, in the order added.
 *
 * <p>A link is a kind and a slot, not a reference. Components are then reachable only through their
 * manager's blocks, so a copying collector lays each class out in update order instead of beside
 * the owners. That alone makes an update loop twice as fast.
 */
final class ComponentChain {
  private ComponentChain() {}

  static boolean has(GameObject owner, ComponentKind<?> kind) {
    if (owner.firstKind == kind) {
      return true;
    }
    for (Component at = owner.firstComponent(); at != null; at = at.nextOnOwner()) {
      if (at.nextKindOnOwner == kind) {
        return true;
      }
    }
    return false;
  }

  static @Nullable Component last(GameObject owner) {
    return before(owner, null, 0);
  }

  /** Links a component that has its kind and slot. */
  static void append(GameObject owner, Component component) {
    link(owner, last(owner), component.componentKind, component.storageSlot);
  }

  static void remove(GameObject owner, Component component) {
    Component before = before(owner, component.componentKind, component.storageSlot);
    link(owner, before, component.nextKindOnOwner, component.nextSlotOnOwner);
    component.nextKindOnOwner = null;
    component.nextSlotOnOwner = 0;
  }

  /** Follows a component that its storage has moved to another slot. */
  static void moved(Component component, int slot) {
    GameObject owner = component.owner();
    link(owner, before(owner, component.kind(), component.storageSlot), component.kind(), slot);
    component.storageSlot = slot;
  }

  /** The component that has this link, which is not followed; null if the owner has it. */
  private static @Nullable Component before(
      GameObject owner, @Nullable ComponentKind<?> kind, int slot) {
    Component before = null;
    ComponentKind<?> nextKind = owner.firstKind;
    int nextSlot = owner.firstSlot;
    while (nextKind != null && (nextKind != kind || nextSlot != slot)) {
      before = nextKind.at(nextSlot);
      nextKind = before.nextKindOnOwner;
      nextSlot = before.nextSlotOnOwner;
    }
    return before;
  }

  /** Points a component, or with null the owner, at what comes next. */
  static void link(
      GameObject owner, @Nullable Component from, @Nullable ComponentKind<?> kind, int slot) {
    if (from == null) {
      owner.firstKind = kind;
      owner.firstSlot = slot;
    } else {
      from.nextKindOnOwner = kind;
      from.nextSlotOnOwner = slot;
    }
  }
}
