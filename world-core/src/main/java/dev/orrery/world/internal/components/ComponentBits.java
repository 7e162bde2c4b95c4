package dev.orrery.world.internal.components;

import static dev.orrery.world.internal.components.ComponentAccess.COMPONENTS;

import dev.orrery.world.Component;
import dev.orrery.world.GameObject;
import dev.orrery.world.spi.Block;

/**
 * Reads and writes the two fields that every component has: a reference to its block (once it is
 * destroyed, to its former owner), and one int with its flags, its {@link Stage} and its offset in
 * its block. There are no more, because every extra byte makes update loops slower.
 */
public final class ComponentBits {
  /** The component's own enabled flag is off. */
  public static final int DISABLED = 1;

  /** It waits for the activation pass. */
  public static final int QUEUED = 2;

  /** Loops visit it: it is active, and has had its opening callbacks. */
  public static final int RUNNING = 4;

  /** It is being opened or closed, so a message must not open it. */
  public static final int IN_CALLBACK = 8;

  /** Its destruction has begun, or ended. */
  public static final int DYING = 16;

  /** Messages have been posted to it, and may still wait. */
  public static final int HAS_POSTS = 32;

  /** Set only while a restore finds the components that it keeps. */
  public static final int KEPT = 64;

  static final int LEVEL_SHIFT = 8;
  static final int LEVEL_MASK = 7 << LEVEL_SHIFT;
  private static final int OFFSET_SHIFT = Integer.SIZE - Block.BITS;

  private ComponentBits() {}

  /** Whether any of the flags is set. */
  public static boolean has(Component component, int flags) {
    return (COMPONENTS.bits(component) & flags) != 0;
  }

  public static void set(Component component, int flags, boolean on) {
    int bits = COMPONENTS.bits(component);
    COMPONENTS.setBits(component, on ? bits | flags : bits & ~flags);
  }

  /** The {@link Stage#level} of the last stage that the component has entered, or 0. */
  public static int level(Component component) {
    return (COMPONENTS.bits(component) & LEVEL_MASK) >>> LEVEL_SHIFT;
  }

  public static void setLevel(Component component, int level) {
    COMPONENTS.setBits(
        component, (COMPONENTS.bits(component) & ~LEVEL_MASK) | (level << LEVEL_SHIFT));
    markBlockDirty(component);
  }

  public static void setEnabled(Component component, boolean enabled) {
    set(component, DISABLED, !enabled);
    markBlockDirty(component);
  }

  private static void markBlockDirty(Component component) {
    if (COMPONENTS.blockOrOwner(component) instanceof StoreBlock block) {
      block.version = StoreBlock.DIRTY;
    }
  }

  public static boolean isStored(Component component) {
    return COMPONENTS.blockOrOwner(component) instanceof StoreBlock;
  }

  /** The block of a stored component. */
  @SuppressWarnings("NullAway")
  public static StoreBlock block(Component component) {
    return (StoreBlock) COMPONENTS.blockOrOwner(component);
  }

  public static int offset(Component component) {
    return offset(COMPONENTS.bits(component));
  }

  public static int offset(int bits) {
    return bits >>> OFFSET_SHIFT;
  }

  /** The component's slot in its store, or -1 if it is in none. */
  public static int slot(Component component) {
    return COMPONENTS.blockOrOwner(component) instanceof StoreBlock block
        ? block.firstSlot + offset(component)
        : -1;
  }

  /** The index of a stored component's owner. */
  public static int ownerIndex(Component component) {
    return block(component).ownerIndex(offset(component));
  }

  static void storeAt(Component component, StoreBlock block, int offset) {
    COMPONENTS.setBlockOrOwner(component, block);
    COMPONENTS.setBits(
        component,
        (offset << OFFSET_SHIFT) | (COMPONENTS.bits(component) & ((1 << OFFSET_SHIFT) - 1)));
  }

  /** Marks a component destroyed. It keeps a reference to its former owner. */
  public static void markDestroyed(Component component, GameObject formerOwner) {
    COMPONENTS.setBlockOrOwner(component, formerOwner);
    COMPONENTS.setBits(component, (COMPONENTS.bits(component) & DISABLED) | DYING);
  }
}
