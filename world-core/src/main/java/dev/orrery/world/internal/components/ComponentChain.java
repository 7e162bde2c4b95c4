package dev.orrery.world.internal.components;

import static dev.orrery.world.internal.components.ComponentAccess.COMPONENTS;

import dev.orrery.world.Component;
import dev.orrery.world.internal.base.Capacity;
import dev.orrery.world.spi.Block;
import it.unimi.dsi.fastutil.ints.IntArrayList;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.function.IntFunction;
import org.jspecify.annotations.Nullable;

/**
 * Each object's components in the order added, as a doubly linked list of {@link StoreBlock
 * handles}. It also numbers the blocks, and so turns a handle into a component.
 */
public final class ComponentChain {
  static final int NONE = 0;

  private @Nullable StoreBlock[] blocks = new StoreBlock[16];
  private final IntArrayList freeNumbers = new IntArrayList(0);
  private int nextNumber = 1;

  // By object index.
  private int[] first = {};

  StoreBlock addBlock(IntFunction<StoreBlock> withNumber) {
    int number = freeNumbers.isEmpty() ? nextNumber++ : freeNumbers.popInt();
    if (number == blocks.length) {
      blocks = Arrays.copyOf(blocks, 2 * number);
    }
    StoreBlock block = withNumber.apply(number);
    blocks[number] = block;
    return block;
  }

  void removeBlock(StoreBlock block) {
    blocks[block.firstHandle >>> Block.BITS] = null;
    freeNumbers.add(block.firstHandle >>> Block.BITS);
  }

  /** The block of a handle that is in use. */
  @SuppressWarnings("NullAway")
  StoreBlock block(int handle) {
    return blocks[handle >>> Block.BITS];
  }

  /** The component that a handle names now, if any. */
  @Nullable Component at(int handle) {
    StoreBlock block = blocks[handle >>> Block.BITS];
    return block == null ? null : block.components[handle & Block.MASK];
  }

  static int handleOf(Component stored) {
    return ComponentBits.block(stored).firstHandle | ComponentBits.offset(stored);
  }

  /** The object's first component. A negative index is that of no object. */
  public @Nullable Component first(int owner) {
    return at(firstHandle(owner));
  }

  @Nullable Component last(int owner) {
    int head = firstHandle(owner);
    return head == NONE ? null : at(block(head).previous(head & Block.MASK));
  }

  public @Nullable Component next(Component component) {
    return COMPONENTS.home(component) instanceof StoreBlock block
        ? at(block.next(ComponentBits.offset(component)))
        : null;
  }

  @Nullable Component previous(Component component) {
    return ComponentBits.isStored(component)
            && first[ComponentBits.ownerIndex(component)] != handleOf(component)
        ? at(ComponentBits.block(component).previous(ComponentBits.offset(component)))
        : null;
  }

  int firstHandle(int owner) {
    int[] known = first;
    return owner >= 0 && owner < known.length ? known[owner] : NONE;
  }

  /** Every component, by its owner's index and then in the order added. */
  public List<Component> all() {
    List<Component> all = new ArrayList<>();
    for (int owner = 0; owner < first.length; owner++) {
      for (Component at = first(owner); at != null; at = next(at)) {
        all.add(at);
      }
    }
    return all;
  }

  /** Links a slot last on its owner. */
  void append(int owner, StoreBlock block, int offset) {
    if (owner >= first.length) {
      first = Arrays.copyOf(first, Capacity.above(owner));
    }
    int handle = block.firstHandle | offset;
    int head = first[owner];
    block.setNext(offset, NONE);
    if (head == NONE) {
      first[owner] = handle;
      block.setPrevious(offset, handle);
      return;
    }
    StoreBlock headBlock = block(head);
    int tail = headBlock.previous(head & Block.MASK);
    headBlock.setPrevious(head & Block.MASK, handle);
    block(tail).setNext(tail & Block.MASK, handle);
    block.setPrevious(offset, tail);
  }

  void remove(int owner, StoreBlock block, int offset) {
    relink(owner, block, offset, block.next(offset), block.previous(offset));
  }

  /** Puts another slot in the place of one in its owner's list. */
  void replace(int owner, StoreBlock from, int fromOffset, StoreBlock to, int toOffset) {
    int handle = to.firstHandle | toOffset;
    to.setNext(toOffset, from.next(fromOffset));
    to.setPrevious(toOffset, from.previous(fromOffset));
    relink(owner, from, fromOffset, handle, handle);
  }

  /** Points the links that lead to a slot, forwards and backwards, elsewhere. */
  private void relink(int owner, StoreBlock block, int offset, int forwards, int backwards) {
    int next = block.next(offset);
    if (first[owner] == (block.firstHandle | offset)) {
      first[owner] = forwards;
    } else {
      int previous = block.previous(offset);
      block(previous).setNext(previous & Block.MASK, forwards);
    }
    int follower = next != NONE ? next : first[owner];
    if (follower != NONE) {
      block(follower).setPrevious(follower & Block.MASK, backwards);
    }
  }

  /** For a restore, which then appends every component again. */
  void clear() {
    Arrays.fill(first, NONE);
  }
}
