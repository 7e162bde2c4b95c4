package dev.orrery.world.spi;

import dev.orrery.world.WorldChange;
import org.jspecify.annotations.Nullable;

/**
 * Passes structural changes to the readers of {@link WorldChange} and to query listeners.
 * Injectable in the world's scope. A change is noted at once, which runs no user code; the
 * operation calls {@link #notifyListeners} when the world is consistent again.
 */
public interface ChangePort {
  /** Tracks which objects match the queries that have listeners. */
  interface Watcher {
    /** The object may have entered or left a query. */
    void touched(long id);

    /**
     * Calls the listeners for the objects touched, and returns whether it called any. What they
     * throw is reported.
     */
    boolean notifyListeners();

    /** The same forevery object, after a restore has overwritten the world. */
    boolean recheckAll();
  }

  /**
   * Notes that an object has gained or lost a data component. {@link ObjectObserver#setWatched}
   * says when that is needed.
   */
  void dataChanged(long id, Class<?> type, boolean added);

  /** Calls the query listeners, and throws the first of their exceptions. */
  void notifyListeners();

  /**
   * Calls the query listeners, and returns whether it called any. Their exceptions are reported to
   * Faults, and the caller throws them.
   */
  boolean notifyListenersReporting();

  /**
   * Delays notifications, so that listeners do not see an operation half done. Follow it with
   * {@link #release} and a notification.
   */
  void hold();

  void release();

  /** Sets the one watcher, or with null removes it. */
  void setWatcher(@Nullable Watcher watcher);
}
