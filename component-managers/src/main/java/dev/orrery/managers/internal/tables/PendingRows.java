package dev.orrery.managers.internal.tables;

import dev.orrery.managers.spi.DataAccess;
import dev.orrery.world.spi.Ids;
import java.util.Arrays;

/**
 * The structural changes that wait for the outermost chunk loop to end.
 *
 * <p>A changed object keeps its old row, the home row, so a loop's writes and writes by id go to
 * the same place. Values of types that the home table lacks wait in the staging arrays, at the
 * entry's number.
 */
final class PendingRows {
  // Marks a row that has been left, since no object has this id.
  private static final long HOLE = 0;

  private final Group group;
  private long[] ids = {};
  private int[] homeTable = {};
  private int[] homeRow = {};
  private int[] targetTable = {};
  private int size;

  PendingRows(Group group) {
    this.group = group;
  }

  int size() {
    return size;
  }

  long id(int entry) {
    return ids[entry];
  }

  Table target(int entry) {
    return group.table(targetTable[entry]);
  }

  /** Where an entry's values of one type are. */
  long find(int entry, DataStore store) {
    if (!store.isIn(target(entry))) {
      return DataAccess.NOWHERE;
    }
    return store.isIn(group.table(homeTable[entry]))
        ? DataStore.place(homeTable[entry], homeRow[entry])
        : DataStore.place(Group.STAGING, entry);
  }

  void retarget(long id, Table to) {
    long place = group.placeOf(id);
    int entry = DataAccess.table(place) == Group.PENDING ? DataAccess.row(place) : add(id, place);
    Table before = target(entry);
    targetTable[entry] = to.number;
    for (DataStore store : to.stores) {
      if (!store.isIn(before)) {
        store.reserveStaging(entry, ids.length);
        long cell = find(entry, store);
        store.reset(DataAccess.table(cell), DataAccess.row(cell));
      }
    }
  }

  private int add(long id, long place) {
    if (size == ids.length) {
      int capacity = Math.max(16, 2 * size);
      ids = Arrays.copyOf(ids, capacity);
      homeTable = Arrays.copyOf(homeTable, capacity);
      homeRow = Arrays.copyOf(homeRow, capacity);
      targetTable = Arrays.copyOf(targetTable, capacity);
    }
    ids[size] = id;
    homeTable[size] = DataAccess.table(place);
    homeRow[size] = DataAccess.row(place);
    targetTable[size] = homeTable[size];
    group.place(id, Group.PENDING, size);
    return size++;
  }

  /** All rows are copied before any hole is filled, so that no waiting home row moves. */
  void apply() {
    if (size == 0) {
      return;
    }
    for (int entry = 0; entry < size; entry++) {
      copyToTarget(entry);
    }
    for (int entry = 0; entry < size; entry++) {
      fillHole(group.table(homeTable[entry]), homeRow[entry]);
    }
    for (int i = 0; i < group.stores.size(); i++) {
      group.stores.get(i).releaseStaging(size);
    }
    size = 0;
  }

  private void copyToTarget(int entry) {
    long id = ids[entry];
    Table home = group.table(homeTable[entry]);
    Table to = target(entry);
    if (to.isRowless()) {
      // If the object was destroyed, its index may be another's by now.
      if (group.placeOf(id) != 0) {
        group.locations[Ids.index(id)] = 0;
      }
    } else if (to == home) {
      group.place(id, home.number, homeRow[entry]);
      return;
    } else {
      int row = to.append(id);
      for (DataStore store : to.stores) {
        long place = find(entry, store);
        store.copy(DataAccess.table(place), DataAccess.row(place), to.number, row);
      }
      group.place(id, to.number, row);
    }
    if (!home.isRowless()) {
      home.ids[homeRow[entry]] = HOLE;
    }
  }

  private void fillHole(Table table, int row) {
    while (table.size > 0 && table.ids[table.size - 1] == HOLE) {
      table.truncate(table.size - 1);
    }
    if (row < table.size && table.ids[row] == HOLE) {
      group.removeRow(table, row);
    }
  }
}
