package dev.orrery.managers;

import com.google.errorprone.annotations.CheckReturnValue;
import dev.orrery.managers.internal.query.ChangeCursor;
import dev.orrery.managers.internal.query.Clause;
import dev.orrery.managers.internal.query.Clause.Role;
import dev.orrery.managers.internal.query.QueryContext;
import dev.orrery.managers.internal.query.QueryPlan;
import dev.orrery.managers.internal.query.QueryUpdate;
import dev.orrery.world.Phase;
import dev.orrery.world.Tag;
import dev.orrery.world.Update;
import dev.orrery.world.UpdateContext;
import dev.orrery.world.WorldException;
import java.util.Comparator;
import java.util.List;
import java.util.Objects;
import java.util.function.BiConsumer;
import java.util.function.Consumer;
import java.util.function.LongConsumer;
import java.util.function.LongToDoubleFunction;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Selects active objects by their data, their class components and their tags. A query is
 * immutable; make it once, in a constructor or in {@code initialize}, and keep it.
 *
 * <pre>{@code
 * Query moving = entities.query(POSITION.and(VELOCITY)).without(FROZEN);
 * schedule.add("move", moving.eachChunk(this::move)).in(Phase.ASYNC).whenSimulating();
 *
 * entities.query().with(Door.class).with(LOCKED).forEach(Door.class, Door::rattle);
 * }</pre>
 *
 * <p>A class matches its subclasses and implementations too. A class component counts while it is
 * being updated: when it is active and has had its opening callbacks.
 *
 * <p>A query with {@link #changed}, {@link #added} or {@link #removed} remembers when it was last
 * used. Its first loop or bulk change sees everything, and each later one sees what has happened
 * since the one before. It may report too much, never too little. {@link #count}, {@link #first},
 * {@link #ids} and {@link #matches} do not count as a use.
 *
 * <p>Running a query throws {@link IllegalArgumentException} if it names a type that has no
 * manager. Looping over a query for changes inside an ASYNC batch throws {@link
 * IllegalStateException}; schedule its {@link #eachChunk} or {@link #eachObject} instead. What a
 * loop's action throws is passed on.
 */
public final class Query {
  /** The body of {@link #eachObject}. */
  @FunctionalInterface
  public interface ObjectUpdate {
    /** Updates one object. */
    void run(long id, UpdateContext step);
  }

  private final QueryContext context;
  private final List<Clause> clauses;
  private final ChangeCursor cursor = new ChangeCursor(this);

  // Made on first use, when all managers exist; that may be in an ASYNC batch.
  private volatile @Nullable QueryPlan plan;

  Query(QueryContext context, List<Clause> clauses) {
    this.context = context;
    this.clauses = clauses;
  }

  /** Narrows to objects that have every member of the set. */
  @CheckReturnValue
  public Query with(ComponentSet set) {
    return and(Role.WITH, set);
  }

  /**
   * Narrows to objects that have a component of this class or interface.
   *
   * @throws IllegalArgumentException if the class is a record; use its {@link DataType} instead
   */
  @CheckReturnValue
  public Query with(Class<?> componentClass) {
    return with(ComponentSet.ofClass(componentClass));
  }

  /** Narrows to objects that have this tag. */
  @CheckReturnValue
  public Query with(Tag tag) {
    return with(ComponentSet.ofTag(tag));
  }

  /** Narrows to objects that have no member of the set. */
  @CheckReturnValue
  public Query without(ComponentSet set) {
    return and(Role.WITHOUT, set);
  }

  /**
   * Narrows to objects that have no component of this class or interface.
   *
   * @throws IllegalArgumentException if the class is a record; use its {@link DataType} instead
   */
  @CheckReturnValue
  public Query without(Class<?> componentClass) {
    return without(ComponentSet.ofClass(componentClass));
  }

  /** Narrows to objects that lack this tag. */
  @CheckReturnValue
  public Query without(Tag tag) {
    return without(ComponentSet.ofTag(tag));
  }

  /** Narrows to objects that have at least one member of the set. */
  @CheckReturnValue
  public Query anyOf(ComponentSet set) {
    return and(Role.ANY_OF, set);
  }

  /**
   * Makes these data types readable in the chunks that {@link Chunk#has have} them. It does not
   * change what matches.
   */
  @CheckReturnValue
  public Query optional(ComponentSet set) {
    return and(Role.OPTIONAL, set);
  }

  /**
   * Narrows to objects on which a member of the set was written, added or activated.
   *
   * @throws IllegalArgumentException if the set has a tag, or a type that has no manager
   * @throws IllegalStateException if the world {@linkplain dev.orrery.world.World cannot be changed
   *     now}
   */
  @CheckReturnValue
  public Query changed(ComponentSet set) {
    return watching(Role.CHANGED, set);
  }

  /**
   * Narrows to objects on which a member of the set was added or activated.
   *
   * @throws IllegalArgumentException if the set has a tag, or a type that has no manager
   * @throws IllegalStateException if the world {@linkplain dev.orrery.world.World cannot be changed
   *     now}
   */
  @CheckReturnValue
  public Query added(ComponentSet set) {
    return watching(Role.ADDED, set);
  }

  /**
   * Narrows to objects that still exist and have lost a member of the set. For destroyed objects,
   * use a {@link Hook}.
   *
   * @throws IllegalArgumentException if the set has a tag, or a type that has no manager
   * @throws IllegalStateException if the world {@linkplain dev.orrery.world.World cannot be changed
   *     now}
   */
  @CheckReturnValue
  public Query removed(ComponentSet set) {
    return watching(Role.REMOVED, set);
  }

  /** How many objects match. */
  public int count() {
    return plan().count();
  }

  /** Whether this object matches. */
  public boolean matches(long id) {
    return plan().matches(id);
  }

  /**
   * Returns the id of the first match, without listing the others. Returns 0, which is no object's
   * id, if nothing matches.
   *
   * @since 1.1.0
   */
  public long first() {
    return plan().first();
  }

  /** A new array of the ids that match, in a deterministic order. */
  public long[] ids() {
    return plan().ids();
  }

  /**
   * Passes the id of each object that matches now to the action, unless it has stopped matching
   * when its turn comes. The action may change anything.
   */
  public void forEach(LongConsumer action) {
    plan().forEach(null, action);
  }

  /** Like {@link #forEach(LongConsumer)}, but gives the objects' active components of a type. */
  public <T> void forEach(Class<T> type, Consumer<? super T> action) {
    plan().forEach(type, null, action);
  }

  /**
   * Like {@link #forEach(LongConsumer)}, by ascending key. Each key is computed once, before the
   * loop, and equal keys keep the usual order.
   *
   * @since 1.1.0
   */
  public void forEachSorted(LongToDoubleFunction key, LongConsumer action) {
    plan().forEach(Objects.requireNonNull(key, "A sort key cannot be null."), action);
  }

  /**
   * Like {@link #forEach(Class, Consumer)}, sorted before the loop. Equal components keep the usual
   * order.
   *
   * @since 1.1.0
   */
  public <T> void forEachSorted(
      Class<T> type, Comparator<? super T> order, Consumer<? super T> action) {
    plan().forEach(type, Objects.requireNonNull(order, "A sort order cannot be null."), action);
  }

  /**
   * Calls a listener for the objects that match now, and from then on whenever an object starts or
   * stops matching. While any query has a listener, bulk changes visit each object.
   *
   * @throws IllegalArgumentException if this query asks for changes, or has the listener already
   * @throws IllegalStateException if the world {@linkplain dev.orrery.world.World cannot be changed
   *     now}
   * @throws WorldException if the listener throws
   * @since 1.1.0
   */
  public void addListener(QueryListener listener) {
    context.addListener(
        clauses, this::plan, Objects.requireNonNull(listener, "A listener cannot be null."));
  }

  /**
   * Calls the listener's {@code onLeave} for the objects that still match, and then never again. It
   * does nothing if this query instance does not have the listener.
   *
   * @throws IllegalStateException if the world {@linkplain dev.orrery.world.World cannot be changed
   *     now}
   * @throws WorldException if the listener throws
   * @since 1.1.0
   */
  public void removeListener(QueryListener listener) {
    context.removeListener(this::plan, listener);
  }

  /**
   * Passes the matching rows to the action, as chunks.
   *
   * @throws IllegalStateException if the query asks for no data component
   */
  public void forEachChunk(Consumer<Chunk> action) {
    plan().forEachChunk(action);
  }

  /**
   * Returns an update that passes the matching rows to the body, as chunks. In {@link Phase#ASYNC}
   * the rows are split into batches that run in parallel. Nothing runs until the update is
   * scheduled; to loop now, use {@link #forEachChunk}. The update fails if the query asks for no
   * data component.
   */
  @CheckReturnValue
  public Update eachChunk(BiConsumer<Chunk, UpdateContext> body) {
    return new QueryUpdate.Chunks(this::plan, context, body);
  }

  /** Like {@link #eachChunk}, but gives one object at a time, and needs no data component. */
  @CheckReturnValue
  public Update eachObject(ObjectUpdate body) {
    return new QueryUpdate.Ids(this::plan, context.steps, body);
  }

  @Override
  public String toString() {
    return Clause.describe(clauses);
  }

  private QueryPlan plan() {
    QueryPlan known = plan;
    if (known == null) {
      known = new QueryPlan(context, clauses, cursor);
      plan = known;
    }
    return known;
  }

  QueryPlan planIn(QueryContext user) {
    if (user != context) {
      throw new IllegalArgumentException(
          "The " + this + " is of another world. Make a query for each world with its Entities.");
    }
    return plan();
  }

  private Query watching(Role role, ComponentSet set) {
    context.watch(new Clause(role, set, set.members));
    return and(role, set);
  }

  private Query and(Role role, ComponentSet set) {
    Query narrower =
        new Query(
            context,
            Stream.concat(clauses.stream(), Stream.of(new Clause(role, set, set.members)))
                .toList());
    context.created(narrower.clauses, narrower.cursor);
    return narrower;
  }
}
