package dev.orrery.managers;

import com.google.inject.Inject;
import dev.orrery.managers.internal.DataTables;
import dev.orrery.world.Component;
import dev.orrery.world.GameObject;
import dev.orrery.world.Schedule;
import dev.orrery.world.WorldModule;
import dev.orrery.world.spi.WorldPort;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/**
 * Works on objects by id and in bulk: spawns them, changes their components, and makes queries.
 * These are the same objects as {@link GameObject}s, but none gets an instance until one is asked
 * for. Inject it, or call {@code world.module(Entities.class)}.
 *
 * <pre>{@code
 * long[] sparks = entities.spawn(POSITION.and(VELOCITY), 500);
 * Query moving = entities.query(POSITION.and(VELOCITY)).without(FROZEN);
 * entities.add(moving, FROZEN);
 * entities.destroy(sparks);
 * }</pre>
 */
public final class Entities extends WorldModule {
  final WorldPort port;
  final TypeOptions options;
  final DataTables tables;
  final List<ComponentStore<?>> classStores = new ArrayList<>();

  /** The queries for changes that have been used, each with its own cursor. */
  final List<QueryPlan> readers = new ArrayList<>();

  /** The queries for changes that every run makes alike, and whose cursors can so be saved. */
  final List<Query> earlyQueries = new ArrayList<>();

  private final Map<Class<?>, DataManager<?>> dataManagers = new LinkedHashMap<>();
  private final Map<Class<?>, List<?>> hooks = new HashMap<>();
  private final Map<ComponentSet, ResolvedSet> resolved = new ConcurrentHashMap<>();
  private final List<Runnable> untilInitialized = new ArrayList<>();
  private boolean initialized;
  private @Nullable ResolvedSet lastResolved;

  @Inject
  Entities(WorldPort port, TypeOptions options) {
    this.port = port;
    this.options = options;
    this.tables = new DataTables(port);
    port.observe(tables);
  }

  @Override
  protected void initialize(Schedule schedule) {
    initialized = true;
    untilInitialized.forEach(Runnable::run);
    untilInitialized.clear();
  }

  /** Creates an object that has the set's members, with default values, and returns its id. */
  public long spawn(ComponentSet set) {
    tables.checkStructural("spawn an object");
    return resolve(set).spawn();
  }

  /** Creates many objects at once. */
  public long[] spawn(ComponentSet set, int count) {
    return spawn(set, count, chunk -> {});
  }

  /**
   * Creates many objects, and lets the initializer fill their rows before any hook hears of them.
   * Its chunk has the set's data types that are in the same group as the first.
   */
  public long[] spawn(ComponentSet set, int count, Consumer<Chunk> initializer) {
    tables.checkStructural("spawn objects");
    if (count < 0) {
      throw new IllegalArgumentException(
          "Cannot spawn " + count + " objects with " + set + ". Pass a count of 0 or more.");
    }
    return resolve(set).spawn(set, count, initializer);
  }

  /** Destroys an object as {@link GameObject#destroy} does. A stale id does nothing. */
  public void destroy(long id) {
    port.destroyObject(id);
  }

  /** Destroys these objects, the last first. Stale ids are skipped. */
  public void destroy(long[] ids) {
    port.destroyObjects(ids, ids.length);
  }

  /** Destroys every object that matches. */
  public void destroy(Query query) {
    port.checkChange("destroy objects");
    query.planIn(this).withIds(port::destroyObjects);
  }

  /** Whether the object exists and has every member of the set, active or not. */
  public boolean has(long id, ComponentSet set) {
    return resolve(set).isOn(id);
  }

  /** Gives a live object the members that it lacks, with default values. */
  public void add(long id, ComponentSet set) {
    tables.checkStructural("add components");
    port.checkAlive(id, "add components");
    resolve(set).addTo(id);
  }

  /** Like {@link #add(long, ComponentSet)} for each object. All must be alive, or none changes. */
  public void add(long[] ids, ComponentSet set) {
    tables.checkStructural("add components");
    for (long id : ids) {
      port.checkAlive(id, "add components");
    }
    resolve(set).change(ids, ids.length, true);
  }

  /** Adds to every object that matches; whole tables at a time where it can. */
  public void add(Query query, ComponentSet set) {
    tables.checkStructural("add components");
    resolve(set).change(query.planIn(this), true);
  }

  /** Takes the set's members off an object. A stale id or a missing member is no error. */
  public void remove(long id, ComponentSet set) {
    tables.checkStructural("remove components");
    resolve(set).removeFrom(id);
  }

  /** Like {@link #remove(long, ComponentSet)} for each object. */
  public void remove(long[] ids, ComponentSet set) {
    tables.checkStructural("remove components");
    resolve(set).change(ids, ids.length, false);
  }

  /** Removes from every object that matches; whole tables at a time where it can. */
  public void remove(Query query, ComponentSet set) {
    tables.checkStructural("remove components");
    resolve(set).change(query.planIn(this), false);
  }

  /** The query for all active objects, to narrow down. */
  public Query query() {
    return new Query(this, List.of());
  }

  /** The query for the active objects that have every member of the set. */
  public Query query(ComponentSet with) {
    return query().with(with);
  }

  /** The manager of a data type. */
  @SuppressWarnings("unchecked") // The map is keyed by each manager's own record.
  public <T extends Record> DataManager<T> manager(DataType<T> type) {
    return (DataManager<T>) dataManager(type.recordClass());
  }

  /** The manager of a component class. */
  @SuppressWarnings("unchecked") // The class has just been compared.
  public <C extends Component> ComponentManager<C> manager(Class<C> type) {
    for (ComponentStore<?> store : classStores) {
      if (store.type() == type) {
        return (ComponentManager<C>) store.manager;
      }
    }
    throw new IllegalArgumentException(noManager(type));
  }

  /** The managers of all data types, by the records' names. */
  public List<DataManager<?>> dataManagers() {
    return dataManagers.values().stream()
        .sorted(Comparator.comparing(manager -> manager.type().recordClass().getName()))
        .toList();
  }

  DataManager<?> dataManager(Class<?> recordClass) {
    DataManager<?> manager = dataManagers.get(recordClass);
    if (manager == null) {
      throw new IllegalArgumentException(noManager(recordClass));
    }
    return manager;
  }

  void register(DataManager<?> manager) {
    if (dataManagers.putIfAbsent(manager.type().recordClass(), manager) != null) {
      throw new IllegalStateException(
          "%s is a second manager for %s, and every component type has exactly one. Inject the one"
                  .formatted(manager.getClass().getName(), manager.type())
              + " that is bound.");
    }
  }

  void register(ComponentStore<?> store) {
    classStores.add(store);
  }

  /** The hooks of a type. The list is filled while the world's modules are constructed. */
  @SuppressWarnings("unchecked") // Each list is stored under its hooks' type.
  <T> List<Hook<T>> hooks(Class<T> type) {
    return (List<Hook<T>>) hooks.computeIfAbsent(type, unused -> new ArrayList<>());
  }

  /** Runs the action once all managers are known. */
  void whenInitialized(Runnable action) {
    if (initialized) {
      action.run();
    } else {
      untilInitialized.add(action);
    }
  }

  @SuppressWarnings("ReferenceEquality")
  private ResolvedSet resolve(ComponentSet set) {
    ResolvedSet last = lastResolved;
    if (last == null || last.set != set) {
      last = resolved.get(set);
      if (last == null) {
        last = new ResolvedSet(this, set);
        resolved.put(set, last);
      }
      lastResolved = last;
    }
    return last;
  }

  static String noManager(Class<?> type) {
    return ("No manager is bound for %s. Every component type needs exactly one. In a Guice module,"
            + " call ComponentBinder.on(binder()).%s(%s.class), or annotate it with @%s. An"
            + " annotation counts once orrery-processor has run and DiscoveryModule is"
            + " installed.")
        .formatted(
            type.getName(),
            type.isRecord() ? "data" : "noUpdate",
            type.getSimpleName(),
            type.isRecord() ? "DataComponent" : "ManagedComponent");
  }

  static IllegalStateException notConnected(Object manager) {
    return new IllegalStateException(
        manager.getClass().getName()
            + " is not in a world yet. Move this work from its constructor to initialize(), and"
            + " bind the manager with ComponentBinder instead of constructing it.");
  }
}
