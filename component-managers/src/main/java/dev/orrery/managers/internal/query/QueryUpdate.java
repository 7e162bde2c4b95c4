package dev.orrery.managers.internal.query;

import dev.orrery.managers.Chunk;
import dev.orrery.managers.Query;
import dev.orrery.world.Update;
import dev.orrery.world.UpdateContext;
import dev.orrery.world.spi.Batched;
import dev.orrery.world.spi.StepPort;
import java.util.Arrays;
import java.util.Objects;
import java.util.function.BiConsumer;
import java.util.function.Consumer;
import java.util.function.LongConsumer;
import java.util.function.Supplier;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** A query as an update function: one pass a step, shared by all its batches. */
public abstract class QueryUpdate implements Update, Batched {
  private final Supplier<QueryPlan> query;
  private @Nullable QueryPass pass;
  private int items;

  private QueryUpdate(Supplier<QueryPlan> query) {
    this.query = query;
  }

  abstract int count(QueryPlan plan, QueryPass opened);

  abstract void run(QueryPass opened, int from, int to, UpdateContext step);

  @Override
  public final int begin() {
    QueryPlan plan = query.get();
    QueryPass opened = plan.open(true);
    items = count(plan, opened);
    pass = opened;
    return items;
  }

  @Override
  public final void run(UpdateContext step) {
    if (pass == null) {
      throw new IllegalStateException(
          "An update of the %s was called by hand. Give it to schedule.add(...) itself, or use"
                  .formatted(query.get())
              + " forEach or forEachChunk.");
    }
    run(pass, step.batchStart(items), step.batchEnd(items), step);
  }

  @Override
  public final void end(boolean failed) {
    query.get().close(Objects.requireNonNull(pass), failed);
    pass = null;
  }

  public static final class Ids extends QueryUpdate {
    private final StepPort steps;
    private final Visitor[] visitors;

    public Ids(Supplier<QueryPlan> query, StepPort steps, Query.ObjectUpdate body) {
      super(query);
      this.steps = steps;
      this.visitors = Visitor.each(steps, () -> new Visitor(body, (chunk, step) -> {}));
    }

    @Override
    int count(QueryPlan plan, QueryPass opened) {
      return opened.collect().size();
    }

    @Override
    void run(QueryPass opened, int from, int to, UpdateContext step) {
      opened.visit(from, to, visitors[steps.worker()].in(step));
    }
  }

  public static final class Chunks extends QueryUpdate {
    private final QueryContext context;
    private final StepPort steps;
    private final Visitor[] visitors;
    private ChunkRows[] views = {};

    public Chunks(
        Supplier<QueryPlan> query, QueryContext context, BiConsumer<Chunk, UpdateContext> body) {
      super(query);
      this.context = context;
      this.steps = context.steps;
      this.visitors = Visitor.each(steps, () -> new Visitor((id, step) -> {}, body));
    }

    @Override
    int count(QueryPlan plan, QueryPass opened) {
      plan.checkChunked();
      if (views.length == 0) {
        views = new ChunkRows[visitors.length];
        Arrays.setAll(views, worker -> context.newChunk(plan.filter.readable));
      }
      return opened.rows();
    }

    @Override
    void run(QueryPass opened, int from, int to, UpdateContext step) {
      int worker = steps.worker();
      opened.visitChunks(from, to, views[worker], visitors[worker].in(step));
    }
  }

  /** Passes one worker's step on to a body; a lambda that captured it would be made every step. */
  private static final class Visitor implements LongConsumer, Consumer<Chunk> {
    private final Query.ObjectUpdate objects;
    private final BiConsumer<Chunk, UpdateContext> chunks;
    private @Nullable UpdateContext step;

    Visitor(Query.ObjectUpdate objects, BiConsumer<Chunk, UpdateContext> chunks) {
      this.objects = objects;
      this.chunks = chunks;
    }

    static Visitor[] each(StepPort steps, Supplier<Visitor> maker) {
      return Stream.generate(maker).limit(steps.workers()).toArray(Visitor[]::new);
    }

    Visitor in(UpdateContext current) {
      step = current;
      return this;
    }

    @Override
    public void accept(long id) {
      objects.run(id, Objects.requireNonNull(step));
    }

    @Override
    public void accept(Chunk chunk) {
      chunks.accept(chunk, Objects.requireNonNull(step));
    }
  }
}
