package dev.orrery.managers.internal.query;

import java.lang.ref.WeakReference;

/** How far one query for changes has read. It refers to its query only weakly. */
public final class ChangeCursor {
  /** The lowest stamp that the query has not seen. */
  public long tick;

  /** Whether the query last read inside a step, which makes this part of the simulation. */
  public boolean readsInSteps;

  /** Whether it is among the {@link ChangeCursors} in use. */
  boolean listed;

  /** Whether saved games have it, and so whether it is kept when its query is gone. */
  boolean named;

  private final WeakReference<Object> query;

  public ChangeCursor(Object query) {
    this.query = new WeakReference<>(query);
  }

  boolean isAbandoned() {
    return !named && query.refersTo(null);
  }
}
