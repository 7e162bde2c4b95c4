package dev.orrery.managers.internal;

import java.util.List;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * The float arrays of some columns of one table, for moving single rows. Most fields are floats.
 *
 * <p>They are held four at a time, so that a usual row moves in straight-line code: the JIT's
 * set-up for a loop costs more than so few turns.
 */
final class FloatColumns {
  private static final int WIDTH = 4;

  private final float[] a;
  private final float[] b;
  private final float[] c;
  private final float[] d;
  private final @Nullable FloatColumns more;

  // With fewer than four, the last stands in for the missing ones.
  private FloatColumns(List<float[]> arrays, @Nullable FloatColumns more) {
    int last = arrays.size() - 1;
    this.a = arrays.get(0);
    this.b = arrays.get(Math.min(1, last));
    this.c = arrays.get(Math.min(2, last));
    this.d = arrays.get(last);
    this.more = more;
  }

  /** The arrays that a table has now for the float ones among these columns; null for none. */
  static @Nullable FloatColumns of(int table, Stream<ColumnStore> columns) {
    List<float[]> arrays =
        columns
            .filter(ColumnStore::holdsFloats)
            .map(each -> (float[]) each.byTable[table])
            .toList();
    FloatColumns all = null;
    for (int from = 0; from < arrays.size(); from += WIDTH) {
      all = new FloatColumns(arrays.subList(from, Math.min(from + WIDTH, arrays.size())), all);
    }
    return all;
  }

  /** Copies a row to the same columns of another table, or of this one. */
  void copy(int row, FloatColumns to, int toRow) {
    float first = a[row];
    float second = b[row];
    float third = c[row];
    float fourth = d[row];
    to.put(toRow, first, second, third, fourth);
    if (more != null && to.more != null) {
      more.copy(row, to.more, toRow);
    }
  }

  void zero(int row) {
    put(row, 0, 0, 0, 0);
    if (more != null) {
      more.zero(row);
    }
  }

  private void put(int row, float first, float second, float third, float fourth) {
    a[row] = first;
    b[row] = second;
    c[row] = third;
    d[row] = fourth;
  }
}
