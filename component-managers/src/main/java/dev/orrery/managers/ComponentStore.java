package dev.orrery.managers;

import dev.orrery.managers.internal.Block;
import dev.orrery.managers.internal.BlockStorage;
import dev.orrery.world.Component;
import dev.orrery.world.spi.ComponentHost;
import dev.orrery.world.spi.ComponentHost.LifeCall;
import dev.orrery.world.spi.WorldPort;
import java.util.HashSet;
import java.util.Set;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** A manager's storage, as its world sees it. */
final class ComponentStore<C extends Component> implements ComponentHost<C> {
  private static final ClassValue<Set<String>> DECLARED_CALLBACKS =
      new ClassValue<>() {
        @Override
        protected Set<String> computeValue(Class<?> manager) {
          Set<String> names = new HashSet<>();
          for (Class<?> at = manager; at != ComponentManager.class; at = at.getSuperclass()) {
            Stream.of(at.getDeclaredMethods())
                .filter(method -> method.getParameterCount() == 1)
                .forEach(method -> names.add(method.getName()));
          }
          return Set.copyOf(names);
        }
      };

  final ComponentManager<C> manager;
  final WorldPort port;
  final BlockStorage storage = new BlockStorage();
  final ActiveLoops<C> loops;
  final ComponentStamps stamps;

  /** How many components are on an owner that has an earlier one of the class. */
  int doubled;

  /** Counts moves, so that a loop can tell that it has outlived an update. */
  int moves;

  int capacity;
  private final @Nullable ComponentHooks<C> hooks;
  private boolean awaitsSettling;

  ComponentStore(ComponentManager<C> manager, Entities entities) {
    this.manager = manager;
    this.port = entities.port;
    this.loops = new ActiveLoops<>(this);
    Class<C> type = manager.type();
    this.stamps = new ComponentStamps(type, entities.tables, entities.options.tracksChanges(type));
    this.hooks =
        entities.options.hasHooks(type) ? new ComponentHooks<>(port, entities.hooks(type)) : null;
    entities.register(this);
    port.register(this);
  }

  int slotOf(C component) {
    int slot = port.slotOf(component);
    if (storage.get(slot) != component) {
      throw new IllegalArgumentException(
          ("The manager of %s does not hold this %s: it is destroyed, not added yet, of a subclass"
                  + " or of another world. Pass a live component of this manager.")
              .formatted(type().getName(), component.getClass().getName()));
    }
    return slot;
  }

  @Override
  public Class<C> type() {
    return manager.type();
  }

  @Override
  public Object manager() {
    return manager;
  }

  @Override
  public String name() {
    Class<?> own = manager.getClass();
    boolean readyMade = own.getPackageName().equals(ComponentStore.class.getPackageName());
    return (readyMade && own.getEnclosingClass() == null ? type() : own).getSimpleName();
  }

  @Override
  public void prepare() {
    manager.prepareKind();
  }

  @Override
  public boolean hears(LifeCall callback) {
    boolean hooked = callback == LifeCall.INITIALIZE || callback == LifeCall.DEINITIALIZE;
    return (hooked && hooks != null)
        || DECLARED_CALLBACKS.get(manager.getClass()).contains(callback.method());
  }

  @Override
  public void call(LifeCall callback, C component) {
    switch (callback) {
      case INITIALIZE -> {
        try {
          manager.onInitialize(component);
        } finally {
          if (hooks != null) {
            hooks.added(component);
          }
        }
      }
      case ACTIVATED -> manager.onActivated(component);
      case STARTED -> manager.onSimulationStarted(component);
      case STOPPED -> manager.onSimulationStopped(component);
      case DEACTIVATED -> manager.onDeactivated(component);
      case DEINITIALIZE -> {
        if (hooks != null) {
          hooks.removing(component);
        }
        manager.onDeinitialize(component);
      }
    }
  }

  @Override
  public int insert(C component, boolean ownerHasAnother) {
    manager.admitToKind(component);
    int slot = storage.lowestFree();
    if (slot >= capacity) {
      grow(slot);
      // The manager's callback may have added or destroyed components.
      return insert(component, ownerHasAnother);
    }
    storage.put(slot, component);
    doubled += ownerHasAnother ? 1 : 0;
    return slot;
  }

  void grow(int slot) {
    int before = capacity;
    capacity = Math.max(slot, capacity + capacity / 2) / Block.SIZE * Block.SIZE + Block.SIZE;
    stamps.grow(capacity);
    try {
      manager.onCapacityGrown(capacity);
    } catch (RuntimeException failed) {
      capacity = before;
      throw failed;
    }
  }

  @Override
  @SuppressWarnings("unchecked") // The storage holds only this class.
  public C at(int slot) {
    return (C) storage.at(slot);
  }

  @Override
  public void remove(int slot, boolean ownerHasAnother) {
    if (stamps.logsRemovals()) {
      stamps.removed(storage.at(slot).owner());
    }
    storage.remove(slot);
    doubled -= ownerHasAnother ? 1 : 0;
    manager.slotEmptied(slot);
    requestSettle();
  }

  void requestSettle() {
    if (manager.storagePolicy() == StoragePolicy.COMPACT && !awaitsSettling) {
      awaitsSettling = true;
      port.requestSettle(this);
    }
  }

  @Override
  public void setRunning(int slot, boolean running) {
    storage.setRunning(slot, running);
    if (running) {
      stamps.added(slot);
      manager.slotRunning(slot);
    }
  }

  @Override
  public void markChanged(C component, int slot) {
    stamps.changed(slot);
    if (hooks != null) {
      hooks.changed(component);
    }
  }

  @Override
  public void settle() {
    while (storage.size() < storage.extent()) {
      int from = storage.extent() - 1;
      int to = storage.lowestFree();
      C component = type().cast(storage.move(from, to));
      port.setSlot(component, to);
      moves++;
      stamps.moved(from, to);
      manager.slotMoved(from, to);
      try {
        manager.onMoved(component, from, to);
      } catch (Throwable thrown) {
        port.report("the manager's onMoved", component.owner().id(), component, thrown);
      }
    }
    awaitsSettling = false;
  }

  @Override
  public int extent() {
    return storage.extent();
  }

  @Override
  public int size() {
    return storage.size();
  }

  @Override
  public int runningCount() {
    return storage.runningCount();
  }

  @Override
  public @Nullable C interrupted() {
    return loops.interrupted();
  }
}
