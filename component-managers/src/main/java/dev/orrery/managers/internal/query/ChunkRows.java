package dev.orrery.managers.internal.query;

import dev.orrery.managers.Chunk;
import dev.orrery.managers.internal.tables.DataStore;
import dev.orrery.managers.internal.tables.Table;
import dev.orrery.managers.spi.DataAccess;
import dev.orrery.world.spi.GuardPort;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** The rows that a {@link Chunk} shows at the moment. */
public final class ChunkRows {
  final Chunk handle;

  private final GuardPort guard;
  private final DataStore[] readable;
  private @Nullable Table table;
  private long place;
  private long[] ids = {};
  private int rowOfFirstId;
  private int start;
  private int end;

  ChunkRows(GuardPort guard, DataStore[] readable, Function<ChunkRows, Chunk> newHandle) {
    this.guard = guard;
    this.readable = readable;
    this.handle = newHandle.apply(this);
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

  public int start() {
    return start;
  }

  public int end() {
    return end;
  }

  public long id(int row) {
    if (row < start || row >= end) {
      throw new IndexOutOfBoundsException(
          "Row %d is not in this chunk. Loop from chunk.start(), %d, up to chunk.end(), %d."
              .formatted(row, start, end));
    }
    return ids[row - rowOfFirstId];
  }

  public boolean has(Class<?> recordClass) {
    return store(recordClass).isIn(table());
  }

  public Object read(Class<?> recordClass, int field) {
    return present(recordClass).array(field, place);
  }

  public Object write(Class<?> recordClass, int field) {
    guard.checkWrite("write to a chunk");
    DataStore store = present(recordClass);
    store.stampChanged(DataAccess.table(place), start, end);
    return store.array(field, place);
  }

  private DataStore present(Class<?> recordClass) {
    DataStore store = store(recordClass);
    if (!store.isIn(table())) {
      throw new IllegalStateException(
          "These rows have no %s, which is optional in the query. Ask chunk.has(...) first."
              .formatted(recordClass.getName()));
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
