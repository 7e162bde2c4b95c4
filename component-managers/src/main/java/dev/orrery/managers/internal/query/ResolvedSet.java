package dev.orrery.managers.internal.query;

import dev.orrery.managers.Chunk;
import dev.orrery.managers.ComponentSet;
import dev.orrery.managers.internal.tables.DataStore;
import dev.orrery.managers.internal.tables.DataTables;
import dev.orrery.managers.internal.tables.Group;
import dev.orrery.managers.internal.tables.Table;
import dev.orrery.managers.spi.DataAccess;
import dev.orrery.world.Component;
import dev.orrery.world.GameObject;
import dev.orrery.world.Tag;
import dev.orrery.world.spi.FaultPort;
import dev.orrery.world.spi.ObjectPort;
import java.lang.reflect.Modifier;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import java.util.function.LongConsumer;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** A {@link ComponentSet} in one world: its stores by group, and the table that spawns go to. */
public final class ResolvedSet {
  /** The set's data types in one group. */
  private static final class Part {
    final Group group;
    final DataStore[] stores;
    private @Nullable Table spawnTable;

    Part(Group group, List<DataStore> stores) {
      this.group = group;
      this.stores = stores.toArray(DataStore[]::new);
    }

    void append(long id) {
      group.append(id, spawnTable());
    }

    Table spawnTable() {
      if (spawnTable == null) {
        spawnTable = group.with(group.table(0), stores, true);
      }
      return spawnTable;
    }
  }

  public final ComponentSet set;

  private final QueryContext context;
  private final ObjectPort objects;
  private final FaultPort faults;
  private final DataTables tables;
  private final boolean empty;
  private final Part[] parts;
  private final DataStore[] stores;
  private final Class<?>[] classes;
  private final Tag[] tags;

  /** Whether putting rows in tables is all there is to adding this set. */
  private final boolean rowsOnly;

  /** The one part, if the set is {@link #rowsOnly} and has just one; else null. */
  private final @Nullable Part onlyPart;

  public ResolvedSet(QueryContext context, ComponentSet set, List<Object> members) {
    this.context = context;
    this.objects = context.objects;
    this.faults = context.tables.faults;
    this.tables = context.tables;
    this.empty = members.isEmpty();
    this.set = set;
    List<Class<?>> types =
        members.stream().filter(Class.class::isInstance).<Class<?>>map(m -> (Class<?>) m).toList();
    stores =
        types.stream()
            .filter(Class::isRecord)
            .map(type -> context.types.dataStore(type))
            .toArray(DataStore[]::new);
    // Those that require nothing come first, since they may be what the others require.
    classes =
        types.stream()
            .filter(type -> !type.isRecord())
            .sorted(Comparator.comparing(type -> !context.requirements.requiredBy(type).isEmpty()))
            .toArray(Class<?>[]::new);
    tags = members.stream().filter(Tag.class::isInstance).toArray(Tag[]::new);
    Map<Group, List<DataStore>> byGroup = new LinkedHashMap<>();
    for (DataStore store : stores) {
      byGroup.computeIfAbsent(store.group, group -> new ArrayList<>()).add(store);
    }
    parts =
        byGroup.entrySet().stream()
            .map(e -> new Part(e.getKey(), e.getValue()))
            .toArray(Part[]::new);
    rowsOnly =
        classes.length == 0 && tags.length == 0 && Stream.of(stores).noneMatch(DataStore::hasHooks);
    onlyPart = rowsOnly && parts.length == 1 ? parts[0] : null;
  }

  public long spawn() {
    if (onlyPart == null || tables.isWatched()) {
      return spawnSlowPath();
    }
    long id = objects.create();
    onlyPart.append(id);
    return id;
  }

  private long spawnSlowPath() {
    checkAddable();
    long id = objects.create();
    for (Part part : parts) {
      part.append(id);
    }
    noteSpawned(id);
    if (!isRowsOnly()) {
      finishAdding(id);
    }
    return id;
  }

  /** The order of the set as given decides which group the initializer gets. */
  public long[] spawn(List<Object> asGiven, int count, Consumer<Chunk> initializer) {
    checkAddable();
    long[] ids = new long[count];
    objects.create(ids);
    ChunkRows chunk = null;
    for (Part part : parts) {
      long first = part.group.append(ids, part.spawnTable());
      if (count > 0 && part.group == firstGroup(asGiven)) {
        chunk = context.newChunk(part.stores);
        chunk.open(part.spawnTable(), DataAccess.table(first), ids, DataAccess.row(first));
        chunk.select(DataAccess.row(first), DataAccess.row(first) + count);
      }
    }
    for (int i = 0; tables.isWatched() && i < count; i++) {
      noteSpawned(ids[i]);
    }
    try {
      if (chunk != null) {
        initialize(chunk, initializer);
      }
    } finally {
      if (!isRowsOnly()) {
        asOneChange(() -> forEach(ids, count, this::finishAdding));
      }
    }
    return ids;
  }

  private void noteSpawned(long id) {
    for (DataStore store : stores) {
      store.noteChange(id, true);
    }
  }

  private boolean isRowsOnly() {
    return rowsOnly && !tables.isWatched();
  }

  private @Nullable Group firstGroup(List<Object> asGiven) {
    for (Object member : asGiven) {
      if (member instanceof Class<?> type && type.isRecord()) {
        return context.types.dataStore(type).group;
      }
    }
    return null;
  }

  private void initialize(ChunkRows chunk, Consumer<Chunk> initializer) {
    tables.lock();
    tables.setInitializing(true);
    try {
      initializer.accept(chunk.handle);
    } finally {
      chunk.close();
      tables.setInitializing(false);
      tables.unlock();
    }
  }

  public boolean isOn(long id) {
    for (DataStore store : stores) {
      if (store.find(id) < 0) {
        return false;
      }
    }
    for (Tag tag : tags) {
      if (!objects.hasTag(id, tag)) {
        return false;
      }
    }
    for (Class<?> type : classes) {
      if (context.components.first(id, type) == null) {
        return false;
      }
    }
    return !empty || objects.isAlive(id);
  }

  public void addTo(long id) {
    checkAddable();
    for (int i = 0; tables.isWatched() && i < stores.length; i++) {
      if (stores[i].find(id) < 0) {
        stores[i].noteChange(id, true);
      }
    }
    for (Part part : parts) {
      part.group.move(id, part.group.with(part.group.tableFor(id), part.stores, true));
    }
    if (!isRowsOnly()) {
      finishAdding(id);
    }
  }

  /** Fails before anything has changed if a class has no manager. */
  private void checkAddable() {
    for (Class<?> type : classes) {
      if (!Component.class.isAssignableFrom(type) || Modifier.isAbstract(type.getModifiers())) {
        throw new IllegalArgumentException(
            "Cannot add %s: it is not a concrete component class. Name the class to create."
                .formatted(type.getName()));
      }
      context.types.managedClass(type);
    }
  }

  /** Hooks come last, so that they see the whole set. */
  private void finishAdding(long id) {
    for (Tag tag : tags) {
      objects.setTag(id, tag, true);
    }
    int mark = faults.mark();
    try {
      for (Class<?> type : classes) {
        GameObject object = objects.instance(id);
        if (object.get(type) == null) {
          object.add(type.asSubclass(Component.class));
        }
      }
    } finally {
      for (DataStore store : stores) {
        store.callAddHooks(id);
      }
      tables.changes.notifyListenersReporting();
      faults.throwSince(mark);
    }
  }

  public void removeFrom(long id) {
    if (tables.isWatched()) {
      asOneChange(() -> removeMembers(id));
    } else {
      removeMembers(id);
    }
  }

  /** Runs several changes, so that query listeners see only the final result. */
  private void asOneChange(Runnable steps) {
    int mark = faults.mark();
    tables.changes.hold();
    try {
      steps.run();
    } finally {
      tables.changes.release();
      tables.changes.notifyListenersReporting();
      faults.throwSince(mark);
    }
  }

  private void removeMembers(long id) {
    for (Class<?> type : classes) {
      if (context.components.first(id, type) != null) {
        objects.instance(id).components(type).forEach(each -> ((Component) each).destroy());
      }
    }
    for (DataStore store : stores) {
      store.remove(id);
    }
    for (Tag tag : tags) {
      objects.setTag(id, tag, false);
    }
  }

  public void change(long[] ids, int count, boolean add) {
    forEach(ids, count, add ? this::addTo : this::removeFrom);
  }

  public void change(QueryPlan query, boolean add) {
    if (onlyPart == null
        || !query.isWholeTablesOf(onlyPart.group)
        || tables.isLocked()
        || isObserved()) {
      query.withIds((ids, count) -> change(ids, count, add));
      return;
    }
    List<Table> tables = query.tables();
    for (int i = 0; i < tables.size(); i++) {
      Table table = tables.get(i);
      if (table.size() > 0) {
        onlyPart.group.moveAll(table, onlyPart.group.with(table, onlyPart.stores, add));
      }
    }
  }

  private boolean isObserved() {
    for (DataStore store : stores) {
      if (store.isObserved()) {
        return true;
      }
    }
    return false;
  }

  /** Goes on after a failure, so that one bad hook does not leave a batch half done. */
  private void forEach(long[] ids, int count, LongConsumer action) {
    int mark = faults.mark();
    for (int i = 0; i < count; i++) {
      try {
        if (objects.isAlive(ids[i])) {
          action.accept(ids[i]);
        }
      } catch (Throwable thrown) {
        faults.report("changing " + set, ids[i], null, thrown);
      }
    }
    faults.throwSince(mark);
  }
}
