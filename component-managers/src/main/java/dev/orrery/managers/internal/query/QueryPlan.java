package dev.orrery.managers.internal.query;

import dev.orrery.managers.Chunk;
import dev.orrery.managers.internal.tables.Group;
import dev.orrery.managers.internal.tables.Table;
import dev.orrery.world.spi.GuardPort;
import it.unimi.dsi.fastutil.longs.LongArrayList;
import java.util.ArrayDeque;
import java.util.Comparator;
import java.util.Deque;
import java.util.List;
import java.util.function.Consumer;
import java.util.function.LongConsumer;
import java.util.function.LongToDoubleFunction;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** A query in use: the tables that match it, its cursor, and the passes that it can reuse. */
public final class QueryPlan {
  /** Takes ids in an array that it must not keep. */
  public interface IdsConsumer {
    void accept(long[] ids, int count);
  }

  /** The matching tables among a group's first {@code seen}. */
  private record Matched(int seen, List<Table> tables) {}

  final QueryFilter filter;

  private final QueryContext context;
  private final GuardPort guard;
  private final ChangeCursor cursor;
  private final String query;
  private final Deque<QueryPass> spare = new ArrayDeque<>(2);

  // Replaced whole, so that ASYNC batches may refresh it without a lock.
  private Matched matched = new Matched(0, List.of());

  public QueryPlan(QueryContext context, List<Clause> clauses, ChangeCursor cursor) {
    this.context = context;
    this.guard = context.guard;
    this.cursor = cursor;
    this.query = Clause.describe(clauses);
    this.filter = new QueryFilter(context, clauses);
  }

  /** The tables that match. Only those made since the last call are looked at. */
  List<Table> tables() {
    Group group = filter.group;
    Matched known = matched;
    if (group != null && known.seen() < group.tableCount()) {
      Stream<Table> added =
          IntStream.range(known.seen(), group.tableCount())
              .mapToObj(group::table)
              .filter(filter::matchesTable);
      known =
          new Matched(
              group.tableCount(),
              Stream.concat(known.tables().stream(), added).sorted(Table::compareTypes).toList());
      matched = known;
    }
    return known.tables();
  }

  boolean isWholeTablesOf(Group group) {
    return filter.group == group && !filter.testsRows() && !filter.readsChanges();
  }

  /** Begins a pass, which moves the cursor on if it {@code consumes} the changes. */
  QueryPass open(boolean consumes) {
    QueryPass pass = guard.isAsync() ? null : spare.pollLast();
    if (pass == null) {
      pass = new QueryPass(context, filter);
    }
    pass.begin(tables(), cursor.tick);
    if (consumes && filter.readsChanges()) {
      if (guard.isAsync()) {
        throw new IllegalStateException(
            "The %s reports each change once, so ASYNC batches cannot each loop over it. Schedule its"
                    .formatted(query)
                + " eachChunk(...) or eachObject(...) instead.");
      }
      context.cursors.add(cursor);
      cursor.tick = context.tables.advanceTick();
      cursor.readsInSteps = context.steps.isStepping();
    }
    return pass;
  }

  /** Ends a pass. After a failure the same changes are given again, so that none is missed. */
  void close(QueryPass pass, boolean failed) {
    if (!guard.isAsync()) {
      if (failed) {
        cursor.tick = pass.since;
      }
      spare.addLast(pass);
    }
  }

  @Override
  public String toString() {
    return query;
  }

  void checkChunked() {
    if (filter.group == null) {
      throw new IllegalStateException(
          "The %s has no chunks, since it asks for no data component. Add one with with(...), or"
                  .formatted(query)
              + " use forEach or eachObject.");
    }
  }

  public boolean matches(long id) {
    return filter.matches(id, cursor.tick);
  }

  public int count() {
    QueryPass pass = open(false);
    int count = pass.isWholeTables() ? pass.rows() : pass.collect().size();
    close(pass, false);
    return count;
  }

  public long[] ids() {
    QueryPass pass = open(false);
    long[] ids = pass.collect().toLongArray();
    close(pass, false);
    return ids;
  }

  public void withIds(IdsConsumer action) {
    QueryPass pass = open(true);
    try {
      LongArrayList ids = pass.collect();
      action.accept(ids.elements(), ids.size());
    } finally {
      close(pass, false);
    }
  }

  /** The first match, or 0. */
  public long first() {
    QueryPass pass = open(false);
    LongArrayList ids = pass.collect(1);
    long first = ids.isEmpty() ? 0 : ids.getLong(0);
    close(pass, false);
    return first;
  }

  /** Without a key, they come in the query's own order. */
  public void forEach(@Nullable LongToDoubleFunction key, LongConsumer action) {
    QueryPass pass = open(true);
    boolean failed = true;
    try {
      int count = pass.collect().size();
      if (key != null) {
        pass.sort(key);
      }
      pass.visit(0, count, action);
      failed = false;
    } finally {
      close(pass, failed);
    }
  }

  public <T> void forEach(
      Class<T> type, @Nullable Comparator<? super T> order, Consumer<? super T> action) {
    QueryPass pass = open(true);
    boolean failed = true;
    try {
      pass.visitComponents(type, order, action);
      failed = false;
    } finally {
      close(pass, failed);
    }
  }

  public void forEachChunk(Consumer<Chunk> action) {
    checkChunked();
    QueryPass pass = open(true);
    boolean failed = true;
    try {

      pass.visitChunks(0, pass.rows(), pass.chunk, action);
      failed = false;
    } finally {
      close(pass, failed);
    }
  }
}
