package dev.orrery.managers;

import dev.orrery.managers.internal.Block;
import dev.orrery.managers.internal.BlockStorage;
import dev.orrery.managers.internal.TablesState;
import dev.orrery.managers.spi.state.ClassImage;
import dev.orrery.managers.spi.state.ManagersImage;
import dev.orrery.world.Captured;
import dev.orrery.world.Component;
import dev.orrery.world.WorldModule;
import dev.orrery.world.spi.WorldPort;
import dev.orrery.world.spi.state.Buffers;
import java.util.Arrays;
import java.util.stream.Stream;

/** Captures and restores the slots of one component class, and what its manager keeps by slot. */
final class ClassState<C extends Component> {
  private final ComponentStore<C> store;
  private final ComponentManager<C> manager;
  private final BlockStorage storage;
  private final WorldPort port;
  private final boolean managerIsCaptured;
  private int capturedCapacity;
  private int lastOwner;

  ClassState(ComponentStore<C> store) {
    this.store = store;
    this.manager = store.manager;
    this.storage = store.storage;
    this.port = store.port;
    this.managerIsCaptured =
        Stream.<Class<?>>iterate(
                manager.getClass(), type -> type != WorldModule.class, Class::getSuperclass)
            .flatMap(type -> Stream.of(type.getDeclaredFields()))
            .anyMatch(field -> field.isAnnotationPresent(Captured.class));
  }

  void capture(ManagersImage whole) {
    ClassImage image = imageIn(whole);
    image.capacity = store.capacity;
    image.changedAt = Buffers.mirror(store.stamps.changedAt, image.changedAt);
    image.addedAt = Buffers.mirror(store.stamps.addedAt, image.addedAt);
    TablesState.captureRemovals(store.type(), store.stamps.removals, whole);
    if (manager instanceof SelectiveComponentManager<?> selective) {
      image.awake.clear();
      image.awake.or(selective.awake);
    } else if (manager instanceof AmortizedComponentManager<?> amortized) {
      image.lastTurn = Buffers.copy(amortized.lastTurn, amortized.lastTurn.length, image.lastTurn);
      image.nextSlot = amortized.nextSlot;
    }
  }

  /** Tells the manager of the captured capacity if that is more. Says whether it was. */
  boolean reserve(ManagersImage whole) {
    capturedCapacity = imageIn(whole).capacity;
    return growTo(capturedCapacity);
  }

  private boolean growTo(int capacity) {
    if (capacity <= store.capacity) {
      return false;
    }
    store.capacity = capacity;
    store.stamps.grow(capacity);
    try {
      manager.onCapacityGrown(capacity);
    } catch (Throwable thrown) {
      port.report("the manager's onCapacityGrown", 0, null, thrown);
    }
    return true;
  }

  /** Moves a survivor to its old slot, and whatever is there out of the way. Says if it moved. */
  boolean moveTo(Object component, int slot) {
    int from = port.slotOf(component);
    if (from < 0 || from == slot) {
      return false;
    }
    if (storage.get(slot) != null) {
      int aside = storage.lowestFree();
      if (aside >= store.capacity) {
        growTo(store.capacity + Block.SIZE);
      }
      move(slot, aside);
    }
    move(from, slot);
    return true;
  }

  private void move(int from, int to) {
    if (storage.get(from) == null || storage.get(to) != null) {
      // The manager's callback added or destroyed components; the next pass sees to that.
      return;
    }
    C component = store.type().cast(storage.move(from, to));
    port.setSlot(component, to);
    store.moves++;
    try {
      manager.onMoved(component, from, to);
    } catch (Throwable thrown) {
      port.report("the manager's onMoved", component.owner().id(), component, thrown);
    }
  }

  void beginPlacing() {
    store.doubled = 0;
    lastOwner = -1;
  }

  /** Stores a component unless it is a survivor. One owner's components come one after another. */
  void place(Object component, int slot, int owner) {
    if (storage.get(slot) == null) {
      storage.put(slot, (Component) component);
    }
    boolean running = port.isRunning(component);
    if (storage.isRunning(slot) != running) {
      storage.setRunning(slot, running);
    }
    store.doubled += owner == lastOwner ? 1 : 0;
    lastOwner = owner;
  }

  void overwrite(ManagersImage whole) {
    ClassImage image = imageIn(whole);
    // Captured arrays get their old length back, so the manager must hear of growth once more.
    if (managerIsCaptured && store.capacity != capturedCapacity) {
      store.capacity = capturedCapacity;
      store.stamps.grow(capturedCapacity);
    }
    overwrite(store.stamps.changedAt, image.changedAt, whole.changeTick);
    overwrite(store.stamps.addedAt, image.addedAt, whole.changeTick);
    TablesState.restoreRemovals(store.type(), store.stamps.removals, whole);
    if (manager instanceof SelectiveComponentManager<?> selective) {
      selective.awake.clear();
      selective.awake.or(image.awake);
    } else if (manager instanceof AmortizedComponentManager<?> amortized) {
      amortized.lastTurn = Buffers.copy(image.lastTurn, image.lastTurn.length, amortized.lastTurn);
      amortized.nextSlot = image.nextSlot;
    }
    if (storage.size() < storage.extent()) {
      store.requestSettle();
    }
  }

  private static void overwrite(long[] stamps, long[] captured, long now) {
    int common = Math.min(stamps.length, captured.length);
    System.arraycopy(captured, 0, stamps, 0, common);
    Arrays.fill(stamps, common, stamps.length, 0);
    if (common == 1 && stamps.length != captured.length && captured[0] != 0) {
      // Saved by a program that tracked changes the other way: too much is better than too little.
      Arrays.fill(stamps, now);
    }
  }

  private ClassImage imageIn(ManagersImage whole) {
    return whole.classes.computeIfAbsent(store.type(), type -> new ClassImage());
  }
}
