package dev.orrery.managers;

import dev.orrery.managers.internal.ChangeSource;
import dev.orrery.managers.internal.DataTables;
import dev.orrery.managers.internal.RemovalLog;
import dev.orrery.world.GameObject;
import dev.orrery.world.spi.WorldPort;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/** When the components of one class were added or changed: each by slot, or all as one. */
final class ComponentStamps implements ChangeSource {
  private final Class<?> type;
  private final DataTables tables;
  private final boolean bySlot;
  long[] changedAt = new long[1];
  long[] addedAt = new long[1];
  private boolean watched;
  @Nullable RemovalLog removals;

  ComponentStamps(Class<?> type, DataTables tables, boolean bySlot) {
    this.type = type;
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
  void added(int slot) {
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

  void moved(int from, int to) {
    changedAt[entry(to)] = changedAt[entry(from)];
    addedAt[entry(to)] = addedAt[entry(from)];
  }

  boolean logsRemovals() {
    return removals != null;
  }

  void removed(GameObject owner) {
    removals().stamp(owner.id(), tables.tick());
  }

  private int entry(int slot) {
    return bySlot ? slot : 0;
  }

  @Override
  public void watch() {
    watched = true;
  }

  @Override
  public RemovalLog removals() {
    if (removals == null) {
      removals = tables.newRemovalLog();
    }
    return removals;
  }

  @Override
  public boolean touchedSince(long id, boolean added, long tick) {
    WorldPort port = tables.port;
    for (Object at = port.firstComponent(id); at != null; at = port.nextComponent(at)) {
      if (at.getClass() == type
          && port.isRunning(at)
          && (added ? addedAt : changedAt)[entry(port.slotOf(at))] >= tick) {
        return true;
      }
    }
    return false;
  }
}
