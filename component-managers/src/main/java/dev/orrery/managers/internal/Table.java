package dev.orrery.managers.internal;

import java.util.Arrays;
import java.util.BitSet;
import java.util.Comparator;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** The objects of one group that have exactly one set of data types, a row each. */
public final class Table {
  private static final int LEAST_CAPACITY = 8;

  public final int number;

  /** Inactive objects have tables of their own, so that a chunk never holds one. */
  public final boolean active;

  final BitSet types;
  final DataStore[] stores;
  final ColumnStore[] columns;
  long[] ids = {};
  int size;

  /** By type index, the table that differs from this one in that type alone. */
  @Nullable Table[] toggled = {};

  /** The table with the same types for objects of the other activity. */
  @Nullable Table twin;

  private final ColumnStore[] referenceColumns;

  Table(int number, BitSet types, boolean active, DataStore[] stores) {
    this.number = number;
    this.types = types;
    this.active = active;
    this.stores = stores;
    this.columns =
        Stream.of(stores).flatMap(store -> Stream.of(store.columns)).toArray(ColumnStore[]::new);
    this.referenceColumns =
        Stream.of(columns).filter(column -> column.holdsReferences).toArray(ColumnStore[]::new);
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
    return stores.length == 0;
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
      resize(Math.max(Math.max(LEAST_CAPACITY, size + more), size + (size >> 1)));
    }
  }

  void resize(int capacity) {
    ids = Arrays.copyOf(ids, capacity);
    for (ColumnStore column : columns) {
      column.resize(number, size, capacity);
    }
  }

  /** Fills a row with the last one, and says whether that was another. */
  boolean removeRow(int row) {
    int last = --size;
    if (row != last) {
      ids[row] = ids[last];
      for (ColumnStore column : columns) {
        column.copy(number, last, number, row);
      }
    }
    for (ColumnStore column : referenceColumns) {
      column.reset(number, last);
    }
    return row != last;
  }

  void truncate(int rows) {
    for (ColumnStore column : referenceColumns) {
      column.reset(number, rows, size);
    }
    size = rows;
  }
}
