package dev.orrery.world.internal.components;

import static dev.orrery.world.internal.components.ComponentAccess.COMPONENTS;

import dev.orrery.world.Component;
import dev.orrery.world.GameObject;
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

  // By object index, the handles of its first and its last component.
  private int[] firstAndLast = {};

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

  /** The object's first component. Returns null for a negative index. */
  public @Nullable Component first(int owner) {
    return at(firstHandle(owner));
  }

  @Nullable Component last(int owner) {
    return at(lastHandle(owner));
  }

  public @Nullable Component next(Component component) {
    return COMPONENTS.blockOrOwner(component) instanceof StoreBlock block
        ? at(block.next(ComponentBits.offset(component)))
        : null;
  }

  @Nullable Component previous(Component component) {
    return COMPONENTS.blockOrOwner(component) instanceof StoreBlock block
        ? at(block.previous(ComponentBits.offset(component)))
        : null;
  }

  private int firstHandle(int owner) {
    return owner >= 0 && 2 * owner < firstAndLast.length ? firstAndLast[2 * owner] : NONE;
  }

  private int lastHandle(int owner) {
    return 2 * owner < firstAndLast.length ? firstAndLast[2 * owner + 1] : NONE;
  }

  /** Every component, by its owner's index and then in the order added. */
  public List<Component> all() {
    List<Component> all = new ArrayList<>();
    for (int owner = 0; 2 * owner < firstAndLast.length; owner++) {
      for (Component at = first(owner); at != null; at = next(at)) {
        all.add(at);
      }
    }
    return all;
  }

  /** Links a slot last on its owner. */
  void append(int owner, StoreBlock block, int offset) {
    if (2 * owner >= firstAndLast.length) {
      firstAndLast = Arrays.copyOf(firstAndLast, 2 * Capacity.above(owner));
    }
    int handle = block.firstHandle | offset;
    int last = firstAndLast[2 * owner + 1];
    firstAndLast[2 * owner + 1] = handle;
    block.setPrevious(offset, last);
    block.setNext(offset, NONE);
    setNext(owner, last, handle);
  }

  void remove(int owner, StoreBlock block, int offset) {
    int previous = block.previous(offset);
    int next = block.next(offset);
    setNext(owner, previous, next);
    setPrevious(owner, next, previous);
  }

  /**
   * Destroys the last components of a dying object, until it meets one that has closing callbacks.
   * Returns whether that was all of them.
   */
  boolean removeThoseWithoutCallbacks(int owner, GameObject object) {
    int last = lastHandle(owner);
    int handle = last;
    while (handle != NONE) {
      StoreBlock block = block(handle);
      if (block.store.stages.hasClosingCallbacks()) {
        break;
      }
      int offset = handle & Block.MASK;
      handle = block.previous(offset);
      block.store.removeLast(block, offset, object, owner);
    }
    if (handle != last) {
      setNext(owner, handle, NONE);
      setPrevious(owner, NONE, handle);
    }
    return handle == NONE;
  }

  /** Puts another slot in the place of one in its owner's list. */
  void replace(int owner, StoreBlock from, int fromOffset, StoreBlock to, int toOffset) {
    int handle = to.firstHandle | toOffset;
    to.setNext(toOffset, from.next(fromOffset));
    to.setPrevious(toOffset, from.previous(fromOffset));
    setNext(owner, from.previous(fromOffset), handle);
    setPrevious(owner, from.next(fromOffset), handle);
  }

  /** Sets a next link. For the handle {@code NONE}, sets the owner's first component. */
  private void setNext(int owner, int handle, int next) {
    if (handle == NONE) {
      firstAndLast[2 * owner] = next;
    } else {
      block(handle).setNext(handle & Block.MASK, next);
    }
  }

  /** Sets a previous link. For the handle {@code NONE}, sets the owner's last component. */
  private void setPrevious(int owner, int handle, int previous) {
    if (handle == NONE) {
      firstAndLast[2 * owner + 1] = previous;
    } else {
      block(handle).setPrevious(handle & Block.MASK, previous);
    }
  }
}
