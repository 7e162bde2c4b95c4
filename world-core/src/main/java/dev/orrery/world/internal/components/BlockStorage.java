package dev.orrery.world.internal.components;

import dev.orrery.world.Component;
import dev.orrery.world.spi.Block;
import java.util.Arrays;
import java.util.function.Consumer;
import java.util.function.IntFunction;
import org.jspecify.annotations.Nullable;

/**
 * The slots of one component class, in blocks that are allocated and freed as needed.
 *
 * <p>A new component takes the lowest free slot. That depends on nothing but which slots are in
 * use, and it lets the high blocks run empty.
 */
final class BlockStorage {
  private final IntFunction<StoreBlock> allocate;
  private final Consumer<StoreBlock> release;

  private @Nullable StoreBlock[] blocks = {};

  // One emptied block is kept, so that adding and removing at its edge does not allocate.
  private @Nullable StoreBlock spare;

  // A bit for each block that is full.
  private long[] full = new long[1];

  private int size;
  private int extent;

  // No slot below this is free.
  private int searchFrom;

  /** {@code allocate} is given the initial length of the new block's arrays. */
  BlockStorage(IntFunction<StoreBlock> allocate, Consumer<StoreBlock> release) {
    this.allocate = allocate;
    this.release = release;
  }

  int size() {
    return size;
  }

  /** One more than the highest slot in use. */
  int extent() {
    return extent;
  }

  /** The block of this number, or null if it is empty. */
  @Nullable StoreBlock block(int number) {
    @Nullable StoreBlock[] known = blocks;
    return number < known.length ? known[number] : null;
  }

  int lowestFree() {
    if (size == extent) {
      return size;
    }
    StoreBlock block = block(searchFrom >>> Block.BITS);
    if (block == null || !block.isFree(searchFrom & Block.MASK)) {
      searchFrom = search();
    }
    return searchFrom;
  }

  private int search() {
    int word = searchFrom >>> Block.BITS >>> 6;
    while (full[word] == -1L) {
      word++;
    }
    int number = word * Long.SIZE + Long.numberOfTrailingZeros(~full[word]);
    StoreBlock block = block(number);
    return (number << Block.BITS) + (block == null ? 0 : block.lowestFree());
  }

  /** Fills a free slot, and returns its block. */
  StoreBlock fill(int slot, Component component, int owner) {
    int number = slot >>> Block.BITS;
    StoreBlock block = block(number);
    if (block == null) {
      block = addBlock(number);
    }
    block.fill(slot & Block.MASK, component, owner);
    if (block.count == Block.SIZE) {
      full[number >>> 6] |= 1L << number;
    }
    size++;
    searchFrom += slot == searchFrom ? 1 : 0;
    extent = Math.max(extent, slot + 1);
    return block;
  }

  private StoreBlock addBlock(int number) {
    if (number >= blocks.length) {
      blocks = Arrays.copyOf(blocks, Math.max(number + 1, 2 * blocks.length));
      full = Arrays.copyOf(full, (blocks.length >>> 6) + 1);
    }
    StoreBlock block =
        spare != null ? spare : allocate.apply(number == 0 ? StoreBlock.FIRST_LENGTH : Block.SIZE);
    spare = null;
    block.firstSlot = number << Block.BITS;
    blocks[number] = block;
    return block;
  }

  /** Empties a slot that is not running. */
  void empty(StoreBlock block, int offset) {
    int slot = block.firstSlot + offset;
    if (block.count == Block.SIZE) {
      full[slot >>> Block.BITS >>> 6] &= ~(1L << (slot >>> Block.BITS));
    }
    searchFrom = Math.min(searchFrom, slot);
    block.empty(offset);
    if (block.count == 0) {
      removeBlock(block);
    }
    size--;
    if (slot + 1 == extent) {
      extent = size == slot ? slot : extentAtOrBelow(slot >>> Block.BITS);
    }
  }

  private void removeBlock(StoreBlock block) {
    blocks[block.firstSlot >>> Block.BITS] = null;
    if (spare != null) {
      release.accept(spare);
    }
    spare = block;
  }

  private int extentAtOrBelow(int highest) {
    for (int number = highest; number >= 0; number--) {
      StoreBlock block = blocks[number];
      if (block != null) {
        return block.firstSlot + block.highestUsed() + 1;
      }
    }
    return 0;
  }

  /** The lowest running slot from {@code from} and below {@code to}, or -1. */
  int nextRunning(int from, int to) {
    int slot = from;
    while (slot < to) {
      StoreBlock block = block(slot >>> Block.BITS);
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
}
