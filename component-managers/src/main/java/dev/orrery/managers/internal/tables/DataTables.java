package dev.orrery.managers.internal.tables;

import com.google.common.collect.ObjectArrays;
import com.google.inject.Inject;
import dev.orrery.managers.spi.DataAccess;
import dev.orrery.world.spi.ChangePort;
import dev.orrery.world.spi.FaultPort;
import dev.orrery.world.spi.GuardPort;
import dev.orrery.world.spi.ObjectObserver;
import dev.orrery.world.spi.ObjectPort;
import dev.orrery.world.spi.StepPort;
import java.util.function.LongConsumer;

/**
 * All the data of one world: its groups, the lock that keeps rows from moving, and the counter that
 * changes are stamped with.
 */
public final class DataTables implements ObjectObserver {
  public final GuardPort guard;
  public final FaultPort faults;
  public final ObjectPort objects;
  public final ChangePort changes;
  final StepPort steps;

  Group[] groups = {};
  DataStore[] hooked = {};
  private RemovalLog[] removalLogs = {};
  private int openLoops;
  private long tickAtLock;
  private boolean initializing;
  private boolean destroying;
  private boolean watched;

  /** What changes are stamped with. It moves on whenever a reader of changes begins a pass. */
  long tick = 1;

  @Inject
  DataTables(
      GuardPort guard, FaultPort faults, ObjectPort objects, StepPort steps, ChangePort changes) {
    this.changes = changes;
    this.guard = guard;
    this.faults = faults;
    this.objects = objects;
    this.steps = steps;
  }

  public Group group(String name) {
    for (Group group : groups) {
      if (group.name.equals(name)) {
        return group;
      }
    }
    groups = ObjectArrays.concat(groups, new Group(this, name));
    return groups[groups.length - 1];
  }

  public long tick() {
    return tick;
  }

  /**
   * Increments the counter, and returns the lowest stamp that a reader may not have seen. While a
   * chunk loop is open, that is the value from the loop's start, since the loop still writes to
   * rows that it has stamped, and new rows are not visible yet.
   */
  public long advanceTick() {
    tick++;
    return isLocked() ? tickAtLock : tick;
  }

  /** Throws unless objects may gain or lose data now. */
  public void checkStructural(String action) {
    guard.checkChange(action);
    if (initializing) {
      throw insideInitializer(action);
    }
  }

  private static IllegalStateException insideInitializer(String action) {
    return new IllegalStateException(
        "Cannot "
            + action
            + " inside the initializer of a spawn, which may only fill its own rows. Do it after"
            + " spawn() has returned.");
  }

  public void setInitializing(boolean initializing) {
    this.initializing = initializing;
  }

  public boolean isLocked() {
    return openLoops > 0;
  }

  /** Whether every row is that of a live object, and may move at once. */
  boolean canMoveRows() {
    return !isLocked() && !destroying;
  }

  /** Whether some row is out of date, so that a loop must look at each before handing it out. */
  public boolean hasStaleRows(Group group) {
    return group.pending.size() > 0 || destroying;
  }

  /** Gives the objects that wait to move within a group. */
  public void forEachPending(Group group, LongConsumer action) {
    for (int entry = 0; entry < group.pending.size(); entry++) {
      action.accept(group.pending.id(entry));
    }
  }

  public boolean isPending(Group group, long id) {
    return DataAccess.table(group.placeOf(id)) == Group.PENDING;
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
    hooked = ObjectArrays.concat(hooked, store);
  }

  public RemovalLog newRemovalLog() {
    RemovalLog log = new RemovalLog();
    removalLogs = ObjectArrays.concat(removalLogs, log);
    return log;
  }

  /** Whether each object's change must be passed to {@link #changes}. */
  public boolean isWatched() {
    return watched;
  }

  @Override
  public void setWatched(boolean watched) {
    this.watched = watched;
  }

  @Override
  public void setDestroying(boolean destroying) {
    this.destroying = destroying;
  }

  @Override
  public boolean runsHooksOnDying() {
    return hooked.length > 0;
  }

  @Override
  public void dying(long id) {
    for (DataStore store : hooked) {
      store.callRemoveHooks(id);
    }
  }

  @Override
  public void destroyed(long id) {
    // Most worlds have one group, and a loop's set-up would cost as much as the removal.
    if (groups.length == 1 && removalLogs.length == 0) {
      groups[0].destroyed(id);
      return;
    }
    for (Group group : groups) {
      group.destroyed(id);
    }
    for (RemovalLog log : removalLogs) {
      log.forget(id);
    }
  }

  @Override
  public void destroyed(long[] ids, int from, int to) {
    for (Group group : groups) {
      group.destroyed(ids, from, to);
    }
    for (RemovalLog log : removalLogs) {
      for (int i = from; i < to; i++) {
        log.forget(ids[i]);
      }
    }
  }

  @Override
  public void activeChanged(long id, boolean active) {
    for (Group group : groups) {
      group.activeChanged(id, active);
    }
    for (int i = 0; active && i < removalLogs.length; i++) {
      removalLogs[i].renew(id, tick);
    }
  }
}
