package dev.orrery.managers;

import com.google.errorprone.annotations.CheckReturnValue;
import com.google.inject.Inject;
import dev.orrery.managers.internal.hooks.HookLists;
import dev.orrery.managers.internal.query.ChangeCursors;
import dev.orrery.managers.internal.query.ComponentTypes;
import dev.orrery.managers.internal.query.DataOfObjects;
import dev.orrery.managers.internal.query.QueryContext;
import dev.orrery.managers.internal.query.QueryListeners;
import dev.orrery.managers.internal.query.ResolvedSet;
import dev.orrery.managers.internal.tables.DataTables;
import dev.orrery.managers.internal.wiring.TypeOptions;
import dev.orrery.world.Component;
import dev.orrery.world.GameObject;
import dev.orrery.world.Schedule;
import dev.orrery.world.WorldException;
import dev.orrery.world.WorldModule;
import dev.orrery.world.spi.ComponentPort;
import dev.orrery.world.spi.ObjectPort;
import dev.orrery.world.spi.RequirementPort;
import dev.orrery.world.spi.StepPort;
import dev.orrery.world.spi.UserClass;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/**
 * Spawns objects, changes their components and makes queries, by id and in bulk. These are the same
 * objects as {@link GameObject}s, but none gets an instance until one is asked for. Inject it, or
 * call {@code world.module(Entities.class)}.
 *
 * <pre>{@code
 * long[] sparks = entities.spawn(POSITION.and(VELOCITY), 500);
 * Query moving = entities.query(POSITION.and(VELOCITY)).without(FROZEN);
 * entities.add(moving, FROZEN);
 * entities.destroy(sparks);
 * }</pre>
 *
 * <p>A method that takes a {@link ComponentSet} throws {@link IllegalArgumentException} if a type
 * in it has no manager, or if it must create an abstract class or an interface. It also throws that
 * for a query of another world. A method that changes objects throws {@link IllegalStateException}
 * if the world {@linkplain dev.orrery.world.World cannot be changed now}, and {@link
 * WorldException} if a callback, hook or listener throws. Spawning, adding and removing also throw
 * {@link IllegalStateException} inside the initializer of a spawn.
 */
public final class Entities extends WorldModule {
  /** Sets can be made on the fly, as with a tag for each squad, so the cache has a limit. */
  private static final int MAX_RESOLVED = 1024;

  // Managers inject this module, so that it is initialized before them, and find these here.
  final QueryContext context;
  final TypeOptions options;
  final HookLists hooks;

  private final DataTables tables;
  private final ObjectPort objects;
  private final Map<ComponentSet, ResolvedSet> resolved = new ConcurrentHashMap<>();
  private @Nullable ResolvedSet lastResolved;

  @Inject
  Entities(
      DataTables tables,
      ComponentPort components,
      StepPort steps,
      RequirementPort requirements,
      ComponentTypes types,
      ChangeCursors cursors,
      QueryListeners listeners,
      TypeOptions options,
      HookLists hooks) {
    this.context =
        new QueryContext(
            tables, components, steps, requirements, types, cursors, listeners, Chunk::new);
    this.options = options;
    this.hooks = hooks;
    this.tables = tables;
    this.objects = tables.objects;
    objects.observe(tables);
    objects.connect(new DataOfObjects(types, this));
  }

  @Override
  protected void initialize(Schedule schedule) {
    context.initialize();
  }

  /** Creates an object that has the set's members, with default values, and returns its id. */
  public long spawn(ComponentSet set) {
    tables.checkStructural("spawn an object");
    return resolve(set).spawn();
  }

  /**
   * Creates many objects at once.
   *
   * @throws IllegalArgumentException if the count is negative
   */
  public long[] spawn(ComponentSet set, int count) {
    return spawn(set, count, chunk -> {});
  }

  /**
   * Creates many objects, and lets the initializer fill their rows before any hook is called. The
   * initializer's chunk has the set's first data type, and the others that are in the same group.
   *
   * @throws IllegalArgumentException if the count is negative
   */
  public long[] spawn(ComponentSet set, int count, Consumer<Chunk> initializer) {
    tables.checkStructural("spawn objects");
    if (count < 0) {
      throw new IllegalArgumentException(
          "Cannot spawn " + count + " objects with " + set + ". Pass a count of 0 or more.");
    }
    return resolve(set).spawn(set.members, count, initializer);
  }

  /**
   * Destroys an object as {@link GameObject#destroy} does. It does nothing if the object is
   * destroyed already.
   */
  public void destroy(long id) {
    objects.destroy(id);
  }

  /** Destroys these objects, the last first. Those that are destroyed already are skipped. */
  public void destroy(long[] ids) {
    objects.destroy(ids, ids.length);
  }

  /** Destroys every object that matches. */
  public void destroy(Query query) {
    tables.guard.checkChange("destroy objects");
    query.planIn(context).withIds(objects::destroy);
  }

  /** Whether the object exists and has every member of the set, active or not. */
  public boolean has(long id, ComponentSet set) {
    return resolve(set).isOn(id);
  }

  /**
   * Gives a live object the members that it lacks, with default values.
   *
   * @throws IllegalStateException if the object is destroyed
   */
  public void add(long id, ComponentSet set) {
    tables.checkStructural("add components");
    objects.checkAlive(id, "add components");
    resolve(set).addTo(id);
  }

  /**
   * Like {@link #add(long, ComponentSet)} for each object.
   *
   * @throws IllegalStateException if any of them is destroyed; nothing is changed then
   */
  public void add(long[] ids, ComponentSet set) {
    tables.checkStructural("add components");
    for (long id : ids) {
      objects.checkAlive(id, "add components");
    }
    resolve(set).change(ids, ids.length, true);
  }

  /** Adds to every object that matches; whole tables at a time where it can. */
  public void add(Query query, ComponentSet set) {
    tables.checkStructural("add components");
    resolve(set).change(query.planIn(context), true);
  }

  /**
   * Removes the set's members from an object. It is no error if the object is destroyed or lacks a
   * member.
   */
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
    resolve(set).change(query.planIn(context), false);
  }

  /** The query for all active objects, to narrow down. */
  @CheckReturnValue
  public Query query() {
    return new Query(context, List.of());
  }

  /** The query for the active objects that have every member of the set. */
  @CheckReturnValue
  public Query query(ComponentSet with) {
    return query().with(with);
  }

  /**
   * The manager of a data type.
   *
   * @throws IllegalArgumentException if the type has no manager
   */
  @SuppressWarnings("unchecked") // The map is keyed by each manager's own record.
  public <T extends Record> DataManager<T> manager(DataType<T> type) {
    return (DataManager<T>) context.types.dataManager(type.recordClass());
  }

  /**
   * The manager of a component class.
   *
   * @throws IllegalArgumentException if the type has no manager
   */
  @SuppressWarnings("unchecked") // The map is keyed by each manager's own class.
  public <C extends Component> ComponentManager<C> manager(Class<C> type) {
    return (ComponentManager<C>) context.types.managedClass(type).manager();
  }

  /** The managers of all data types, sorted by the records' names. */
  public List<DataManager<?>> dataManagers() {
    return context.types.dataManagers().stream()
        .sorted(Comparator.comparing(manager -> manager.type().recordClass().getName()))
        .toList();
  }

  @SuppressWarnings("ReferenceEquality")
  private ResolvedSet resolve(ComponentSet set) {
    ResolvedSet last = lastResolved;
    if (last == null || last.set != set) {
      last = resolved.get(set);
      if (last == null) {
        if (resolved.size() >= MAX_RESOLVED) {
          resolved.clear();
        }
        last = new ResolvedSet(context, set, set.members);
        resolved.put(set, last);
      }
      lastResolved = last;
    }
    return last;
  }

  static IllegalStateException notConnected(Object manager) {
    return new IllegalStateException(
        UserClass.of(manager).getName()
            + " is not in a world yet. Move this work from its constructor to initialize(), and"
            + " bind the manager with ComponentBinder instead of constructing it.");
  }
}
