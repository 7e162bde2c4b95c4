package dev.orrery.world.internal.components;

import static dev.orrery.world.internal.components.ComponentAccess.COMPONENTS;

import com.google.common.collect.ObjectArrays;
import dev.orrery.world.Component;
import dev.orrery.world.GameObject;
import dev.orrery.world.Requires;
import dev.orrery.world.World;
import dev.orrery.world.WorldChange;
import dev.orrery.world.internal.base.Changes;
import dev.orrery.world.internal.base.Faults;
import dev.orrery.world.internal.objects.InstanceHistory;
import dev.orrery.world.internal.objects.ObjectStore;
import dev.orrery.world.spi.Block;
import dev.orrery.world.spi.Callback;
import dev.orrery.world.spi.ComponentHost;
import dev.orrery.world.spi.ComponentSlots;
import dev.orrery.world.spi.SlotListener;
import java.util.Deque;
import java.util.Objects;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/**
 * The components of one class in one world. It keeps their slots, their owners' lists and the
 * lookups in sync, and calls only those callbacks that the manager overrides.
 *
 * @param <C> the component class
 */
public final class ComponentStore<C extends Component> implements ComponentSlots<C> {
  /**
   * What all stores of a world share. The world is only handed on, to components that ask for it.
   */
  record Shared(
      World world,
      ObjectStore objects,
      ComponentChain chain,
      ComponentLookups lookups,
      ActivationQueue queue,
      Faults faults,
      Changes changes,
      Deque<SlotMover<?>> withHoles) {}

  private static final int MAX_SLOTS = 1 << 23;

  public final Class<C> type;
  public final ComponentHost<C> host;
  public final ComponentClass reflection;
  public final StagePlan stages;
  public final SlotMover<C> mover;
  public final World world;

  /** What the class {@link Requires}. */
  public final Class<?>[] required;

  /** This store's index among those of its world. */
  public final int number;

  final OwnerShortcuts shortcuts;
  SlotListener[] listeners = {};

  private final ComponentChain chain;

  private final ActivationQueue queue;
  private final Faults faults;
  private final Changes changes;

  private final BlockStorage storage;

  private ComponentLookup[] lookups = {};

  private int capacity;
  private int runningCount;

  // Null until something asks whether there are duplicates.
  private volatile @Nullable OwnerCounts owners;

  ComponentStore(ComponentHost<C> host, int number, Shared shared) {
    this.host = host;
    this.number = number;
    this.type = host.type();

    this.reflection = ComponentClass.of(type);
    this.stages = new StagePlan(host::overrides, reflection::overrides);
    this.world = shared.world();
    this.chain = shared.chain();
    this.queue = shared.queue();
    this.shortcuts = new OwnerShortcuts(this, shared.lookups());
    this.faults = shared.faults();
    this.changes = shared.changes();
    this.required = Requirements.declaredBy(type).toArray(Class<?>[]::new);

    this.storage =
        new BlockStorage(
            length ->
                chain.addBlock(block -> new StoreBlock(this, shared.objects(), block, length)),
            chain::removeBlock);
    this.mover = new SlotMover<>(this, storage, host.isCompact(), shared);
  }

  /**
   * Stores a component, links it last on its owner and queues it; or throws and does none of that.
   */
  public void add(Component component, GameObject object, int owner) {
    int slot = storage.lowestFree();
    if (slot >= capacity || listeners.length > 0) {
      slot = prepareSlot(object);
    }
    StoreBlock block = fill(slot, component, owner);
    link(block, slot & Block.MASK, component, owner);
    queue.add(component, block, slot & Block.MASK);
    if (changes.isWatched()) {
      noteAdded(component, object.id());
    }
  }

  private void noteAdded(Component component, long id) {
    changes.note(WorldChange.Kind.COMPONENT_ADDED, id, type.getName());
    if (!component.isEnabled()) {
      changes.note(WorldChange.Kind.DISABLED, id, type.getName());
    }
  }

  /** Asks the listeners, makes room, and returns the slot for a new component. */
  private int prepareSlot(GameObject object) {
    while (true) {
      for (SlotListener listener : listeners) {
        listener.beforeAdd();
      }
      int slot = storage.lowestFree();
      if (slot < capacity) {
        return slot;
      }
      // The manager's callback may add or destroy anything.
      grow(slot);
      if (!object.isAlive()) {
        throw ObjectStore.destroyed("add a component", object);
      }
    }
  }

  private StoreBlock fill(int slot, Component component, int owner) {
    OwnerCounts counts = owners;
    if (counts != null) {
      counts.add(owner);
    }
    return place(slot, component, owner);
  }

  StoreBlock place(int slot, Component component, int owner) {
    StoreBlock block = storage.fill(slot, component, owner);
    ComponentBits.storeAt(component, block, slot & Block.MASK);

    return block;
  }

  private void link(StoreBlock block, int offset, Component component, int owner) {
    chain.append(owner, block, offset);
    shortcuts.added(block, offset);
    for (ComponentLookup lookup : lookups) {
      lookup.added(owner, component);
    }
  }

  private void grow(int slot) {
    if (slot >= MAX_SLOTS) {
      throw new IllegalStateException(
          "A world holds at most %d components of %s. For more, use a data component."
              .formatted(MAX_SLOTS, type.getName()));
    }
    int before = capacity;
    capacity =
        Math.min(
            MAX_SLOTS,
            Math.max(slot, capacity + capacity / 2) / Block.SIZE * Block.SIZE + Block.SIZE);
    try {
      host.onCapacityGrown(capacity);
    } catch (Throwable failed) {
      capacity = before;
      throw failed;
    }
  }

  /** Takes out a component that is closed, and marks it destroyed. */
  void remove(Component component) {
    StoreBlock block = ComponentBits.block(component);
    int offset = ComponentBits.offset(component);
    int owner = block.ownerIndex(offset);
    for (ComponentLookup lookup : lookups) {
      lookup.removing(owner, component);
    }
    chain.remove(owner, block, offset);
    if (changes.isWatched() && block.owner(offset).isAlive()) {
      changes.note(WorldChange.Kind.COMPONENT_REMOVED, block.owner(offset).id(), type.getName());
    }
    release(component, block, offset, block.owner(offset), owner);
  }

  /**
   * Destroys the last component of a dying object, for a class that has no closing callbacks. The
   * caller unlinks it, and drops its posts.
   */
  void removeLast(StoreBlock block, int offset, GameObject object, int owner) {
    Component component = Objects.requireNonNull(block.components[offset]);
    if (ComponentBits.has(component, ComponentBits.RUNNING)) {
      block.flipRunning(offset);
      runningCount--;
    }
    for (ComponentLookup lookup : lookups) {
      lookup.removingLast(owner, component);
    }
    release(component, block, offset, object, owner);
  }

  private void release(
      Component component, StoreBlock block, int offset, GameObject object, int owner) {
    if (ComponentBits.has(component, ComponentBits.QUEUED)) {
      queue.remove(component);
    }
    OwnerCounts counts = owners;
    if (counts != null) {
      counts.remove(owner);
    }
    shortcuts.removed(block, offset);
    InstanceHistory history = block.history(offset);
    storage.empty(block, offset);
    for (SlotListener listener : listeners) {
      listener.onEmptied(block.firstSlot + offset, object.id());
    }
    ComponentBits.markDestroyed(component, object);
    if (history != null) {
      ComponentHistories.set(component, history);
    }
    mover.requestCompacting();
  }

  /** Sets whether loops visit a stored component. */
  public static void setRunning(Component component, boolean running) {
    if (ComponentBits.has(component, ComponentBits.RUNNING) != running) {
      StoreBlock block = ComponentBits.block(component);
      if (running) {
        block.store.startRunning(component, block);
      } else {
        block.store.flipRunning(component, block, false);
      }
    }
  }

  void startRunning(Component component, StoreBlock block) {
    flipRunning(component, block, true);
    if (changes.isWatched()) {
      changes.touch(component.owner().id());
    }
    for (SlotListener listener : listeners) {
      listener.onRunning(ComponentBits.slot(component));
    }
  }

  private void flipRunning(Component component, StoreBlock block, boolean running) {
    ComponentBits.set(component, ComponentBits.RUNNING, running);
    block.flipRunning(ComponentBits.offset(component));
    runningCount += running ? 1 : -1;
  }

  void callManager(Callback callback, Component component) {
    host.call(callback, type.cast(component));
  }

  public void markChanged(Component component) {
    host.markChanged(type.cast(component), ComponentBits.slot(component));
  }

  void addLookup(ComponentLookup lookup) {
    lookups = ObjectArrays.concat(lookups, lookup);
  }

  @Override
  public void addListener(SlotListener listener) {
    listeners = ObjectArrays.concat(listeners, listener);
  }

  /**
   * For a restore: takes its owner's last component off the owner's list, and leaves it in its
   * slot.
   */
  void unlinkLast(Component component) {
    StoreBlock block = ComponentBits.block(component);
    int offset = ComponentBits.offset(component);
    for (ComponentLookup lookup : lookups) {
      lookup.removingLast(block.ownerIndex(offset), component);
    }
    chain.remove(block.ownerIndex(offset), block, offset);
  }

  /**
   * For a restore: stores a component unless it is still stored, and links it last on its owner.
   */
  public void restore(Component component, int slot, int owner, boolean running) {
    StoreBlock block =
        ComponentBits.isStored(component)
            ? ComponentBits.block(component)
            : fill(slot, component, owner);
    link(block, ComponentBits.offset(component), component, owner);
    if (ComponentBits.has(component, ComponentBits.RUNNING) != running) {
      flipRunning(component, block, running);
    }
  }

  void afterRestore() {
    if (storage.size() < storage.extent()) {
      mover.requestCompacting();
    }
  }

  @Override
  public boolean restoreCapacity(int wanted) {
    if (wanted <= capacity) {
      return false;
    }
    capacity = wanted;
    faults.run("the manager's onCapacityGrown", () -> host.onCapacityGrown(wanted));
    return true;
  }

  @Override
  public void overwriteCapacity(int captured) {
    capacity = captured;
  }

  @Override
  public int capacity() {
    return capacity;
  }

  @Override
  public int size() {
    return storage.size();
  }

  @Override
  public int extent() {
    return storage.extent();
  }

  @Override
  public int runningCount() {
    return runningCount;
  }

  @Override
  public int moveCount() {
    return mover.moveCount();
  }

  @Override
  public boolean hasDuplicates() {
    OwnerCounts counts = owners;
    return (counts != null ? counts : countOwners()).hasDuplicates();
  }

  /** ASYNC batches may race here, and then all come to the same counts. */
  private OwnerCounts countOwners() {
    OwnerCounts counts = new OwnerCounts();
    forEach(component -> counts.add(ComponentBits.ownerIndex(component)));
    owners = counts;
    return counts;
  }

  void forEach(Consumer<Component> action) {
    for (int slot = 0; slot < extent(); slot++) {
      Component component = get(slot);
      if (component != null) {
        action.accept(component);
      }
    }
  }

  @Override
  public @Nullable StoreBlock block(int blockNumber) {
    return storage.block(blockNumber);
  }

  @Override
  @SuppressWarnings("unchecked") // The blocks hold only this class.
  public @Nullable C get(int slot) {
    StoreBlock block = storage.block(slot >>> Block.BITS);
    return block == null ? null : (C) block.components[slot & Block.MASK];
  }

  @Override
  public int slotOf(Component component) {
    return COMPONENTS.blockOrOwner(component) instanceof StoreBlock block && block.store == this
        ? ComponentBits.slot(component)
        : -1;
  }

  @Override
  public boolean isRunning(int slot) {
    StoreBlock block = storage.block(slot >>> Block.BITS);
    return block != null && block.isRunning(slot & Block.MASK);
  }

  @Override
  public int nextRunning(int from, int to) {
    return storage.nextRunning(from, to);
  }
}
