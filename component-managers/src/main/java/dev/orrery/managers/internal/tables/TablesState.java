package dev.orrery.managers.internal.tables;

import dev.orrery.managers.spi.state.ColumnValues;
import dev.orrery.managers.spi.state.ManagersImage;
import dev.orrery.managers.spi.state.TableImage;
import dev.orrery.world.spi.Ids;
import dev.orrery.world.spi.state.Buffers;
import java.lang.reflect.Array;
import java.util.Arrays;
import java.util.BitSet;
import java.util.List;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Captures and restores the rows of a world's data tables, and their change stamps. */
public final class TablesState {
  private static final long[] NO_STAMPS = {};

  private final DataTables data;
  private final HookedRows hooked;

  public TablesState(DataTables data) {
    this.data = data;
    this.hooked = new HookedRows(data);
  }

  public void capture(ManagersImage whole) {
    whole.changeTick = data.tick;
    for (Group group : data.groups) {
      for (int number = 0; number < group.tableCount(); number++) {
        Table table = group.table(number);
        if (!table.isRowless()) {
          capture(table, imageOf(whole, table));
        }
      }
      for (int i = 0; i < group.stores.size(); i++) {
        DataStore store = group.stores.get(i);
        captureRemovals(store.type, store.removals, whole);
      }
    }
  }

  private static void capture(Table table, TableImage image) {
    int rows = table.size;
    image.ids = Buffers.copy(table.ids, rows, image.ids);
    for (int type = 0; type < table.stores.length; type++) {
      DataStore store = table.stores[type];
      image.changedAt[type] = store.changedAt[table.number];
      image.addedAt[type] = store.addedAt[table.number];
      Object[] columns = image.columns[type];
      for (int field = 0; field < columns.length; field++) {
        columns[field] =
            Buffers.copy(store.columns[field].byTable[table.number], rows, columns[field]);
        if (columns[field] instanceof Object[] references) {
          Arrays.fill(
              references, rows, Math.max(rows, Math.min(image.size, references.length)), null);
        }
      }
    }
    image.size = rows;
  }

  public static void captureRemovals(Class<?> type, @Nullable RemovalLog log, ManagersImage image) {
    if (log != null) {
      image.removals.put(type, Buffers.mirror(log.stamps, image.removals.get(type)));
    }
  }

  public static void restoreRemovals(Class<?> type, @Nullable RemovalLog log, ManagersImage image) {
    if (log != null) {
      long[] stamps = image.removals.getOrDefault(type, NO_STAMPS);
      Arrays.fill(log.stamps, 0);
      log.stamps = Buffers.copy(stamps, stamps.length, log.stamps);
      // It only lets readers skip the log, so it need not be exact.
      log.latest = image.changeTick;
    }
  }

  /** The image of the table that has these types, which must be of one group. */
  public TableImage imageOf(ManagersImage whole, List<DataStore> stores, boolean active) {
    BitSet types = new BitSet();
    stores.forEach(store -> types.set(store.index));
    return imageOf(whole, stores.get(0).group.table(types, active));
  }

  private static TableImage imageOf(ManagersImage whole, Table table) {
    TableImage image = whole.byTable.get(table);
    if (image == null) {
      List<Class<?>> types = Stream.of(table.stores).<Class<?>>map(store -> store.type).toList();
      Object[][] columns =
          Stream.of(table.stores).map(TablesState::emptyColumns).toArray(Object[][]::new);
      image = new TableImage(table, table.active, types, columns);
      whole.byTable.put(table, image);
      whole.tables.add(image);
    }
    return image;
  }

  private static Object[] emptyColumns(DataStore store) {
    return Stream.of(store.columns)
        .map(column -> Array.newInstance(column.elementType, 0))
        .toArray();
  }

  /** Removes the hooked data that the image lacks. Returns whether there was any. */
  public boolean close(ManagersImage image) {
    return hooked.removeUnwanted(image);
  }

  public void overwrite(ManagersImage whole, ColumnValues values) {
    hooked.noteChanges(whole, values);
    // Never lowered: queries that are not part of the simulation have read up to here.
    data.tick = Math.max(data.tick, whole.changeTick);
    for (Group group : data.groups) {
      // An object may go from any table to any other, so all old places are forgotten first.
      boolean moved = false;
      for (int number = 0; number < group.tableCount(); number++) {
        Table table = group.table(number);
        moved |= forgetMovedRows(group, table, whole.byTable.get(table));
      }
      for (int number = 0; number < group.tableCount(); number++) {
        Table table = group.table(number);
        TableImage image = whole.byTable.get(table);
        if (moved) {
          restoreIds(group, table, image);
        }
        restoreValues(table, image, values);
      }
      for (int i = 0; i < group.stores.size(); i++) {
        DataStore store = group.stores.get(i);
        restoreRemovals(store.type, store.removals, whole);
      }
    }
  }

  /** Returns whether the table's ids differ from the image's. */
  private static boolean forgetMovedRows(Group group, Table table, @Nullable TableImage image) {
    int rows = image == null ? 0 : image.size;
    long[] ids = image == null ? NO_STAMPS : image.ids;
    int first = Arrays.mismatch(table.ids, 0, table.size, ids, 0, rows);
    for (int row = first; first >= 0 && row < table.size; row++) {
      if (row >= rows || table.ids[row] != ids[row]) {
        group.locations[Ids.index(table.ids[row])] = 0;
      }
    }
    return first >= 0;
  }

  private static void restoreIds(Group group, Table table, @Nullable TableImage image) {
    if (image == null) {
      table.truncate(0);
      return;
    }
    int before = Math.min(table.size, image.size);
    table.truncate(before);
    table.reserve(image.size - before);
    table.size = image.size;
    int first = Arrays.mismatch(table.ids, 0, before, image.ids, 0, image.size);
    for (int row = first; first >= 0 && row < image.size; row++) {
      long id = image.ids[row];
      if (row >= before || table.ids[row] != id) {
        table.ids[row] = id;
        group.place(id, table.number, row);
      }
    }
  }

  private static void restoreValues(Table table, @Nullable TableImage image, ColumnValues values) {
    for (int type = 0; type < table.stores.length; type++) {
      DataStore store = table.stores[type];
      store.changedAt[table.number] = image == null ? 0 : image.changedAt[type];
      store.addedAt[table.number] = image == null ? 0 : image.addedAt[type];
      for (int field = 0; image != null && field < store.columns.length; field++) {
        Object column = store.columns[field].byTable[table.number];
        System.arraycopy(image.columns[type][field], 0, column, 0, image.size);
        if (column instanceof Object[] references) {
          values.toLive(store.type, field, references, image.size);
        }
      }
    }
  }

  /** Calls the hooks for the data that was added or changed. Returns whether there was any. */
  public boolean open(boolean withChanges) {
    return hooked.callHooks(withChanges);
  }
}
