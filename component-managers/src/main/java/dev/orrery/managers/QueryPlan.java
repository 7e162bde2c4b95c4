package dev.orrery.managers;

import dev.orrery.managers.internal.Group;
import dev.orrery.managers.internal.Table;
import dev.orrery.world.spi.WorldPort;
import it.unimi.dsi.fastutil.longs.LongArrayList;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.List;
import java.util.function.Consumer;
import java.util.function.LongConsumer;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** A query in use: the tables that match it, its cursor, and the passes that it can reuse. */
final class QueryPlan {
  /** Takes ids in an array that is only lent. */
  interface IdsConsumer {
    void accept(long[] ids, int count);
  }

  /** The matching tables among a group's first {@code seen}. */
  private record Matched(int seen, List<Table> tables) {}

  final QueryFilter filter;

  /** The lowest stamp that this reader has not seen. */
  long cursor;

  /** Whether it last read inside a step, which makes its cursor a part of the simulation. */
  boolean readsInSteps;

  private final Entities entities;
  private final WorldPort port;
  private final Query query;
  private final Deque<QueryPass> spare = new ArrayDeque<>(2);

  // Replaced whole, so that ASYNC batches may refresh it without a lock.
  private Matched matched = new Matched(0, List.of());

  QueryPlan(Entities entities, Query query, QueryFilter filter) {
    this.entities = entities;
    this.port = entities.port;
    this.query = query;
    this.filter = filter;
  }

  /** The tables that match. Only those made since the last call are looked at. */
  List<Table> tables() {
    Group group = filter.group;
    Matched known = matched;
    if (group != null && known.seen() < group.tableCount()) {
      Stream<Table> added =
          IntStream.range(known.seen(), group.tableCount())
              .mapToObj(group::table)
              .filter(filter::admits);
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
    QueryPass pass = port.isAsync() ? null : spare.pollLast();
    if (pass == null) {
      pass = new QueryPass(entities.tables, filter);
    }
    pass.begin(tables(), cursor);
    if (consumes && filter.readsChanges()) {
      if (port.isAsync()) {
        throw new IllegalStateException(
            "The %s has one cursor, so ASYNC batches cannot each loop over it. Schedule its"
                    .formatted(query)
                + " eachChunk(...) or eachObject(...) instead.");
      }
      if (cursor == 0 && !entities.readers.contains(this)) {
        entities.readers.add(this);
      }
      cursor = entities.tables.advanceTick();
      readsInSteps = port.isStepping();
    }
    return pass;
  }

  /** Ends a pass. After a failure the same changes are given again, so that none is missed. */
  void close(QueryPass pass, boolean failed) {
    if (!port.isAsync()) {
      if (failed) {
        cursor = pass.since;
      }
      spare.addLast(pass);
    }
  }

  void checkChunked() {
    if (filter.group == null) {
      throw new IllegalStateException(
          "The %s has no chunks, since it asks for no data component. Add one with with(...), or"
                  .formatted(query)
              + " use forEach or eachObject.");
    }
  }

  boolean matches(long id) {
    return filter.matches(id, cursor);
  }

  int count() {
    QueryPass pass = open(false);
    int count = pass.isWholeTables() ? pass.rows() : pass.collect().size();
    close(pass, false);
    return count;
  }

  long[] ids() {
    QueryPass pass = open(false);
    long[] ids = pass.collect().toLongArray();
    close(pass, false);
    return ids;
  }

  void withIds(IdsConsumer action) {
    QueryPass pass = open(true);
    try {
      LongArrayList ids = pass.collect();
      action.accept(ids.elements(), ids.size());
    } finally {
      close(pass, false);
    }
  }

  void forEach(LongConsumer action) {
    QueryPass pass = open(true);
    boolean failed = true;
    try {
      pass.visit(0, pass.collect().size(), action);
      failed = false;
    } finally {
      close(pass, failed);
    }
  }

  <T> void forEach(Class<T> type, Consumer<? super T> action) {
    QueryPass pass = open(true);
    boolean failed = true;
    try {
      pass.visitComponents(type, action);
      failed = false;
    } finally {
      close(pass, failed);
    }
  }

  void forEachChunk(Consumer<Chunk> action) {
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
