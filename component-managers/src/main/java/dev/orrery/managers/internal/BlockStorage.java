package dev.orrery.managers.internal;

import dev.orrery.world.Component;
import java.util.Arrays;
import java.util.BitSet;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * The components of one class, by slot, in blocks that are made and given back as needed.
 *
 * <p>A new component takes the lowest free slot. That depends on nothing but which slots are in
 * use, and it lets the high blocks run empty. Nothing here moves a component unless asked to.
 */
public final class BlockStorage {
  private final BitSet fullBlocks = new BitSet(0);
  private @Nullable Block[] blocks = {};

  // One emptied block is kept, so that churn at a block's edge does not allocate.
  private @Nullable Block spare;
  private int size;
  private int extent;
  private int runningCount;

  public int size() {
    return size;
  }

  /** One more than the highest slot in use. */
  public int extent() {
    return extent;
  }

  public int runningCount() {
    return runningCount;
  }

  /** The block of this number, or null if it is empty. */
  public @Nullable Block block(int number) {
    @Nullable Block[] known = blocks;
    return number < known.length ? known[number] : null;
  }

  public @Nullable Component get(int slot) {
    Block block = slot < 0 ? null : block(slot >>> Block.BITS);
    return block == null ? null : block.components[slot & Block.MASK];
  }

  /** The component in a slot that is in use. */
  public Component at(int slot) {
    return Objects.requireNonNull(occupied(slot).components[slot & Block.MASK]);
  }

  public int lowestFree() {
    if (size == extent) {
      return size;
    }
    int number = fullBlocks.nextClearBit(0);
    Block block = block(number);
    return (number << Block.BITS) + (block == null ? 0 : block.lowestFree());
  }

  /** Fills a free slot. */
  public void put(int slot, Component component) {
    int number = slot >>> Block.BITS;
    Block block = block(number);
    if (block == null) {
      block = addBlock(number);
    }
    int offset = slot & Block.MASK;
    block.components[offset] = component;
    block.used[offset >>> 6] |= 1L << offset;
    if (++block.count == Block.SIZE) {
      fullBlocks.set(number);
    }
    size++;
    extent = Math.max(extent, slot + 1);
  }

  private Block addBlock(int number) {
    if (number >= blocks.length) {
      blocks = Arrays.copyOf(blocks, Math.max(number + 1, 2 * blocks.length));
    }
    Block block = spare != null ? spare : new Block();
    spare = null;
    blocks[number] = block;
    return block;
  }

  /** Empties a slot that is not running. */
  public void remove(int slot) {
    int number = slot >>> Block.BITS;
    Block block = occupied(slot);
    int offset = slot & Block.MASK;
    block.components[offset] = null;
    block.used[offset >>> 6] &= ~(1L << offset);
    if (block.count-- == Block.SIZE) {
      fullBlocks.clear(number);
    }
    if (block.count == 0) {
      blocks[number] = null;
      spare = block;
    }
    size--;
    if (slot + 1 == extent) {
      extent = size == slot ? slot : extentAtOrBelow(number);
    }
  }

  private int extentAtOrBelow(int highest) {
    for (int number = highest; number >= 0; number--) {
      Block block = blocks[number];
      if (block != null) {
        return (number << Block.BITS) + block.highestUsed() + 1;
      }
    }
    return 0;
  }

  public boolean isRunning(int slot) {
    Block block = block(slot >>> Block.BITS);
    return block != null && (block.running[(slot & Block.MASK) >>> 6] & (1L << slot)) != 0;
  }

  /** Flips a slot to the given state from the other one. */
  public void setRunning(int slot, boolean running) {
    Block block = occupied(slot);
    block.running[(slot & Block.MASK) >>> 6] ^= 1L << slot;
    block.switches++;
    runningCount += running ? 1 : -1;
  }

  /** The lowest running slot from {@code from} and below {@code to}, or -1. */
  public int nextRunning(int from, int to) {
    int slot = from;
    while (slot < to) {
      Block block = block(slot >>> Block.BITS);
      if (block == null) {
        slot = (slot | Block.MASK) + 1;
        continue;
      }
      long rest = block.running[(slot & Block.MASK) >>> 6] >>> slot;
      if (rest != 0) {
        slot += Long.numberOfTrailingZeros(rest);
        return slot < to ? slot : -1;
      }
      slot = (slot | (Long.SIZE - 1)) + 1;
    }
    return -1;
  }

  /** Moves a component to a free slot. */
  public Component move(int from, int to) {
    Component component = at(from);
    put(to, component);
    if (isRunning(from)) {
      setRunning(from, false);
      setRunning(to, true);
    }
    remove(from);
    return component;
  }

  private Block occupied(int slot) {
    return Objects.requireNonNull(blocks[slot >>> Block.BITS]);
  }
}
