package dev.orrery.managers;

import dev.orrery.managers.internal.DataStore;
import dev.orrery.managers.internal.Table;
import dev.orrery.managers.spi.DataAccess;
import dev.orrery.world.spi.WorldPort;
import org.jspecify.annotations.Nullable;

/**
 * A run of matching rows of one table, as plain arrays. Keep the loop this simple and the JIT
 * vectorizes it:
 *
 * <pre>{@code
 * float[] x = chunk.write(POSITION_X);
 * float[] vx = chunk.read(VELOCITY_X);
 * for (int row = chunk.start(), end = chunk.end(); row < end; row++) {
 *   x[row] += vx[row] * dt;
 * }
 * }</pre>
 *
 * <p>The arrays are the table's own: touch only the rows from {@link #start} to {@link #end}, and
 * keep neither them nor the chunk. Objects may be changed or destroyed meanwhile. Lookups see that
 * at once, but rows move only when the outermost chunk loop ends, so no write is lost.
 */
public final class Chunk {
  private final WorldPort port;
  private final DataStore[] readable;
  private @Nullable Table table;
  private long place;
  private long[] ids = {};
  private int rowOfFirstId;
  private int start;
  private int end;

  Chunk(WorldPort port, DataStore[] readable) {
    this.port = port;
    this.readable = readable;
  }

  /** The first row. */
  public int start() {
    return start;
  }

  /** One past the last row. */
  public int end() {
    return end;
  }

  /** The id of the object in a row. */
  public long id(int row) {
    if (row < start || row >= end) {
      throw new IndexOutOfBoundsException(
          "Row %d is not in this chunk. Loop from chunk.start(), %d, up to chunk.end(), %d."
              .formatted(row, start, end));
    }
    return ids[row - rowOfFirstId];
  }

  /** Whether these rows have a type that the query made optional, or one of several. */
  public boolean has(DataType<?> type) {
    return store(type.recordClass()).isIn(table());
  }

  /** The array of a field, for reading only. */
  public <A> A read(Column<A> column) {
    return array(present(column), column);
  }

  /** The array of a field, for reading and writing. The rows count as changed. */
  public <A> A write(Column<A> column) {
    port.checkWrite("write to a chunk");
    DataStore store = present(column);
    store.stampChanged(DataAccess.table(place), start, end);
    return array(store, column);
  }

  /** Points at a table's types, whose values are in the arrays of the given table number. */
  void open(Table types, int arrays, long[] rowIds, int rowOfFirst) {
    table = types;
    place = DataStore.place(arrays, 0);
    ids = rowIds;
    rowOfFirstId = rowOfFirst;
  }

  void select(int from, int to) {
    start = from;
    end = to;
  }

  void close() {
    table = null;
    select(0, 0);
  }

  @SuppressWarnings("unchecked") // A column's token is made only for its own array class.
  private <A> A array(DataStore store, Column<A> column) {
    return (A) store.array(column.index, place);
  }

  private DataStore present(Column<?> column) {
    DataStore store = store(column.recordClass);
    if (!store.isIn(table())) {
      throw new IllegalStateException(
          "These rows have no %s, which is optional in the query. Ask chunk.has(...) first."
              .formatted(column.recordClass.getName()));
    }
    return store;
  }

  private DataStore store(Class<?> recordClass) {
    for (DataStore store : readable) {
      if (store.type == recordClass) {
        return store;
      }
    }
    throw new IllegalArgumentException(
        ("This chunk cannot give %s: a chunk has the types that its query names in with, optional"
                + " or anyOf and that share a group with the first. Name it there, or read it by"
                + " id through its manager.")
            .formatted(recordClass.getName()));
  }

  private Table table() {
    if (table == null) {
      throw new IllegalStateException(
          "This chunk was kept after its callback returned, when its rows may have moved. Keep ids"
              + " instead.");
    }
    return table;
  }
}
