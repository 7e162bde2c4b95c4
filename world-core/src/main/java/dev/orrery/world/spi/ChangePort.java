package dev.orrery.world.spi;

import dev.orrery.world.WorldChange;
import org.jspecify.annotations.Nullable;

/**
 * Passes structural changes to the readers of {@link WorldChange} and to query listeners.
 * Injectable in the world's scope. A change is noted at once, which runs no user code; the
 * operation calls {@link #notifyListeners} when the world is whole again.
 */
public interface ChangePort {
  /** What keeps the members of queries. */
  interface Watcher {
    /** The object may have entered or left a query. */
    void touched(long id);

    /** Calls the listeners for the objects touched. What they throw is reported. */
    void notifyListeners();
  }

  /**
   * Notes that an object has gained or lost a data component. {@link ObjectObserver#setWatched}
   * says when that is needed.
   */
  void dataChanged(long id, Class<?> type, boolean added);

  /** Calls the query listeners, and throws the first of their exceptions. */
  void notifyListeners();

  /** Calls the query listeners. What they throw is reported, for the caller to throw. */
  void notifyListenersReporting();

  /** Sets the one watcher, or with null removes it. */
  void setWatcher(@Nullable Watcher watcher);
}
