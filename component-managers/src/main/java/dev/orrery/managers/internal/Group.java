package dev.orrery.managers.internal;

import dev.orrery.world.spi.Ids;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * The archetype tables of one component group, and where each object's row is.
 *
 * <p>While a chunk loop is open no row may move, so changes go to {@link PendingRows} instead.
 */
public final class Group {
  /** The table number in the location of an object that has a pending change. */
  static final int PENDING = 2;

  /** The table number under which values wait whose own table cannot take them yet. */
  static final int STAGING = 3;

  private static final int FIRST_TABLE = 4;
  private static final int TABLE_BITS = Long.SIZE - Ids.GENERATION_BITS - Ids.INDEX_BITS;
  private static final int ROW_MASK = (1 << Ids.INDEX_BITS) - 1;
  private static final int TABLE_MASK = (1 << TABLE_BITS) - 1;

  private record Signature(BitSet types, boolean active) {}

  public final String name;
  final DataTables world;
  final List<DataStore> stores = new ArrayList<>();
  final PendingRows pending = new PendingRows(this);

  /** By object index: generation, table and row, so that one load checks an id and finds it. */
  long[] locations = {};

  /** Whether a query asks for changes of some type here, so that rows must be stamped. */
  boolean watched;

  private final Map<Signature, Table> bySignature = new HashMap<>();
  private Table[] tables = new Table[2 * FIRST_TABLE];
  private int tableCount = FIRST_TABLE;

  Group(DataTables world, String name) {
    this.world = world;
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

  /** The object's location, or 0 if the id is stale or the object has nothing here. */
  long locate(long id) {
    int index = Ids.index(id);
    long[] known = locations;
    if (index < 0 || index >= known.length) {
      return 0;
    }
    long location = known[index];
    return location >>> (Ids.INDEX_BITS + TABLE_BITS) == id >>> 32 ? location : 0;
  }

  static int tableOf(long location) {
    return (int) (location >>> Ids.INDEX_BITS) & TABLE_MASK;
  }

  static int rowOf(long location) {
    return (int) location & ROW_MASK;
  }

  void place(long id, int table, int row) {
    int index = Ids.index(id);
    if (index >= locations.length) {
      growLocations(index);
    }
    locations[index] = (id >>> 32 << TABLE_BITS | table) << Ids.INDEX_BITS | row;
  }

  private void growLocations(int index) {
    locations = Arrays.copyOf(locations, Math.max(16, index + 1 + (index >> 1)));
  }

  /** The table that the object is in, or will be in once pending changes are applied. */
  public Table tableFor(long id) {
    long location = locate(id);
    if (location == 0) {
      return tables[world.port.isActive(id) ? 0 : 1];
    }
    int table = tableOf(location);
    return table == PENDING ? pending.target(rowOf(location)) : tables[table];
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

  /** The table of exactly these types, which is made if need be. */
  public Table table(BitSet types, boolean active) {
    Signature signature = new Signature(types, active);
    Table table = bySignature.get(signature);
    if (table == null) {
      if (tableCount > TABLE_MASK) {
        throw new IllegalStateException(
            ("Group \"%s\" has run out of tables: a group holds at most %d combinations of data"
                    + " components. Move some types to another group, or use tags.")
                .formatted(name, TABLE_MASK - FIRST_TABLE));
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
    if (world.isLocked()) {
      pending.retarget(id, to);
      return;
    }
    long location = locate(id);
    Table from = tables[tableOf(location)];
    if (from != to) {
      move(id, rowOf(location), from.transitionTo(to));
    }
  }

  /** Moves an object at once, and returns its new row. A rowless table's row means nothing. */
  int move(long id, int row, Transition transition) {
    Table to = transition.to;
    int toRow = 0;
    if (!to.isRowless()) {
      toRow = to.append(id);
      transition.fill(row, toRow);
      if (watched) {
        transition.stamp(toRow);
      }
      place(id, to.number, toRow);
    } else if (!transition.from.isRowless()) {
      locations[Ids.index(id)] = 0;
    }
    if (!transition.from.isRowless()) {
      removeRow(transition.from, row);
    }
    return toRow;
  }

  /**
   * Like {@link #movableTable}, but for an active object with no row here it is the empty table.
   */
  @Nullable Table tableToAddTo(long id, long location) {
    if (location != 0) {
      return movableTable(location);
    }
    return !world.isLocked() && world.port.isActive(id) ? tables[0] : null;
  }

  /** The table at a location whose row may be moved at once, or null if it needs more care. */
  @Nullable Table movableTable(long location) {
    int table = tableOf(location);
    return table >= FIRST_TABLE && !world.isLocked() && !world.port.isDestroying()
        ? tables[table]
        : null;
  }

  void removeRow(Table table, int row) {
    if (table.removeRow(row)) {
      place(table.ids[row], table.number, row);
    }
  }

  /** Gives a new object a row with default values. */
  public void append(long id, Table to) {
    if (world.isLocked()) {
      pending.retarget(id, to);
      return;
    }
    int row = to.append(id);
    if (to.floats != null) {
      to.floats.zero(row);
    }
    for (ColumnStore column : to.otherColumns) {
      column.reset(to.number, row);
    }
    for (int i = 0; watched && i < to.stores.length; i++) {
      to.stores[i].stampAdded(to.number, row, row + 1);
    }
    place(id, to.number, row);
  }

  /** Gives new objects consecutive rows with default values; returns the place of the first. */
  public long append(long[] ids, Table to) {
    if (world.isLocked()) {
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
    long location = locate(id);
    if (location != 0) {
      if (world.isLocked()) {
        pending.retarget(id, tables[0]);
      } else {
        removeRow(tables[tableOf(location)], rowOf(location));
      }
      locations[Ids.index(id)] = 0;
    }
  }

  /** Takes the ids last first. Those that are a table's last rows, in order, go at one stroke. */
  void destroyed(long[] ids, int from, int to) {
    int end = to;
    while (end > from) {
      Table table = movableTable(locate(ids[end - 1]));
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
    if (locate(id) == 0) {
      return;
    }
    Table from = tableFor(id);
    if (from.twin == null) {
      from.twin = table(from.types, !from.active);
    }
    move(id, from.twin);
    if (active) {
      // Readers could not see what happened to it while it was inactive.
      for (DataStore store : from.stores) {
        store.stampAdded(id);
      }
    }
  }
}
