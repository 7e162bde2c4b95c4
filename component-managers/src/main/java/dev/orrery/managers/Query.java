package dev.orrery.managers;

import dev.orrery.world.Phase;
import dev.orrery.world.Tag;
import dev.orrery.world.Update;
import dev.orrery.world.UpdateContext;
import java.util.List;
import java.util.Locale;
import java.util.function.BiConsumer;
import java.util.function.Consumer;
import java.util.function.LongConsumer;
import java.util.stream.Collectors;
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
 * <p>A query with {@link #changed}, {@link #added} or {@link #removed} has its own cursor: each
 * loop or bulk change sees what happened since its last, and the first sees all that there is. It
 * may report too much, never too little. {@link #count}, {@link #ids} and {@link #matches} leave
 * the cursor where it is.
 */
public final class Query {
  /** The body of {@link #eachObject}. */
  @FunctionalInterface
  public interface ObjectUpdate {
    /** Updates one object. */
    void run(long id, UpdateContext step);
  }

  enum Role {
    WITH,
    WITHOUT,
    ANY_OF,
    OPTIONAL,
    CHANGED,
    ADDED,
    REMOVED
  }

  record Clause(Role role, ComponentSet set) {
    boolean readsChanges() {
      return role == Role.CHANGED || role == Role.ADDED || role == Role.REMOVED;
    }
  }

  private final Entities entities;
  private final List<Clause> clauses;

  // Made on first use, when all managers exist; that may be in an ASYNC batch.
  private volatile @Nullable QueryPlan plan;

  Query(Entities entities, List<Clause> clauses) {
    this.entities = entities;
    this.clauses = clauses;
  }

  /** Narrows to objects that have every member of the set. */
  public Query with(ComponentSet set) {
    return and(Role.WITH, set);
  }

  /** Narrows to objects that have a component of this class or interface. */
  public Query with(Class<?> componentClass) {
    return with(ComponentSet.ofClass(componentClass));
  }

  /** Narrows to objects that have this tag. */
  public Query with(Tag tag) {
    return with(ComponentSet.ofTag(tag));
  }

  /** Narrows to objects that have no member of the set. */
  public Query without(ComponentSet set) {
    return and(Role.WITHOUT, set);
  }

  /** Narrows to objects that have no component of this class or interface. */
  public Query without(Class<?> componentClass) {
    return without(ComponentSet.ofClass(componentClass));
  }

  /** Narrows to objects that lack this tag. */
  public Query without(Tag tag) {
    return without(ComponentSet.ofTag(tag));
  }

  /** Narrows to objects that have at least one member of the set. */
  public Query anyOf(ComponentSet set) {
    return and(Role.ANY_OF, set);
  }

  /** Lets chunks give these data types where they {@link Chunk#has have} them. */
  public Query optional(ComponentSet set) {
    return and(Role.OPTIONAL, set);
  }

  /** Narrows to objects on which a member of the set was written, added or activated. */
  public Query changed(ComponentSet set) {
    return watching(Role.CHANGED, set);
  }

  /** Narrows to objects on which a member of the set was added or activated. */
  public Query added(ComponentSet set) {
    return watching(Role.ADDED, set);
  }

  /** Narrows to living objects that lost a member of the set. A {@link Hook} hears of deaths. */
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

  /** A new array of the ids that match, in a deterministic order. */
  public long[] ids() {
    return plan().ids();
  }

  /**
   * Gives each object that matches now, unless it has stopped matching when its turn comes. The
   * action may change anything.
   */
  public void forEach(LongConsumer action) {
    plan().forEach(action);
  }

  /** Like {@link #forEach(LongConsumer)}, but gives the objects' active components of a type. */
  public <T> void forEach(Class<T> type, Consumer<? super T> action) {
    plan().forEach(type, action);
  }

  /** Gives the matching rows as chunks. The query must ask for a data component. */
  public void forEachChunk(Consumer<Chunk> action) {
    plan().forEachChunk(action);
  }

  /**
   * An update to schedule that gives the matching rows as chunks. In {@link Phase#ASYNC} the rows
   * are cut into batches and run in parallel. Nothing runs until the update is scheduled; to loop
   * now, use {@link #forEachChunk}.
   */
  public Update eachChunk(BiConsumer<Chunk, UpdateContext> body) {
    return new QueryUpdate.Chunks(this, entities.port, body);
  }

  /** Like {@link #eachChunk}, but gives one object at a time, and needs no data component. */
  public Update eachObject(ObjectUpdate body) {
    return new QueryUpdate.Ids(this, entities.port, body);
  }

  @Override
  public String toString() {
    return clauses.stream()
        .map(clause -> clause.role().name().toLowerCase(Locale.ROOT) + " " + clause.set())
        .collect(Collectors.joining(", ", "query(", ")"));
  }

  QueryPlan plan() {
    QueryPlan known = plan;
    if (known == null) {
      known = new QueryPlan(entities, this, new QueryFilter(entities, clauses));
      plan = known;
    }
    return known;
  }

  QueryPlan planIn(Entities user) {
    if (user != entities) {
      throw new IllegalArgumentException(
          "The " + this + " is of another world. Make a query for each world with its Entities.");
    }
    return plan();
  }

  private Query watching(Role role, ComponentSet set) {
    entities.port.checkChange("make a query for changes");
    entities.whenInitialized(() -> QueryFilter.watch(entities, role, set));
    return and(role, set);
  }

  private Query and(Role role, ComponentSet set) {
    Query narrower =
        new Query(
            entities, Stream.concat(clauses.stream(), Stream.of(new Clause(role, set))).toList());
    if (entities.port.functionRun() == 0
        && narrower.clauses.stream().anyMatch(Clause::readsChanges)) {
      entities.earlyQueries.add(narrower);
    }
    return narrower;
  }
}
