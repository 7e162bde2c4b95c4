package dev.orrery.world.internal.components;

import dev.orrery.world.Component;
import dev.orrery.world.internal.base.Faults;
import dev.orrery.world.internal.objects.InstanceHistory;
import dev.orrery.world.spi.Block;
import dev.orrery.world.spi.SlotListener;
import java.util.Deque;
import java.util.Objects;

/**
 * Moves the components of one store to other slots: into the holes of compact storage, and back to
 * where a snapshot had them.
 *
 * @param <C> the component class
 */
public final class SlotMover<C extends Component> {
  private final ComponentStore<C> store;
  private final BlockStorage storage;
  private final ComponentChain chain;
  private final ActivationQueue queue;
  private final Faults faults;
  private final Deque<SlotMover<?>> withHoles;
  private final boolean compact;
  private boolean awaitsCompacting;
  private int moveCount;

  SlotMover(
      ComponentStore<C> store,
      BlockStorage storage,
      boolean compact,
      ComponentStore.Shared shared) {
    this.store = store;
    this.storage = storage;
    this.compact = compact;
    this.chain = shared.chain();
    this.queue = shared.queue();
    this.faults = shared.faults();
    this.withHoles = shared.withHoles();
  }

  int moveCount() {
    return moveCount;
  }

  void requestCompacting() {
    if (compact && !awaitsCompacting) {
      awaitsCompacting = true;
      withHoles.addLast(this);
    }
  }

  /** Moves the last components into the holes. What the manager throws is reported. */
  void compact() {
    while (storage.size() < storage.extent()) {
      int from = storage.extent() - 1;
      int to = storage.lowestFree();
      C component = move(from, to);
      for (SlotListener listener : store.listeners) {
        listener.onMoved(from, to);
      }
      reportMove(component, from, to);
    }
    awaitsCompacting = false;
  }

  private C move(int from, int to) {
    C component = Objects.requireNonNull(store.get(from));
    StoreBlock source = ComponentBits.block(component);
    int offset = from & Block.MASK;
    int owner = source.ownerIndex(offset);
    StoreBlock target = store.place(to, component, owner);
    chain.replace(owner, source, offset, target, to & Block.MASK);
    if (ComponentBits.has(component, ComponentBits.QUEUED)) {
      queue.moved(source.queuePosition(offset), target, to & Block.MASK);
    }
    if (source.isRunning(offset)) {
      source.flipRunning(offset);
      target.flipRunning(to & Block.MASK);
    }
    InstanceHistory history = source.history(offset);
    if (history != null) {
      target.setHistory(to & Block.MASK, history);
    }
    store.shortcuts.added(target, to & Block.MASK);
    store.shortcuts.removed(source, offset);
    storage.empty(source, offset);
    moveCount++;
    return component;
  }

  private void reportMove(C component, int from, int to) {
    try {
      store.host.onMoved(component, from, to);
    } catch (Throwable thrown) {
      faults.report("the manager's onMoved", component, thrown);
    }
  }

  /**
   * For a restore: moves a component to its captured slot, and whatever is there out of the way.
   * Returns whether it moved.
   */
  public boolean restoreSlot(Component component, int slot) {
    int from = store.slotOf(component);
    if (from < 0 || from == slot) {
      return false;
    }
    if (store.get(slot) != null) {
      int aside = storage.lowestFree();
      store.restoreCapacity(store.capacity() + (aside < store.capacity() ? 0 : Block.SIZE));
      moveIfStillFree(slot, aside);
    }
    moveIfStillFree(from, slot);
    return true;
  }

  /**
   * The manager's callbacks may have added or destroyed components; the restore's next pass handles
   * that.
   */
  private void moveIfStillFree(int from, int to) {
    if (store.get(from) != null && store.get(to) == null) {
      reportMove(move(from, to), from, to);
    }
  }
}
