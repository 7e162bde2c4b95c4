package dev.orrery.world.internal.base;

import dev.orrery.world.WorldChange;
import dev.orrery.world.spi.ChangePort;
import dev.orrery.world.spi.ObjectObserver;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/**
 * Passes every structural change on to the change feed and to the query listeners. Callers test
 * {@link #isWatched} first, so a change costs one boolean test while there are neither.
 */
public final class Changes implements ChangePort {
  private final Faults faults;
  private final RunState state;
  private @Nullable Consumer<WorldChange> feed;
  private @Nullable Watcher watcher;
  private @Nullable ObjectObserver observer;
  private boolean watched;
  private int holds;

  public Changes(Faults faults, RunState state) {
    this.faults = faults;
    this.state = state;
  }

  /**
   * Sets the consumer of {@link WorldChange} events, or removes it if null. It must run no user
   * code.
   */
  public void setFeed(@Nullable Consumer<WorldChange> newFeed) {
    feed = newFeed;
    update();
  }

  @Override
  public void setWatcher(@Nullable Watcher newWatcher) {
    watcher = newWatcher;
    update();
  }

  public boolean isWatched() {
    return watched;
  }

  public void observe(ObjectObserver newObserver) {
    observer = newObserver;
    update();
  }

  private void update() {
    watched = feed != null || watcher != null;
    if (observer != null) {
      observer.setWatched(watched);
    }
  }

  public void note(WorldChange.Kind kind, long id, String name) {
    note(kind, id, 0, name);
  }

  public void note(WorldChange.Kind kind, long id, long parent, String name) {
    if (feed != null && !state.restoring) {
      feed.accept(new WorldChange(kind, id, parent, name));
    }
    if (kind != WorldChange.Kind.RENAMED && kind != WorldChange.Kind.REPARENTED) {
      touch(id);
    }
  }

  /** Notes that an object may match other queries now, without sending a {@link WorldChange}. */
  public void touch(long id) {
    if (watcher != null) {
      watcher.touched(id);
    }
  }

  @Override
  public void dataChanged(long id, Class<?> type, boolean added) {
    note(
        added ? WorldChange.Kind.COMPONENT_ADDED : WorldChange.Kind.COMPONENT_REMOVED,
        id,
        type.getName());
  }

  @Override
  public boolean notifyListenersReporting() {
    return watcher != null && holds == 0 && watcher.notifyListeners();
  }

  /** See {@link Watcher#recheckAll}. */
  public boolean recheckAll() {
    return watcher != null && watcher.recheckAll();
  }

  @Override
  public void hold() {
    holds++;
  }

  @Override
  public void release() {
    holds--;
  }

  @Override
  public void notifyListeners() {
    if (watcher != null) {
      int mark = faults.mark();
      notifyListenersReporting();
      faults.throwSince(mark);
    }
  }
}
