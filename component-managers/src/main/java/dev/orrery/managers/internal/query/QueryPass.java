package dev.orrery.managers.internal.query;

import dev.orrery.managers.Chunk;
import dev.orrery.managers.internal.tables.DataTables;
import dev.orrery.managers.internal.tables.Group;
import dev.orrery.managers.internal.tables.Table;
import dev.orrery.world.Component;
import it.unimi.dsi.fastutil.ints.IntArrays;
import it.unimi.dsi.fastutil.longs.LongArrayList;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.Objects;
import java.util.function.Consumer;
import java.util.function.LongConsumer;
import java.util.function.LongPredicate;
import java.util.function.LongToDoubleFunction;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * One loop over a query. A loop over objects lists them first, so rows may move while it runs; a
 * loop over chunks locks the tables instead.
 */
final class QueryPass {
  final ChunkRows chunk;
  long since;
  private final DataTables data;
  private final QueryContext context;
  private final QueryFilter filter;
  private final List<Table> tables = new ArrayList<>();
  private final LongArrayList ids = new LongArrayList(0);
  private final List<Component> components = new ArrayList<>();
  private final LongConsumer addIfMatching = this::addIfMatching;
  private final LongPredicate addAndGoOn = this::addIfMatching;
  private int limit;

  QueryPass(QueryContext context, QueryFilter filter) {
    this.data = context.tables;
    this.context = context;
    this.filter = filter;
    this.chunk = context.newChunk(filter.readable);
  }

  void begin(List<Table> matching, long sinceTick) {
    since = sinceTick;
    tables.clear();
    for (int i = 0; i < matching.size(); i++) {
      Table table = matching.get(i);
      if (table.size() > 0 && filter.mayHaveChanged(table, since)) {
        tables.add(table);
      }
    }
  }

  int rows() {
    int rows = 0;
    for (int i = 0; i < tables.size(); i++) {
      rows += tables.get(i).size();
    }
    return rows;
  }

  /** Whether every row of the tables matches, and nothing else. */
  boolean isWholeTables() {
    return filter.group != null && !filter.testsRows() && !data.hasStaleRows(filter.group);
  }

  LongArrayList collect() {
    return collect(Integer.MAX_VALUE);
  }

  /** Lists the first matches, at most this many. */
  LongArrayList collect(int maximum) {
    limit = maximum;
    ids.clear();
    Group group = filter.group;
    if (group != null) {
      collectRows(group);
    } else if (!filter.mayHaveChanged(null, since)) {
      return ids;
    } else if (filter.drivingTerm instanceof Term.OfClass type) {
      type.forEachOwner(addAndGoOn);
    } else if (filter.drivingTerm instanceof Term.OfTag tag) {
      context.objects.forEachTagged(tag.tag(), addIfMatching);
    } else {
      context.objects.forEach(addIfMatching);
    }
    return ids;
  }

  private void collectRows(Group group) {
    boolean whole = isWholeTables();
    for (int i = 0; i < tables.size(); i++) {
      Table table = tables.get(i);
      if (whole) {
        ids.addElements(ids.size(), table.ids(), 0, Math.min(table.size(), limit - ids.size()));
        continue;
      }
      for (int row = 0; row < table.size() && ids.size() < limit; row++) {
        long id = table.ids()[row];
        if (matchesRow(group, id) && !data.isPending(group, id)) {
          ids.add(id);
        }
      }
    }
    data.forEachPending(group, addIfMatching);
  }

  /** Returns whether there is room for more. */
  private boolean addIfMatching(long id) {
    if (ids.size() < limit && filter.matches(id, since)) {
      ids.add(id);
    }
    return ids.size() < limit;
  }

  private boolean matchesRow(Group group, long id) {
    return data.hasStaleRows(group) ? filter.matches(id, since) : filter.matchesRow(id, since);
  }

  /** Visits a part of what {@link #collect} listed. */
  void visit(int from, int to, LongConsumer action) {
    for (int i = from; i < to; i++) {
      long id = ids.getLong(i);
      if (filter.matches(id, since)) {
        try {
          action.accept(id);
        } catch (RuntimeException | Error thrown) {
          context.steps.setFailedObject(id);
          throw thrown;
        }
      }
    }
  }

  /** Sorts what {@link #collect} listed. Equal keys keep their order. */
  void sort(LongToDoubleFunction key) {
    long[] unsorted = ids.toLongArray();
    double[] keys = Arrays.stream(unsorted).mapToDouble(key).toArray();
    int[] order = IntStream.range(0, keys.length).toArray();
    IntArrays.stableSort(order, (a, b) -> Double.compare(keys[a], keys[b]));
    for (int i = 0; i < order.length; i++) {
      ids.set(i, unsorted[order[i]]);
    }
  }

  /**
   * Visits the components of the matches. With no comparator, they are in the order of their
   * objects.
   */
  <T> void visitComponents(
      Class<T> type, @Nullable Comparator<? super T> order, Consumer<? super T> action) {
    collect();
    for (int i = 0; i < ids.size(); i++) {
      for (Component at = context.components.first(ids.getLong(i), type);
          at != null;
          at = context.components.next(at)) {
        if (type.isInstance(at) && context.components.isRunning(at)) {
          components.add(at);
        }
      }
    }
    long id = 0;
    try {
      if (order != null) {
        components.sort(Comparator.comparing(type::cast, order));
      }
      for (int i = 0; i < components.size(); i++) {
        Component component = components.get(i);
        id = component.owner().id();
        if (context.components.isRunning(component) && filter.matches(id, since)) {
          action.accept(type.cast(component));
        }
      }
    } catch (RuntimeException | Error thrown) {
      context.steps.setFailedObject(id);
      throw thrown;
    } finally {
      components.clear();
    }
  }

  /** Visits a part of the rows, counted through all the tables. */
  void visitChunks(int from, int to, ChunkRows view, Consumer<Chunk> action) {
    boolean locks = !context.guard.isAsync();
    if (locks) {
      data.lock();
    }
    try {
      int before = 0;
      for (int i = 0; i < tables.size() && before < to; i++) {
        Table table = tables.get(i);
        visitRows(
            table, Math.max(from - before, 0), Math.min(to - before, table.size()), view, action);
        before += table.size();
      }
    } finally {
      view.close();
      if (locks) {
        data.unlock();
      }
    }
  }

  private void visitRows(Table table, int from, int to, ChunkRows view, Consumer<Chunk> action) {
    if (from >= to) {
      return;
    }
    view.open(table, table.number, table.ids(), 0);
    if (isWholeTables()) {
      view.select(from, to);
      action.accept(view.handle);
      return;
    }
    Group group = Objects.requireNonNull(filter.group);
    for (int start = from; start < to; start++) {
      int end = start;
      while (end < to && matchesRow(group, table.ids()[end])) {
        end++;
      }
      if (end > start) {
        view.select(start, end);
        action.accept(view.handle);
        // The row after the run is tested again, since the action may have changed it.
        start = end - 1;
      }
    }
  }
}
