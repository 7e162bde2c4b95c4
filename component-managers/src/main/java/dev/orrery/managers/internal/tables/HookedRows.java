package dev.orrery.managers.internal.tables;

import dev.orrery.managers.spi.DataAccess;
import dev.orrery.managers.spi.state.ColumnValues;
import dev.orrery.managers.spi.state.ManagersImage;
import dev.orrery.managers.spi.state.TableImage;
import dev.orrery.world.spi.Ids;
import it.unimi.dsi.fastutil.longs.LongArrayList;
import java.lang.reflect.Array;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** Works out what a restore does to the data types that have hooks, and calls those hooks. */
final class HookedRows {
  private final DataTables data;
  private final LongArrayList ids = new LongArrayList(0);

  // By hooked type, the objects whose value the last overwrite changed.
  private final List<LongArrayList> changed = new ArrayList<>();

  // By object index, where the image has one type: its table's position and its row. Entries are
  // never cleared, so each is checked against the id in that row.
  private long[] places = {};

  HookedRows(DataTables data) {
    this.data = data;
  }

  boolean removeUnwanted(ManagersImage image) {
    boolean any = false;
    for (DataStore store : data.hooked) {
      index(store, image);
      collectIds(store);
      for (int i = ids.size() - 1; i >= 0; i--) {
        long id = ids.getLong(i);
        if (find(store, image, id) == null) {
          any = true;
          try {
            store.remove(id);
          } catch (Throwable thrown) {
            data.faults.report("restoring", id, null, thrown);
          }
        }
      }
    }
    return any;
  }

  /** Called just before the rows are overwritten. */
  void noteChanges(ManagersImage image, ColumnValues values) {
    for (int type = 0; type < data.hooked.length; type++) {
      DataStore store = data.hooked[type];
      if (changed.size() == type) {
        changed.add(new LongArrayList(0));
      }
      changed.get(type).clear();
      index(store, image);
      collectIds(store);
      for (int i = 0; i < ids.size(); i++) {
        long id = ids.getLong(i);
        TableImage table = find(store, image, id);
        if (table != null && !isSame(store, id, table, values)) {
          changed.get(type).add(id);
        }
      }
    }
  }

  boolean callHooks(boolean withChanges) {
    boolean any = false;
    for (int type = 0; type < data.hooked.length; type++) {
      DataStore store = data.hooked[type];
      DataStore.Listener hooks = Objects.requireNonNull(store.listener);
      for (int i = 0; withChanges && i < changed.get(type).size(); i++) {
        hooks.changed(changed.get(type).getLong(i));
        any = true;
      }
      collectIds(store);
      for (int i = 0; i < ids.size(); i++) {
        if (!hooks.hasHadOnAdd(ids.getLong(i))) {
          hooks.added(ids.getLong(i));
          any = true;
        }
      }
    }
    return any;
  }

  /** Lists the objects that have a type now; hooks may move rows while the list is walked. */
  private void collectIds(DataStore store) {
    ids.clear();
    for (int number = 0; number < store.group.tableCount(); number++) {
      Table table = store.group.table(number);
      if (store.isIn(table)) {
        ids.addElements(ids.size(), table.ids, 0, table.size);
      }
    }
  }

  private void index(DataStore store, ManagersImage image) {
    for (int position = 0; position < image.tables.size(); position++) {
      TableImage table = image.tables.get(position);
      int rows = table.types.contains(store.type) ? table.size : 0;
      for (int row = 0; row < rows; row++) {
        int index = Ids.index(table.ids[row]);
        if (index >= places.length) {
          places = Arrays.copyOf(places, 16 + index + index / 2);
        }
        places[index] = DataStore.place(position, row);
      }
    }
  }

  /** The table in which the image has this type for the object, if it does. */
  private @Nullable TableImage find(DataStore store, ManagersImage image, long id) {
    long place = Ids.index(id) < places.length ? places[Ids.index(id)] : 0;
    if (DataAccess.table(place) >= image.tables.size()) {
      return null;
    }
    TableImage table = image.tables.get(DataAccess.table(place));
    int row = DataAccess.row(place);
    return row < table.size && table.ids[row] == id && table.types.contains(store.type)
        ? table
        : null;
  }

  private boolean isSame(DataStore store, long id, TableImage table, ColumnValues values) {
    Object[] captured = table.columns[table.types.indexOf(store.type)];
    int row = DataAccess.row(places[Ids.index(id)]);
    long place = store.find(id);
    for (int field = 0; field < store.fields; field++) {
      Object live = store.array(field, place);
      boolean same =
          live instanceof Object[] references
              ? values.same(
                  store.type,
                  field,
                  ((Object[]) captured[field])[row],
                  references[DataAccess.row(place)])
              : isSame(captured[field], row, live, DataAccess.row(place));
      if (!same) {
        return false;
      }
    }
    return true;
  }

  private static boolean isSame(Object left, int leftRow, Object right, int rightRow) {
    if (left instanceof float[] floats) {
      return Float.compare(floats[leftRow], ((float[]) right)[rightRow]) == 0;
    } else if (left instanceof int[] ints) {
      return ints[leftRow] == ((int[]) right)[rightRow];
    }
    return Array.get(left, leftRow).equals(Array.get(right, rightRow));
  }
}
