package dev.orrery.managers.internal.tables;

import dev.orrery.managers.spi.DataAccess;
import dev.orrery.world.spi.FaultPort;
import dev.orrery.world.spi.GuardPort;
import dev.orrery.world.spi.Ids;
import dev.orrery.world.spi.ObjectPort;
import java.util.Arrays;
import java.util.List;
import java.util.NoSuchElementException;
import org.jspecify.annotations.Nullable;

/** The columns of one data component type in one world, with its change stamps. */
public final class DataStore extends DataAccess implements ChangeSource {
  /** The hooks of the type. They report what they throw to the world, for the caller to throw. */
  public interface Listener {
    /** Calls {@code onAdd} of the hooks that have not had it for this object yet. */
    void added(long id);

    void changed(long id);

    /** Calls {@code onRemove} of the hooks that had {@code onAdd}. */
    void removing(long id);

    /** Whether some hook has had {@code onAdd} for the object, and no {@code onRemove} since. */
    boolean hasHadOnAdd(long id);
  }

  public final Class<?> type;
  public final Group group;
  final int index;

  /** The record's fields, then for a type with ticks by row the changed and the added stamps. */
  final ColumnStore[] columns;

  private final DataTables dataTables;
  private final GuardPort guard;
  private final FaultPort faults;
  private final ObjectPort objects;
  final int fields;
  private final boolean ticksByRow;
  private boolean[] inTable = {};

  // The same arrays as in the columns. Having them here saves one memory load.
  private final Object[][] byField;

  // The latest stamps of any row, by table.
  long[] changedAt = {};
  long[] addedAt = {};
  // By table, the transitions that single objects have taken to gain this type, or to lose it.
  private @Nullable Transition[] adding = {};
  private @Nullable Transition[] removing = {};

  private int stagingCapacity;
  private boolean watched;
  private boolean addedRow;
  @Nullable RemovalLog removals;
  @Nullable Listener listener;

  public DataStore(Group group, Class<?> type, List<Class<?>> fieldTypes, boolean ticksByRow) {
    this.group = group;
    this.dataTables = group.dataTables;
    this.guard = dataTables.guard;
    this.faults = dataTables.faults;
    this.objects = dataTables.objects;
    this.type = type;
    this.fields = fieldTypes.size();
    this.ticksByRow = ticksByRow;
    this.index = group.stores.size();
    this.columns = new ColumnStore[fields + (ticksByRow ? 2 : 0)];
    Arrays.setAll(columns, i -> new ColumnStore(i < fields ? fieldTypes.get(i) : long.class));
    this.byField = new Object[columns.length][];
    reserve(Group.STAGING);
    group.stores.add(this);
  }

  public static long place(int table, int row) {
    return (long) table << Ids.INDEX_BITS | row;
  }

  public void listen(Listener hooks) {
    listener = hooks;
    dataTables.addHooked(this);
  }

  public boolean hasHooks() {
    return listener != null;
  }

  /** Whether removing or adding this type has to visit each object. */
  public boolean isObserved() {
    return listener != null || removals != null || dataTables.isWatched();
  }

  public boolean isIn(Table table) {
    return table.number < inTable.length && inTable[table.number];
  }

  @Override
  public long find(long id) {
    long place = group.guessPlace(id);
    return isHere(place) ? place : findPending(id);
  }

  /** One comparison rules out a stale id too, whose table number is too high. */
  private boolean isHere(long guess) {
    long table = guess >>> Ids.INDEX_BITS;
    boolean[] known = inTable;
    return table < known.length && known[(int) table];
  }

  private long findPending(long id) {
    long place = group.placeOf(id);
    return table(place) == Group.PENDING ? group.pending.find(row(place), this) : NOWHERE;
  }

  @Override
  public long require(long id) {
    // Not by find(), whose result would need a second test on the fast path.
    long place = group.guessPlace(id);
    if (!isHere(place) && (place = findPending(id)) < 0) {
      throw missing(id);
    }
    return place;
  }

  private NoSuchElementException missing(long id) {
    return new NoSuchElementException(
        "Object %s has no %s, or is destroyed. Check has(id) first, or use get(id), which returns"
                .formatted(objects.describe(id), type.getName())
            + " null.");
  }

  @Override
  public Object[] arrays(int field) {
    return byField[field];
  }

  /** The array that holds a field at a place. */
  public Object array(int field, long place) {
    return byField[field][table(place)];
  }

  @Override
  public long findForWrite(long id) {
    guard.checkWrite("set a data component");
    return find(id);
  }

  @Override
  public void written(long id, long place) {
    if (watched) {
      stampChanged(table(place), row(place), row(place) + 1);
    }
    if (listener != null) {
      callChangeHooks(listener, id);
    }
  }

  private void callChangeHooks(Listener hooks, long id) {
    dataTables.steps.runSerially(
        () -> {
          int mark = faults.mark();
          hooks.changed(id);
          faults.throwSince(mark);
        });
  }

  @Override
  public long beginAdd(long id) {
    dataTables.checkStructural("add a data component");
    long place = group.placeOf(id);
    Transition known = Transition.at(adding, place);
    if (known == null
        || !dataTables.canMoveRows()
        || dataTables.isWatched()
        || (place == 0 && !objects.isActive(id))) {
      return beginAddSlowPath(id);
    }
    addedRow = true;
    return group.move(id, row(place), known);
  }

  private long beginAddSlowPath(long id) {
    objects.checkAlive(id, "add a data component");
    Table table = group.tableFor(id);
    addedRow = !isIn(table);
    if (addedRow) {
      Transition transition = group.toggle(table, this);
      adding = transition.addTo(adding);
      group.move(id, transition.to);
      noteChange(id, true);
    }
    return find(id);
  }

  @Override
  public void added(long id, long place) {
    if (!addedRow) {
      written(id, place);
    } else if (listener != null || dataTables.isWatched()) {
      int mark = faults.mark();
      callAddHooks(id);
      dataTables.changes.notifyListenersReporting();
      faults.throwSince(mark);
    }
  }

  /** Tells those who read the world's changes that an object has gained this type, or lost it. */
  public void noteChange(long id, boolean added) {
    if (dataTables.isWatched() && objects.isAlive(id)) {
      dataTables.changes.dataChanged(id, type, added);
    }
  }

  /** Returns whether the object had this component. */
  public boolean remove(long id) {
    dataTables.checkStructural("remove a data component");
    long place = group.placeOf(id);
    Transition known = Transition.at(removing, place);
    if (known == null || isObserved() || !dataTables.canMoveRows()) {
      return removeSlowPath(id);
    }
    group.move(id, row(place), known);
    return true;
  }

  private boolean removeSlowPath(long id) {
    if (find(id) < 0) {
      return false;
    }
    if (listener == null) {
      removeWithoutHooks(id);
      dataTables.changes.notifyListeners();
      return true;
    }
    int mark = faults.mark();
    listener.removing(id);
    // A hook may have removed it, or removed it and added it again.
    if (listener.hasHadOnAdd(id)) {
      listener.added(id);
    } else if (find(id) >= 0) {
      removeWithoutHooks(id);
    }
    dataTables.changes.notifyListenersReporting();
    faults.throwSince(mark);
    return true;
  }

  private void removeWithoutHooks(long id) {
    Transition transition = group.toggle(group.tableFor(id), this);
    removing = transition.addTo(removing);
    group.move(id, transition.to);
    if (removals != null) {
      removals.stamp(id, dataTables.tick);
    }
    noteChange(id, false);
  }

  /**
   * Calls the hooks that have not had {@code onAdd} for the object; the caller throws what they
   * report.
   */
  public void callAddHooks(long id) {
    if (listener != null) {
      listener.added(id);
    }
  }

  void callRemoveHooks(long id) {
    if (listener != null && find(id) >= 0) {
      listener.removing(id);
    }
  }

  void join(int table) {
    reserve(table);
    inTable[table] = true;
  }

  private void reserve(int table) {
    if (table >= inTable.length) {
      inTable = Arrays.copyOf(inTable, 2 * table);
      changedAt = Arrays.copyOf(changedAt, inTable.length);
      addedAt = Arrays.copyOf(addedAt, inTable.length);
      for (int i = 0; i < columns.length; i++) {
        columns[i].byTable = Arrays.copyOf(columns[i].byTable, inTable.length);
        byField[i] = columns[i].byTable;
      }
    }
  }

  void reserveStaging(int row, int capacity) {
    if (row >= stagingCapacity) {
      for (ColumnStore column : columns) {
        column.resize(Group.STAGING, stagingCapacity, capacity);
      }
      stagingCapacity = capacity;
    }
  }

  void releaseStaging(int rows) {
    for (int i = 0; stagingCapacity > 0 && i < fields; i++) {
      if (columns[i].holdsReferences) {
        columns[i].reset(Group.STAGING, 0, Math.min(rows, stagingCapacity));
      }
    }
  }

  void copy(int fromTable, int fromRow, int toTable, int toRow) {
    for (ColumnStore column : columns) {
      column.copy(fromTable, fromRow, toTable, toRow);
    }
    inheritStamps(fromTable, toTable);
  }

  void copyAll(Table from, int toTable, int toRow) {
    for (ColumnStore column : columns) {
      System.arraycopy(column.byTable[from.number], 0, column.byTable[toTable], toRow, from.size);
    }
    inheritStamps(from.number, toTable);
  }

  void inheritStamps(int from, int to) {
    if (watched) {
      changedAt[to] = Math.max(changedAt[to], changedAt[from]);
      addedAt[to] = Math.max(addedAt[to], addedAt[from]);
    }
  }

  /** Resets a row for a newly added component. */
  void reset(int table, int row) {
    for (ColumnStore column : columns) {
      column.reset(table, row);
    }
    stampAdded(table, row, row + 1);
  }

  void reset(int table, int from, int to) {
    for (ColumnStore column : columns) {
      column.reset(table, from, to);
    }
    stampAdded(table, from, to);
  }

  void stampAdded(long id) {
    long place = find(id);
    stampAdded(table(place), row(place), row(place) + 1);
  }

  void stampAdded(int table, int from, int to) {
    if (watched) {
      stampChanged(table, from, to);
      addedAt[table] = dataTables.tick;
      if (ticksByRow) {
        Arrays.fill((long[]) columns[fields + 1].byTable[table], from, to, dataTables.tick);
      }
    }
  }

  /** Safe from ASYNC batches: they write their own rows, and all the same value to the table. */
  public void stampChanged(int table, int from, int to) {
    if (watched) {
      changedAt[table] = dataTables.tick;
      if (ticksByRow) {
        Arrays.fill((long[]) columns[fields].byTable[table], from, to, dataTables.tick);
      }
    }
  }

  public boolean hasTicksByRow() {
    return ticksByRow;
  }

  /** Whether any row of a table may have been added, or else changed, since the tick. */
  public boolean touchedSince(Table table, boolean added, long tick) {
    return (added ? addedAt : changedAt)[table.number] >= tick;
  }

  @Override
  public boolean touchedSince(long id, boolean added, long tick) {
    long place = find(id);
    if (place < 0) {
      return false;
    }
    if (ticksByRow) {
      return ((long[]) array(added ? fields + 1 : fields, place))[row(place)] >= tick;
    }
    return (added ? addedAt : changedAt)[table(place)] >= tick;
  }

  @Override
  public void watch() {
    watched = true;
    group.watched = true;
  }

  @Override
  public RemovalLog removals() {
    if (removals == null) {
      removals = dataTables.newRemovalLog();
    }
    return removals;
  }
}
