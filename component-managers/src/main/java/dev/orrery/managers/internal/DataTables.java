package dev.orrery.managers.internal;

import dev.orrery.world.spi.ObjectObserver;
import dev.orrery.world.spi.WorldPort;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.function.LongConsumer;

/** All the data of one world: its groups, the lock that keeps rows still, and the change clock. */
public final class DataTables implements ObjectObserver {
  public final WorldPort port;
  Group[] groups = {};
  DataStore[] hooked = {};
  private final List<RemovalLog> removalLogs = new ArrayList<>();
  private int openLoops;
  private long tickAtLock;
  private boolean initializing;

  /** What changes are stamped with. It moves on whenever a reader of changes begins a pass. */
  long tick = 1;

  public DataTables(WorldPort port) {
    this.port = port;
  }

  public Group group(String name) {
    for (Group group : groups) {
      if (group.name.equals(name)) {
        return group;
      }
    }
    groups = Arrays.copyOf(groups, groups.length + 1);
    groups[groups.length - 1] = new Group(this, name);
    return groups[groups.length - 1];
  }

  public long tick() {
    return tick;
  }

  /**
   * Moves the change clock on, and returns the lowest stamp that a reader may not have seen. An
   * open chunk loop holds that back: it still writes to rows that it has stamped, and hides new
   * rows.
   */
  public long advanceTick() {
    tick++;
    return isLocked() ? tickAtLock : tick;
  }

  /** Throws unless objects may gain or lose data now. */
  public void checkStructural(String action) {
    port.checkChange(action);
    if (initializing) {
      throw new IllegalStateException(
          "Cannot "
              + action
              + " inside the initializer of a spawn, which may only fill its own rows. Do it after"
              + " spawn() has returned.");
    }
  }

  public void setInitializing(boolean initializing) {
    this.initializing = initializing;
  }

  public boolean isLocked() {
    return openLoops > 0;
  }

  /** Whether some row is out of date, so that a loop must look at each before handing it out. */
  public boolean hasStaleRows(Group group) {
    return group.pending.size() > 0 || port.isDestroying();
  }

  /** Gives the objects that wait to move within a group. */
  public void forEachPending(Group group, LongConsumer action) {
    for (int entry = 0; entry < group.pending.size(); entry++) {
      action.accept(group.pending.id(entry));
    }
  }

  public boolean isPending(Group group, long id) {
    return Group.tableOf(group.locate(id)) == Group.PENDING;
  }

  public void lock() {
    if (openLoops++ == 0) {
      tickAtLock = tick;
    }
  }

  public void unlock() {
    if (--openLoops == 0) {
      for (Group group : groups) {
        group.pending.apply();
      }
    }
  }

  void addHooked(DataStore store) {
    hooked = Arrays.copyOf(hooked, hooked.length + 1);
    hooked[hooked.length - 1] = store;
  }

  public RemovalLog newRemovalLog() {
    RemovalLog log = new RemovalLog();
    removalLogs.add(log);
    return log;
  }

  @Override
  public void dying(long id) {
    for (DataStore store : hooked) {
      store.announceRemoval(id);
    }
  }

  @Override
  public void destroyed(long id) {
    for (Group group : groups) {
      group.destroyed(id);
    }
    for (int i = 0; i < removalLogs.size(); i++) {
      removalLogs.get(i).forget(id);
    }
  }

  @Override
  public void activeChanged(long id, boolean active) {
    for (Group group : groups) {
      group.activeChanged(id, active);
    }
    for (int i = 0; active && i < removalLogs.size(); i++) {
      removalLogs.get(i).renew(id, tick);
    }
  }
}
