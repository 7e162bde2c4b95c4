package dev.orrery.managers.internal.tables;

import dev.orrery.managers.spi.DataAccess;
import dev.orrery.world.spi.Ids;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * The archetype tables of one component group, and where each object's row is. A place is a table
 * number and a row in one long.
 *
 * <p>While a chunk loop is open no row may move, so changes go to {@link PendingRows} instead.
 */
public final class Group {
  /** The table number in the place of an object that has a pending change. */
  static final int PENDING = 2;

  /** The table number under which values wait whose own table cannot take them yet. */
  static final int STAGING = 3;

  private static final int FIRST_TABLE = 4;
  private static final int PLACE_BITS = Long.SIZE - Ids.GENERATION_BITS;
  private static final int LAST_TABLE = (1 << (PLACE_BITS - Ids.INDEX_BITS)) - 1;

  private record Signature(BitSet types, boolean active) {}

  public final String name;
  final DataTables dataTables;
  final List<DataStore> stores = new ArrayList<>();
  final PendingRows pending = new PendingRows(this);

  /** By object index: generation, table and row, so that one load checks an id and finds it. */
  long[] locations = {};

  /** Whether a query asks for changes of some type here, so that rows must be stamped. */
  boolean watched;

  private final Map<Signature, Table> bySignature = new HashMap<>();
  private Table[] tables = new Table[2 * FIRST_TABLE];
  private int tableCount = FIRST_TABLE;

  Group(DataTables dataTables, String name) {
    this.dataTables = dataTables;
    this.name = name;
    for (int number = 0; number < FIRST_TABLE; number++) {
      tables[number] = new Table(number, new BitSet(), number != 1, new DataStore[0]);
    }
    bySignature.put(new Signature(new BitSet(), true), tables[0]);
    bySignature.put(new Signature(new BitSet(), false), tables[1]);
  }

  public int tableCount() {
    return tableCount;
  }

  public Table table(int number) {
    return tables[number];
  }

  /** The object's place, or 0 if the id is stale or the object has nothing here. */
  long placeOf(long id) {
    long guess = guessPlace(id);
    return guess >>> PLACE_BITS == 0 ? guess : 0;
  }

  /**
   * Like {@link #placeOf}, but saves one test: it XORs the stored generation with the id's, so a
   * stale id gives a table number that is too high for any table.
   */
  long guessPlace(long id) {
    int index = Ids.index(id);
    long[] known = locations;
    return index >= 0 && index < known.length && id >>> (32 + Ids.GENERATION_BITS) == 0
        ? known[index] ^ (id >>> 32 << PLACE_BITS)
        : 0;
  }

  /** Notes where an object is, and returns that place. */
  long place(long id, int table, int row) {
    int index = Ids.index(id);
    // Never negative, but in this form the JIT merges the test with the array's bounds check.
    if (index < 0 || index >= locations.length) {
      growLocations(index);
    }
    long place = DataStore.place(table, row);
    locations[index] = (id >>> 32 << PLACE_BITS) | place;
    return place;
  }

  private void growLocations(int index) {
    locations = Arrays.copyOf(locations, Math.max(16, index + 1 + (index >> 1)));
  }

  /** The table that the object is in, or will be in once pending changes are applied. */
  public Table tableFor(long id) {
    long place = placeOf(id);
    if (place == 0) {
      return tables[dataTables.objects.isActive(id) ? 0 : 1];
    }
    int table = DataAccess.table(place);
    return table == PENDING ? pending.target(DataAccess.row(place)) : tables[table];
  }

  /** The transition that adds one type to a table, or removes it. */
  Transition toggle(Table from, DataStore type) {
    @Nullable Transition[] edges = from.toggled;
    Transition known = type.index < edges.length ? edges[type.index] : null;
    return known != null ? known : connect(from, type);
  }

  private Transition connect(Table from, DataStore type) {
    BitSet types = (BitSet) from.types.clone();
    types.flip(type.index);
    if (type.index >= from.toggled.length) {
      from.toggled = Arrays.copyOf(from.toggled, type.index + 1);
    }
    Transition transition = from.transitionTo(table(types, from.active));
    from.toggled[type.index] = transition;
    return transition;
  }

  /** The table that has, or lacks, all of these types and is otherwise like the given one. */
  public Table with(Table from, DataStore[] types, boolean present) {
    Table to = from;
    for (DataStore type : types) {
      if (type.isIn(to) != present) {
        to = toggle(to, type).to;
      }
    }
    return to;
  }

  /** The table of exactly these types, which is made if necessary. */
  public Table table(BitSet types, boolean active) {
    Signature signature = new Signature(types, active);
    Table table = bySignature.get(signature);
    if (table == null) {
      if (tableCount > LAST_TABLE) {
        throw new IllegalStateException(
            ("Group \"%s\" has run out of tables: a group holds at most %d combinations of data"
                    + " components. Move some types to another group, or use tags.")
                .formatted(name, LAST_TABLE - FIRST_TABLE));
      }
      DataStore[] members = types.stream().mapToObj(stores::get).toArray(DataStore[]::new);
      table = new Table(tableCount, types, active, members);
      if (tableCount == tables.length) {
        tables = Arrays.copyOf(tables, 2 * tableCount);
      }
      tables[tableCount++] = table;
      bySignature.put(signature, table);
    }
    return table;
  }

  /** Gives an object the types of another table. What it gains starts with default values. */
  public void move(long id, Table to) {
    if (dataTables.isLocked()) {
      pending.retarget(id, to);
      return;
    }
    long place = placeOf(id);
    Table from = tables[DataAccess.table(place)];
    if (from != to) {
      move(id, DataAccess.row(place), from.transitionTo(to));
    }
  }

  /** Moves an object at once, and returns its new place. A rowless table's row means nothing. */
  long move(long id, int row, Transition transition) {
    Table from = transition.from;
    Table to = transition.to;
    if (to.isRowless()) {
      if (!from.isRowless()) {
        removeRow(from, row);
        locations[Ids.index(id)] = 0;
      }
      return 0;
    }
    int toRow = to.append(id);
    transition.move(row, from.size - 1, toRow);
    if (watched) {
      transition.stamp(toRow);
    }
    if (!from.isRowless()) {
      removeId(from, row);
    }
    return place(id, to.number, toRow);
  }

  /**
   * The table at a place whose row may be moved at once, or null if it has to take the slow path.
   */
  private @Nullable Table movableTable(long place) {
    int table = DataAccess.table(place);
    return table >= FIRST_TABLE && dataTables.canMoveRows() ? tables[table] : null;
  }

  void removeRow(Table table, int row) {
    table.rowMover.remove(row, table.size - 1);
    removeId(table, row);
  }

  private void removeId(Table table, int row) {
    int last = --table.size;
    if (row != last) {
      long id = table.ids[last];
      table.ids[row] = id;
      place(id, table.number, row);
    }
  }

  /** Gives a new object a row with default values. */
  public void append(long id, Table to) {
    if (dataTables.isLocked()) {
      pending.retarget(id, to);
      return;
    }
    int row = to.append(id);
    to.rowMover.reset(row);
    for (int i = 0; watched && i < to.stores.length; i++) {
      to.stores[i].stampAdded(to.number, row, row + 1);
    }
    place(id, to.number, row);
  }

  /** Gives new objects consecutive rows with default values; returns the place of the first. */
  public long append(long[] ids, Table to) {
    if (dataTables.isLocked()) {
      int first = pending.size();
      for (long id : ids) {
        pending.retarget(id, to);
      }
      return DataStore.place(STAGING, first);
    }
    int first = appendIds(ids, ids.length, to);
    for (DataStore store : to.stores) {
      store.reset(to.number, first, to.size);
    }
    return DataStore.place(to.number, first);
  }

  private int appendIds(long[] ids, int count, Table to) {
    to.reserve(count);
    int first = to.size;
    System.arraycopy(ids, 0, to.ids, first, count);
    to.size += count;
    int table = to.number;
    for (int i = 0; i < count; i++) {
      place(ids[i], table, first + i);
    }
    return first;
  }

  /** Moves every row of one table to another, a column at a time. No chunk loop may be open. */
  public void moveAll(Table from, Table to) {
    if (from == to || from.size == 0) {
      return;
    }
    if (to.isRowless()) {
      for (int row = 0; row < from.size; row++) {
        locations[Ids.index(from.ids[row])] = 0;
      }
    } else {
      int first = appendIds(from.ids, from.size, to);
      for (DataStore store : to.stores) {
        if (store.isIn(from)) {
          store.copyAll(from, to.number, first);
        } else {
          store.reset(to.number, first, to.size);
        }
      }
    }
    from.truncate(0);
  }

  void destroyed(long id) {
    long place = placeOf(id);
    if (place != 0) {
      if (dataTables.isLocked()) {
        pending.retarget(id, tables[0]);
      } else {
        removeRow(tables[DataAccess.table(place)], DataAccess.row(place));
      }
      locations[Ids.index(id)] = 0;
    }
  }

  /**
   * Takes the ids last first. Those that are a table's last rows, in order, are removed together.
   */
  void destroyed(long[] ids, int from, int to) {
    int end = to;
    while (end > from) {
      Table table = movableTable(placeOf(ids[end - 1]));
      int run = table == null ? 0 : table.commonTail(ids, from, end);
      if (table == null || run == 0) {
        destroyed(ids[--end]);
        continue;
      }
      for (int i = end - run; i < end; i++) {
        locations[Ids.index(ids[i])] = 0;
      }
      table.truncate(table.size - run);
      end -= run;
    }
  }

  void activeChanged(long id, boolean active) {
    if (placeOf(id) == 0) {
      return;
    }
    Table from = tableFor(id);
    if (from.withOppositeActive == null) {
      from.withOppositeActive = table(from.types, !from.active);
    }
    move(id, from.withOppositeActive);
    if (active) {
      // Readers could not see what happened to it while it was inactive.
      for (DataStore store : from.stores) {
        store.stampAdded(id);
      }
    }
  }
}
