package dev.orrery.physics.internal.engine;

import java.nio.DoubleBuffer;
import java.nio.LongBuffer;

/**
 * Rows of saved state, each of some whole numbers and some real ones. Snapshots copy it as two
 * arrays, however many rows it has.
 */
@SuppressWarnings("ArrayRecordComponent") // It is never compared, and is saved by its components.
public record Table(int rows, long[] ids, double[] numbers) {
  /** Reads or writes a table, row after row. */
  public record Cursor(Table table, LongBuffer ids, DoubleBuffer numbers) {}

  /** Reads the rest of a row, whose first id is its key. */
  public interface RowReader {
    void read(long key, Cursor in);
  }

  /** Makes a table to write into. */
  public static Cursor create(int rows, int idsPerRow, int numbersPerRow) {
    return new Table(rows, new long[rows * idsPerRow], new double[rows * numbersPerRow]).cursor();
  }

  /** A reader need not read all of a row. */
  public void forEachRow(RowReader reader) {
    Cursor in = cursor();
    for (int row = 0; row < rows; row++) {
      in.ids.position(row * (ids.length / rows));
      in.numbers.position(row * (numbers.length / rows));
      reader.read(in.ids.get(), in);
    }
  }

  /** Refuses a table from a saved game that physics cannot have written. */
  public void check(String name, int idsPerRow, int numbersPerRow) {
    boolean whole =
        ids.length == (long) rows * idsPerRow && numbers.length == (long) rows * numbersPerRow;
    for (int i = 0; whole && i < numbers.length; i++) {
      whole = Double.isFinite(numbers[i]);
    }
    if (!whole) {
      throw new IllegalArgumentException(
          ("The saved %s of physics are damaged: each of the %d rows needs %d ids and %d finite"
                  + " numbers. To load the game without the solver's state, set \"state\" to null.")
              .formatted(name, rows, idsPerRow, numbersPerRow));
    }
  }

  private Cursor cursor() {
    return new Cursor(this, LongBuffer.wrap(ids), DoubleBuffer.wrap(numbers));
  }
}
