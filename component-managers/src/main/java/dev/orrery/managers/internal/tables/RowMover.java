package dev.orrery.managers.internal.tables;

import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Resets, removes or moves single rows in some columns of two tables. It is valid until either
 * table grows.
 *
 * <p>Most fields are floats, so up to four float columns are held in fields of their own, and a
 * usual row moves in straight-line code. A loop and its casts would cost more than the copying.
 */
@SuppressWarnings("NullAway") // A column has an array in both tables, or in neither.
final class RowMover {
  private static final int MAX_FLOAT_COLUMNS = 4;

  private final float @Nullable [] a;
  private final float @Nullable [] b;
  private final float @Nullable [] c;
  private final float @Nullable [] d;
  private final float @Nullable [] toA;
  private final float @Nullable [] toB;
  private final float @Nullable [] toC;
  private final float @Nullable [] toD;

  /** All other columns; null for none. */
  private final ColumnStore @Nullable [] rest;

  private final int from;
  private final int to;

  /** For columns that both tables have, which may be one table. */
  RowMover(List<ColumnStore> columns, int from, int to) {
    List<ColumnStore> floats =
        columns.stream()
            .filter(column -> column.elementType == float.class)
            .limit(MAX_FLOAT_COLUMNS)
            .toList();
    this.from = from;
    this.to = to;
    a = array(floats, 0, from);
    b = array(floats, 1, from);
    c = array(floats, 2, from);
    d = array(floats, 3, from);
    toA = array(floats, 0, to);
    toB = array(floats, 1, to);
    toC = array(floats, 2, to);
    toD = array(floats, 3, to);
    rest =
        floats.size() == columns.size()
            ? null
            : columns.stream().filter(each -> !floats.contains(each)).toArray(ColumnStore[]::new);
  }

  /** Null for no columns, which then cost one test. */
  static @Nullable RowMover of(List<ColumnStore> columns, Table from, Table to) {
    return columns.isEmpty() ? null : new RowMover(columns, from.number, to.number);
  }

  private static float @Nullable [] array(List<ColumnStore> floats, int column, int table) {
    return column < floats.size() ? (float[]) floats.get(column).byTable[table] : null;
  }

  /** Gives a row default values. */
  void reset(int row) {
    if (zero(a, row) && zero(b, row) && zero(c, row)) {
      zero(d, row);
    }
    for (int i = 0; rest != null && i < rest.length; i++) {
      rest[i].reset(from, row);
    }
  }

  /** Drops a row, and fills it with the last one. */
  void remove(int row, int last) {
    if (fill(a, row, last) && fill(b, row, last) && fill(c, row, last)) {
      fill(d, row, last);
    }
    for (int i = 0; rest != null && i < rest.length; i++) {
      rest[i].remove(from, row, last);
    }
  }

  /** Copies a row to the other table, and fills it with the last one. */
  void move(int row, int last, int toRow) {
    if (move(a, toA, row, last, toRow)
        && move(b, toB, row, last, toRow)
        && move(c, toC, row, last, toRow)) {
      move(d, toD, row, last, toRow);
    }
    for (int i = 0; rest != null && i < rest.length; i++) {
      rest[i].copy(from, row, to, toRow);
      rest[i].remove(from, row, last);
    }
  }

  // Each of these returns whether the column exists.

  private static boolean zero(float @Nullable [] column, int row) {
    if (column != null) {
      column[row] = 0;
    }
    return column != null;
  }

  private static boolean fill(float @Nullable [] column, int row, int last) {
    if (column != null) {
      column[row] = column[last];
    }
    return column != null;
  }

  private static boolean move(
      float @Nullable [] column, float @Nullable [] toColumn, int row, int last, int toRow) {
    if (column != null) {
      toColumn[toRow] = column[row];
      column[row] = column[last];
    }
    return column != null;
  }
}
