package dev.orrery.managers.internal.classes;

import dev.orrery.managers.internal.tables.ChangeSource;
import dev.orrery.managers.internal.tables.DataTables;
import dev.orrery.managers.internal.tables.RemovalLog;
import dev.orrery.managers.internal.tables.TablesState;
import dev.orrery.managers.spi.state.ClassImage;
import dev.orrery.managers.spi.state.ManagersImage;
import dev.orrery.world.Component;
import dev.orrery.world.spi.ComponentPort;
import dev.orrery.world.spi.ComponentSlots;
import dev.orrery.world.spi.SlotListener;
import dev.orrery.world.spi.UserClass;
import dev.orrery.world.spi.state.Buffers;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/**
 * Records when the components of one class were added or changed: for each slot, or once for the
 * whole class. A stamp is a value of {@link DataTables#tick}.
 */
public final class ComponentStamps implements ChangeSource, SlotListener {
  private final Class<?> type;
  private final ComponentSlots<?> slots;
  private final ComponentPort components;
  private final DataTables tables;
  private final boolean bySlot;
  private long[] changedAt = new long[1];
  private long[] addedAt = new long[1];
  private boolean watched;
  private boolean listening;
  private @Nullable RemovalLog removals;

  ComponentStamps(
      Class<?> type,
      ComponentSlots<?> slots,
      ComponentPort components,
      DataTables tables,
      boolean bySlot) {
    this.type = type;
    this.slots = slots;
    this.components = components;
    this.tables = tables;
    this.bySlot = bySlot;
  }

  void grow(int capacity) {
    if (bySlot) {
      changedAt = Arrays.copyOf(changedAt, capacity);
      addedAt = Arrays.copyOf(addedAt, capacity);
    }
  }

  /** Stamped on each activation, since readers cannot see a component while it is inactive. */
  @Override
  public void onRunning(int slot) {
    if (watched) {
      addedAt[entry(slot)] = tables.tick();
      changed(slot);
    }
  }

  void changed(int slot) {
    if (watched) {
      changedAt[entry(slot)] = tables.tick();
    }
  }

  @Override
  public void onMoved(int from, int to) {
    changedAt[entry(to)] = changedAt[entry(from)];
    addedAt[entry(to)] = addedAt[entry(from)];
  }

  @Override
  public void onEmptied(int slot, long ownerId) {
    if (removals != null) {
      removals.stamp(ownerId, tables.tick());
    }
  }

  private int entry(int slot) {
    return bySlot ? slot : 0;
  }

  @Override
  public void watch() {
    watched = true;
    listen();
  }

  /** Until a query asks for changes, the store does not even call this. */
  private void listen() {
    if (!listening) {
      listening = true;
      slots.addListener(this);
    }
  }

  @Override
  public RemovalLog removals() {
    if (removals == null) {
      removals = tables.newRemovalLog();
      listen();
    }
    return removals;
  }

  @Override
  public boolean touchedSince(long id, boolean added, long tick) {
    for (Component at = components.first(id, type); at != null; at = components.next(at)) {
      if (UserClass.is(at, type)
          && components.isRunning(at)
          && (added ? addedAt : changedAt)[entry(slots.slotOf(at))] >= tick) {
        return true;
      }
    }
    return false;
  }

  void capture(ClassImage image, ManagersImage whole) {
    image.changedAt = Buffers.mirror(changedAt, image.changedAt);
    image.addedAt = Buffers.mirror(addedAt, image.addedAt);
    TablesState.captureRemovals(type, removals, whole);
  }

  void overwrite(ClassImage image, ManagersImage whole) {
    overwrite(changedAt, image.changedAt, whole.changeTick);
    overwrite(addedAt, image.addedAt, whole.changeTick);
    TablesState.restoreRemovals(type, removals, whole);
  }

  private static void overwrite(long[] stamps, long[] captured, long now) {
    int common = Math.min(stamps.length, captured.length);
    System.arraycopy(captured, 0, stamps, 0, common);
    Arrays.fill(stamps, common, stamps.length, 0);
    if (common == 1 && stamps.length != captured.length && captured[0] != 0) {
      // Saved by a program with another trackChanges setting, so count everything as changed.
      Arrays.fill(stamps, now);
    }
  }
}
