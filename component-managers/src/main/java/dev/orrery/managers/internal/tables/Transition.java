package dev.orrery.managers.internal.tables;

import dev.orrery.managers.spi.DataAccess;
import java.util.Arrays;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** How a row goes from one table to another: which columns it keeps, gains and drops. */
final class Transition {
  final Table from;
  final Table to;

  private @Nullable RowMover kept;
  private @Nullable RowMover gained;
  private @Nullable RowMover dropped;

  // The sum of the two tables' resizes when the row movers were made.
  private int resizes;

  Transition(Table from, Table to) {
    this.from = from;
    this.to = to;
  }

  /** The transition from a place's table, in an array by table; null if there is none. */
  static @Nullable Transition at(@Nullable Transition[] byTable, long place) {
    int table = DataAccess.table(place);
    return table < byTable.length ? byTable[table] : null;
  }

  /** Stores this in an array by table, which is returned, grown if necessary. */
  @Nullable Transition[] addTo(@Nullable Transition[] byTable) {
    @Nullable Transition[] all =
        from.number < byTable.length ? byTable : Arrays.copyOf(byTable, from.number + 1);
    all[from.number] = this;
    return all;
  }

  /**
   * Moves a row's values to a new row of the destination, and the last row's into their place. What
   * it gains starts with default values.
   */
  void move(int row, int last, int toRow) {
    if (resizes != from.resizes + to.resizes) {
      makeRowMovers();
    }
    if (kept != null) {
      kept.move(row, last, toRow);
    }
    if (gained != null) {
      gained.reset(toRow);
    }
    if (dropped != null) {
      dropped.remove(row, last);
    }
  }

  private void makeRowMovers() {
    resizes = from.resizes + to.resizes;
    kept = RowMover.of(to.columns.stream().filter(from.columns::contains).toList(), from, to);
    gained = RowMover.of(without(to.columns, from.columns), to, to);
    dropped = RowMover.of(without(from.columns, to.columns), from, from);
  }

  private static List<ColumnStore> without(List<ColumnStore> all, List<ColumnStore> some) {
    return all.stream().filter(column -> !some.contains(column)).toList();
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
