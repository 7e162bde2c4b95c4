package dev.orrery.managers.internal;

import java.util.List;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** How a row goes from one table to another: which columns it keeps, and which it gains. */
final class Transition {
  final Table from;
  final Table to;
  private final List<ColumnStore> kept;
  private final List<ColumnStore> gained;
  private final ColumnStore[] othersKept;
  private final ColumnStore[] othersGained;
  private @Nullable FloatColumns floatsKept;
  private @Nullable FloatColumns floatsFilled;
  private @Nullable FloatColumns floatsGained;

  // The sum of the two tables' resizes when the arrays above were looked up.
  private int resizes;

  Transition(Table from, Table to) {
    this.from = from;
    this.to = to;
    List<ColumnStore> had = List.of(from.columns);
    kept = Stream.of(to.columns).filter(had::contains).toList();
    gained = Stream.of(to.columns).filter(column -> !had.contains(column)).toList();
    othersKept = ColumnStore.otherThanFloats(kept.stream());
    othersGained = ColumnStore.otherThanFloats(gained.stream());
  }

  /** Fills a new row of the destination. What it gains starts with default values. */
  void fill(int fromRow, int toRow) {
    if (resizes != from.resizes + to.resizes) {
      findArrays();
    }
    if (floatsKept != null && floatsFilled != null) {
      floatsKept.copy(fromRow, floatsFilled, toRow);
    }
    if (floatsGained != null) {
      floatsGained.zero(toRow);
    }
    for (ColumnStore column : othersKept) {
      column.copy(from.number, fromRow, to.number, toRow);
    }
    for (ColumnStore column : othersGained) {
      column.reset(to.number, toRow);
    }
  }

  private void findArrays() {
    resizes = from.resizes + to.resizes;
    floatsKept = FloatColumns.of(from.number, kept.stream());
    floatsFilled = FloatColumns.of(to.number, kept.stream());
    floatsGained = FloatColumns.of(to.number, gained.stream());
  }

  /** Gives a filled row its change stamps. */
  void stamp(int toRow) {
    for (DataStore store : to.stores) {
      if (store.isIn(from)) {
        store.inheritStamps(from.number, to.number);
      } else {
        store.stampAdded(to.number, toRow, toRow + 1);
      }
    }
  }
}
