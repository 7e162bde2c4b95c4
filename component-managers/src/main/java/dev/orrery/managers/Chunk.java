package dev.orrery.managers;

import dev.orrery.managers.internal.query.ChunkRows;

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
  private final ChunkRows rows;

  Chunk(ChunkRows rows) {
    this.rows = rows;
  }

  /** The first row. */
  public int start() {
    return rows.start();
  }

  /** One past the last row. */
  public int end() {
    return rows.end();
  }

  /** The id of the object in a row. */
  public long id(int row) {
    return rows.id(row);
  }

  /** Whether these rows have a type that the query made optional, or one of several. */
  public boolean has(DataType<?> type) {
    return rows.has(type.recordClass());
  }

  /** The array of a field, for reading only. */
  @SuppressWarnings("unchecked") // A column's token is made only for its own array class.
  public <A> A read(Column<A> column) {
    return (A) rows.read(column.recordClass, column.index);
  }

  /** The array of a field, for reading and writing. The rows count as changed. */
  @SuppressWarnings("unchecked")
  public <A> A write(Column<A> column) {
    return (A) rows.write(column.recordClass, column.index);
  }
}
