package dev.orrery.managers.internal.query;

import dev.orrery.managers.Chunk;
import dev.orrery.managers.internal.tables.DataStore;
import dev.orrery.managers.internal.tables.DataTables;
import dev.orrery.world.spi.ComponentPort;
import dev.orrery.world.spi.GuardPort;
import dev.orrery.world.spi.ObjectPort;
import dev.orrery.world.spi.StepPort;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Function;

/** What the queries and component sets of one world work on. */
public final class QueryContext {
  public final DataTables tables;
  public final ObjectPort objects;
  public final ComponentPort components;
  public final StepPort steps;
  public final ComponentTypes types;

  final GuardPort guard;
  final ChangeCursors cursors;

  private final Function<ChunkRows, Chunk> newHandle;
  private final List<Clause> watchedEarly = new ArrayList<>();
  private boolean initialized;

  public QueryContext(
      DataTables tables,
      ComponentPort components,
      StepPort steps,
      ComponentTypes types,
      ChangeCursors cursors,
      Function<ChunkRows, Chunk> newHandle) {
    this.tables = tables;
    this.guard = tables.guard;
    this.objects = tables.objects;
    this.components = components;
    this.steps = steps;
    this.types = types;
    this.cursors = cursors;
    this.newHandle = newHandle;
  }

  /** Called once all managers are known. */
  public void initialize() {
    initialized = true;
    watchedEarly.forEach(this::watch);
    watchedEarly.clear();
  }

  /** Starts recording the changes that a clause asks about, as soon as all managers are known. */
  public void watch(Clause clause) {
    guard.checkChange("make a query for changes");
    if (initialized) {
      QueryFilter.watch(this, clause);
    } else {
      watchedEarly.add(clause);
    }
  }

  /**
   * Every run makes the same queries before its first update function, apart from those of
   * components.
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
