package dev.orrery.managers;

import dev.orrery.managers.internal.DataStore;
import dev.orrery.managers.internal.Group;
import dev.orrery.managers.internal.Table;
import dev.orrery.managers.spi.DataAccess;
import dev.orrery.world.Component;
import dev.orrery.world.GameObject;
import dev.orrery.world.Tag;
import dev.orrery.world.spi.WorldPort;
import java.lang.reflect.Modifier;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import java.util.function.LongConsumer;
import org.jspecify.annotations.Nullable;

/** A {@link ComponentSet} in one world: its stores by group, and the table that spawns go to. */
final class ResolvedSet {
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

  final ComponentSet set;
  private final Entities entities;
  private final WorldPort port;
  private final Part[] parts;
  private final DataStore[] stores;
  private final Class<?>[] classes;
  private final Tag[] tags;

  /** Whether putting rows in tables is all there is to adding this set. */
  private final boolean plain;

  /** The part of a plain set that has only one; else null. */
  private final @Nullable Part sole;

  ResolvedSet(Entities entities, ComponentSet set) {
    this.entities = entities;
    this.port = entities.port;
    this.set = set;
    List<Class<?>> types =
        set.members.stream()
            .filter(Class.class::isInstance)
            .<Class<?>>map(m -> (Class<?>) m)
            .toList();
    stores =
        types.stream()
            .filter(Class::isRecord)
            .map(type -> entities.dataManager(type).store())
            .toArray(DataStore[]::new);
    classes = types.stream().filter(type -> !type.isRecord()).toArray(Class<?>[]::new);
    tags = set.members.stream().filter(Tag.class::isInstance).toArray(Tag[]::new);
    Map<Group, List<DataStore>> byGroup = new LinkedHashMap<>();
    for (DataStore store : stores) {
      byGroup.computeIfAbsent(store.group, group -> new ArrayList<>()).add(store);
    }
    parts =
        byGroup.entrySet().stream()
            .map(e -> new Part(e.getKey(), e.getValue()))
            .toArray(Part[]::new);
    plain =
        classes.length == 0
            && tags.length == 0
            && types.stream().noneMatch(entities.options::hasHooks);
    sole = plain && parts.length == 1 ? parts[0] : null;
  }

  long spawn() {
    if (sole == null) {
      return spawnWithCare();
    }
    long id = port.createObject();
    sole.append(id);
    return id;
  }

  private long spawnWithCare() {
    checkAddable();
    long id = port.createObject();
    for (Part part : parts) {
      part.append(id);
    }
    if (!plain) {
      finishAdding(id);
    }
    return id;
  }

  /** The order of the set as given decides which group the initializer gets. */
  long[] spawn(ComponentSet asGiven, int count, Consumer<Chunk> initializer) {
    checkAddable();
    long[] ids = new long[count];
    port.createObjects(ids);
    Chunk chunk = null;
    for (Part part : parts) {
      long first = part.group.append(ids, part.spawnTable());
      if (count > 0 && part.group == firstGroup(asGiven)) {
        chunk = new Chunk(port, part.stores);
        chunk.open(part.spawnTable(), DataAccess.table(first), ids, DataAccess.row(first));
        chunk.select(DataAccess.row(first), DataAccess.row(first) + count);
      }
    }
    try {
      if (chunk != null) {
        initialize(chunk, initializer);
      }
    } finally {
      if (!plain) {
        forEach(ids, count, this::finishAdding);
      }
    }
    return ids;
  }

  private @Nullable Group firstGroup(ComponentSet asGiven) {
    for (Object member : asGiven.members) {
      if (member instanceof Class<?> type && type.isRecord()) {
        return entities.dataManager(type).store().group;
      }
    }
    return null;
  }

  private void initialize(Chunk chunk, Consumer<Chunk> initializer) {
    entities.tables.lock();
    entities.tables.setInitializing(true);
    try {
      initializer.accept(chunk);
    } finally {
      chunk.close();
      entities.tables.setInitializing(false);
      entities.tables.unlock();
    }
  }

  boolean isOn(long id) {
    for (DataStore store : stores) {
      if (store.find(id) < 0) {
        return false;
      }
    }
    for (Tag tag : tags) {
      if (!port.hasTag(id, tag)) {
        return false;
      }
    }
    for (Class<?> type : classes) {
      if (port.firstComponent(id) == null || entities.world().require(id).get(type) == null) {
        return false;
      }
    }
    return !set.members.isEmpty() || entities.world().isAlive(id);
  }

  void addTo(long id) {
    checkAddable();
    for (Part part : parts) {
      part.group.move(id, part.group.with(part.group.tableFor(id), part.stores, true));
    }
    if (!plain) {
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
      entities.manager(type.asSubclass(Component.class));
    }
  }

  /** Hooks come last, so that they see the whole set. */
  private void finishAdding(long id) {
    for (Tag tag : tags) {
      port.setTag(id, tag, true);
    }
    int mark = port.mark();
    try {
      for (Class<?> type : classes) {
        GameObject object = entities.world().require(id);
        if (object.get(type) == null) {
          object.add(type.asSubclass(Component.class));
        }
      }
    } finally {
      for (DataStore store : stores) {
        store.announceAddition(id);
      }
      port.throwSince(mark);
    }
  }

  void removeFrom(long id) {
    for (Class<?> type : classes) {
      if (port.firstComponent(id) != null) {
        entities.world().require(id).components(type).forEach(each -> ((Component) each).destroy());
      }
    }
    for (DataStore store : stores) {
      store.remove(id);
    }
    for (Tag tag : tags) {
      port.setTag(id, tag, false);
    }
  }

  void change(long[] ids, int count, boolean add) {
    forEach(ids, count, add ? this::addTo : this::removeFrom);
  }

  void change(QueryPlan query, boolean add) {
    if (sole == null
        || !query.isWholeTablesOf(sole.group)
        || entities.tables.isLocked()
        || isObserved()) {
      query.withIds((ids, count) -> change(ids, count, add));
      return;
    }
    List<Table> tables = query.tables();
    for (int i = 0; i < tables.size(); i++) {
      Table table = tables.get(i);
      if (table.size() > 0) {
        sole.group.moveAll(table, sole.group.with(table, sole.stores, add));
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
    int mark = port.mark();
    for (int i = 0; i < count; i++) {
      try {
        if (entities.world().isAlive(ids[i])) {
          action.accept(ids[i]);
        }
      } catch (RuntimeException thrown) {
        port.report("changing " + set, ids[i], null, thrown);
      }
    }
    port.throwSince(mark);
  }
}
