package dev.orrery.world.internal.components;

import dev.orrery.world.Component;
import dev.orrery.world.internal.base.Capacity;
import dev.orrery.world.spi.Block;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/**
 * The components that wait for the activation pass, in order. It holds their handles, so it keeps
 * no instance alive, and costs the garbage collector nothing. One that is taken out leaves a hole.
 */
public final class ActivationQueue {
  private final ComponentChain chain;
  private int[] handles = {};
  private int extent;
  private int size;
  private int openingLevels;
  private boolean walked;

  public ActivationQueue(ComponentChain chain) {
    this.chain = chain;
  }

  /** Adds a stored component, unless it is queued already or dying. */
  public void add(Component component) {
    if (!ComponentBits.has(component, ComponentBits.QUEUED | ComponentBits.DYING)) {
      add(component, ComponentBits.block(component), ComponentBits.offset(component));
    }
  }

  /** Adds a component that is known to be neither queued nor dying. */
  void add(Component component, StoreBlock block, int offset) {
    if (extent == handles.length) {
      makeRoom();
    }
    ComponentBits.set(component, ComponentBits.QUEUED, true);
    block.setQueuePosition(offset, extent);
    handles[extent++] = block.firstHandle | offset;
    size++;
    openingLevels |= block.store.stages.openingLevels;
  }

  private void makeRoom() {
    if (!walked && size < extent / 2) {
      closeHoles();
    } else {
      handles = Arrays.copyOf(handles, Capacity.above(extent));
    }
  }

  /** Takes a stored component out, if it is queued. */
  void remove(Component component) {
    if (ComponentBits.has(component, ComponentBits.QUEUED)) {
      removeAt(
          ComponentBits.block(component).queuePosition(ComponentBits.offset(component)), component);
    }
  }

  void removeAt(int position, Component component) {
    ComponentBits.set(component, ComponentBits.QUEUED, false);
    handles[position] = ComponentChain.NONE;
    size--;
  }

  /** Updates the handle of a queued component that has moved to another slot. */
  void moved(int position, StoreBlock to, int offset) {
    to.setQueuePosition(offset, position);
    handles[position] = to.firstHandle | offset;
  }

  int size() {
    return size;
  }

  /** One more than the last position in use. */
  public int extent() {
    return extent;
  }

  /** The component at a position, or null for a hole. */
  public @Nullable Component get(int position) {
    return chain.at(handles[position]);
  }

  /**
   * Whether some queued component may have an opening callback at one of these levels, given as
   * bits.
   */
  boolean hasOpeningCallbacks(int levels) {
    return (openingLevels & levels) != 0;
  }

  /** Keeps all positions as they are until {@link #endWalk}. */
  void beginWalk() {
    walked = true;
  }

  void endWalk() {
    walked = false;
    closeHoles();
  }

  public void clear() {
    for (int position = 0; position < extent; position++) {
      Component component = get(position);
      if (component != null) {
        remove(component);
      }
    }
    closeHoles();
  }

  private void closeHoles() {
    int kept = 0;
    for (int position = 0; kept < size; position++) {
      int handle = handles[position];
      if (handle != ComponentChain.NONE) {
        moved(kept++, chain.block(handle), handle & Block.MASK);
      }
    }
    extent = size;
    openingLevels = size == 0 ? 0 : openingLevels;
  }
}
