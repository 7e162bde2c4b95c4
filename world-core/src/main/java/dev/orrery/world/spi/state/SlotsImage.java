package dev.orrery.world.spi.state;

import dev.orrery.world.spi.Block;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/**
 * The components of one class, by slot, without their fields.
 *
 * <p>An address names a component in a {@link ComponentsImage} by its class and slot, and is never
 * 0. A link is a component's state, with the address of its owner's next component above it.
 */
public final class SlotsImage {
  /** The bits of a link that hold the level; see {@link ComponentsImage#INITIALIZED}. */
  public static final int LEVEL = 7;

  public static final int ENABLED = 8;

  /** Loops visit the component. */
  public static final int RUNNING = 16;

  /** The component is its owner's first. */
  public static final int FIRST = 32;

  public static final int STATE_BITS = 8;
  private static final int SLOT_BITS = 24;

  public final Class<?> type;

  /** One more than the highest slot in use. */
  public int extent;

  public int count;

  /** Null for a free slot, and past the extent. */
  public @Nullable Object[] instances;

  /** The index of each component's owner, or 0 for a free slot. */
  public int[] owners = {};

  /** 0 for a free slot. */
  public long[] links = {};

  /** By block, the version of the world's block that it is a copy of, or 0. */
  public long[] versions = {};

  SlotsImage(Class<?> type, @Nullable Object[] noInstances) {
    this.type = type;
    this.instances = noInstances;
  }

  public static long address(int classNumber, int slot) {
    return (long) (classNumber + 1) << SLOT_BITS | slot;
  }

  public static int classNumber(long address) {
    return (int) (address >>> SLOT_BITS) - 1;
  }

  public static int slot(long address) {
    return (int) address & ((1 << SLOT_BITS) - 1);
  }

  /** The address of the owner's next component, or 0. */
  public long next(int slot) {
    return links[slot] >>> STATE_BITS;
  }

  public int level(int slot) {
    return (int) links[slot] & LEVEL;
  }

  public boolean has(int slot, int flag) {
    return (links[slot] & flag) != 0;
  }

  /** The component in a slot, or null. */
  public @Nullable Object get(int slot) {
    return slot < extent ? instances[slot] : null;
  }

  /**
   * Sets the extent. The slots that this adds are free in a new image, and otherwise still to be
   * written.
   */
  public void resize(int newExtent) {
    if (newExtent > owners.length) {
      int capacity = newExtent + newExtent / 4;
      instances = Arrays.copyOf(instances, capacity);
      owners = Arrays.copyOf(owners, capacity);
      links = Arrays.copyOf(links, capacity);
      versions = Arrays.copyOf(versions, (capacity >>> Block.BITS) + 1);
    }
    if (newExtent != extent) {
      int firstAffected = Math.min(extent, newExtent) >>> Block.BITS;
      Arrays.fill(versions, firstAffected, (Math.max(extent, newExtent) >>> Block.BITS) + 1, 0);
    }
    Arrays.fill(instances, newExtent, Math.max(extent, newExtent), null);
    extent = newExtent;
  }
}
