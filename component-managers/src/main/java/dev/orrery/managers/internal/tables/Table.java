package dev.orrery.managers.internal.tables;

import it.unimi.dsi.fastutil.ints.Int2ObjectOpenHashMap;
import java.util.Arrays;
import java.util.BitSet;
import java.util.Comparator;
import java.util.List;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** The objects of one group that have exactly one set of data types, a row each. */
public final class Table {
  private static final int MIN_CAPACITY = 8;

  public final int number;

  /** Inactive objects have tables of their own, so that a chunk never holds one. */
  public final boolean active;

  final BitSet types;
  final DataStore[] stores;
  final List<ColumnStore> columns;

  RowMover rowMover;

  long[] ids = {};
  int size;
  int resizes;

  /** By type index, the way to the table that differs from this one in that type alone. */
  @Nullable Transition[] toggled = {};

  /**
   * The table with the same types for inactive objects, or for active ones if this is the inactive
   * table.
   */
  @Nullable Table withOppositeActive;

  private final boolean rowless;
  private final ColumnStore[] referenceColumns;
  private final Int2ObjectOpenHashMap<Transition> transitions = new Int2ObjectOpenHashMap<>(0);

  Table(int number, BitSet types, boolean active, DataStore[] stores) {
    this.number = number;
    this.types = types;
    this.active = active;
    this.stores = stores;
    this.columns = Stream.of(stores).flatMap(store -> Stream.of(store.columns)).toList();
    this.rowless = stores.length == 0;
    this.referenceColumns =
        columns.stream().filter(column -> column.holdsReferences).toArray(ColumnStore[]::new);
    for (DataStore store : stores) {
      store.join(number);
    }
    resize(0);
  }

  /**
   * Orders tables by their types alone. Their numbers tell when they were first needed, which
   * differs between a run, its replay and a resumed game.
   */
  public static int compareTypes(Table a, Table b) {
    return Arrays.compare(a.stores, b.stores, Comparator.comparingInt(store -> store.index));
  }

  public int size() {
    return size;
  }

  /** The ids by row. */
  public long[] ids() {
    return ids;
  }

  /** Objects with no data in the group have a table for their transitions, but no rows. */
  boolean isRowless() {
    return rowless;
  }

  Transition transitionTo(Table to) {
    Transition known = transitions.get(to.number);
    if (known == null) {
      known = new Transition(this, to);
      transitions.put(to.number, known);
    }
    return known;
  }

  /** Adds a row whose values are still to be set. */
  int append(long id) {
    if (size == ids.length) {
      reserve(1);
    }
    ids[size] = id;
    return size++;
  }

  void reserve(int more) {
    if (size + more > ids.length) {
      resize(Math.max(Math.max(MIN_CAPACITY, size + more), size + (size >> 1)));
    }
  }

  void resize(int capacity) {
    ids = Arrays.copyOf(ids, capacity);
    for (ColumnStore column : columns) {
      column.resize(number, size, capacity);
    }
    rowMover = new RowMover(columns, number, number);
    resizes++;
  }

  /** How many of the last rows hold the last ids of a range. */
  int commonTail(long[] others, int from, int to) {
    int max = Math.min(size, to - from);
    int run = 0;
    while (run < max && ids[size - 1 - run] == others[to - 1 - run]) {
      run++;
    }
    return run;
  }

  void truncate(int rows) {
    for (ColumnStore column : referenceColumns) {
      column.reset(number, rows, size);
    }
    size = rows;
  }
}
