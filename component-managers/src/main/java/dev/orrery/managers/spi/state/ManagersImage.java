package dev.orrery.managers.spi.state;

import java.util.ArrayList;
import java.util.IdentityHashMap;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** All that the managers of a world hold between two updates, without the fields of components. */
public final class ManagersImage {
  /** One for each component class. */
  public final IdentityHashMap<Class<?>, ClassImage> classes = new IdentityHashMap<>();

  /** The tables that existed, empty ones too, in no particular order. */
  public final List<TableImage> tables = new ArrayList<>();

  /** The same, by {@link TableImage#table}. */
  public final IdentityHashMap<Object, TableImage> byTable = new IdentityHashMap<>();

  /** For the types whose removals a query asks for: when each object index last lost one. */
  public final IdentityHashMap<Class<?>, long[]> removals = new IdentityHashMap<>();

  /** Where each query for changes has got to. The list may be longer than {@link #cursorCount}. */
  public final List<Cursor> cursors = new ArrayList<>();

  public int cursorCount;

  /**
   * The counter that changes are stamped with. PRESENT functions advance it too, so only the order
   * of its values is state.
   */
  public long changeTick = 1;

  /** Where one query for changes has read to. */
  public static final class Cursor {
    /** The query, as the managers know it. */
    public @Nullable Object query;

    public long tick;

    /** Whether it is read in steps, and so is part of the simulation. */
    public boolean inSteps;
  }

  /** Adds a cursor, or reuses a spare one. */
  public void addCursor(Object query, long tick, boolean inSteps) {
    if (cursorCount == cursors.size()) {
      cursors.add(new Cursor());
    }
    Cursor cursor = cursors.get(cursorCount++);
    cursor.query = query;
    cursor.tick = tick;
    cursor.inSteps = inSteps;
  }
}
