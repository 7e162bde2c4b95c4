package dev.orrery.managers.internal.query;

import dev.orrery.managers.Chunk;
import dev.orrery.managers.QueryListener;
import dev.orrery.managers.internal.tables.DataStore;
import dev.orrery.managers.internal.tables.DataTables;
import dev.orrery.world.spi.ComponentPort;
import dev.orrery.world.spi.GuardPort;
import dev.orrery.world.spi.ObjectPort;
import dev.orrery.world.spi.RequirementPort;
import dev.orrery.world.spi.StepPort;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Function;
import java.util.function.Supplier;

/** What the queries and component sets of one world work on. */
public final class QueryContext {
  public final DataTables tables;
  public final ObjectPort objects;
  public final ComponentPort components;
  public final StepPort steps;
  public final ComponentTypes types;

  final GuardPort guard;
  final RequirementPort requirements;
  final ChangeCursors cursors;

  private final QueryListeners listeners;

  private final Function<ChunkRows, Chunk> newHandle;
  private final List<Runnable> untilInitialized = new ArrayList<>();
  private boolean initialized;

  public QueryContext(
      DataTables tables,
      ComponentPort components,
      StepPort steps,
      RequirementPort requirements,
      ComponentTypes types,
      ChangeCursors cursors,
      QueryListeners listeners,
      Function<ChunkRows, Chunk> newHandle) {
    this.tables = tables;
    this.guard = tables.guard;
    this.objects = tables.objects;
    this.components = components;
    this.steps = steps;
    this.requirements = requirements;
    this.types = types;
    this.cursors = cursors;
    this.listeners = listeners;
    this.newHandle = newHandle;
  }

  /** Called once all managers are known. */
  public void initialize() {
    initialized = true;
    untilInitialized.forEach(Runnable::run);
    untilInitialized.clear();
  }

  private void whenInitialized(Runnable action) {
    if (initialized) {
      action.run();
    } else {
      untilInitialized.add(action);
    }
  }

  public void addListener(List<Clause> clauses, Supplier<QueryPlan> plan, QueryListener listener) {
    guard.checkChange("add a query listener");
    if (clauses.stream().anyMatch(Clause::readsChanges)) {
      throw new IllegalArgumentException(
          "The %s cannot have a listener: what it matches depends on when it was last read. Leave out changed, added and removed, or loop over it."
              .formatted(Clause.describe(clauses)));
    }
    whenInitialized(() -> listeners.add(plan.get(), listener));
  }

  public void removeListener(Supplier<QueryPlan> plan, QueryListener listener) {
    guard.checkChange("remove a query listener");
    whenInitialized(() -> listeners.remove(plan.get(), listener));
  }

  /** Starts recording the changes that a clause asks about, as soon as all managers are known. */
  public void watch(Clause clause) {
    guard.checkChange("make a query for changes");
    whenInitialized(() -> QueryFilter.watch(this, clause));
  }

  /**
   * Names the cursor of a new query for changes, so that it can be saved. Only queries made before
   * the first update function, and not by components, are the same in every run.
   */
  public void created(List<Clause> clauses, ChangeCursor cursor) {
    if (steps.functionRun() == 0
        && !steps.isInComponentCallback()
        && clauses.stream().anyMatch(Clause::readsChanges)) {
      cursors.name(Clause.describe(clauses), cursor);
    }
  }

  ChunkRows newChunk(DataStore[] readable) {
    return new ChunkRows(guard, readable, newHandle);
  }
}
