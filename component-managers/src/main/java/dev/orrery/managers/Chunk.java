package dev.orrery.managers;

import dev.orrery.managers.internal.query.ChunkRows;

/**
 * Consecutive rows of one table that match a query, as plain arrays. Keep the loop this simple and
 * the JIT vectorizes it:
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
 * at once, but rows move only when the outermost chunk loop ends, so no write is lost. Using a
 * chunk's columns after its callback has returned throws {@link IllegalStateException}.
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

  /**
   * The id of the object in a row.
   *
   * @throws IndexOutOfBoundsException if the row is not in this chunk
   */
  public long id(int row) {
    return rows.id(row);
  }

  /**
   * Returns whether these rows have a type that the query names in {@code optional} or {@code
   * anyOf}.
   *
   * @throws IllegalArgumentException if the query does not name the type, or it is in another group
   *     than the chunk
   */
  public boolean has(DataType<?> type) {
    return rows.has(type.recordClass());
  }

  /**
   * The array of a field, for reading only.
   *
   * @throws IllegalArgumentException if the query does not name the type, or it is in another group
   *     than the chunk
   * @throws IllegalStateException if the type is optional and these rows lack it
   */
  @SuppressWarnings("unchecked") // A Column is made only for its own array class.
  public <A> A read(Column<A> column) {
    return (A) rows.read(column.recordClass, column.index);
  }

  /**
   * The array of a field, for reading and writing. The rows count as changed.
   *
   * @throws IllegalArgumentException if the query does not name the type, or it is in another group
   *     than the chunk
   * @throws IllegalStateException if the type is optional and these rows lack it, or the world
   *     {@linkplain dev.orrery.world.World cannot be changed now}, except that an ASYNC batch may
   *     write
   */
  @SuppressWarnings("unchecked")
  public <A> A write(Column<A> column) {
    return (A) rows.write(column.recordClass, column.index);
  }
}
