package dev.orrery.world.internal.base;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * The work that waits for an update function to end. What ASYNC batches defer is kept by batch
 * number, so the order in which threads finish does not affect the result.
 */
public final class DeferredWork {
  private static final int MAX_DEFERRED_BY_DEFERRED = 10_000_000;

  private final String world;
  private final Guard guard;
  private final Faults faults;
  private final Workers workers;
  private final Deque<Runnable> queue = new ArrayDeque<>();
  private final List<@Nullable List<Runnable>> byBatch = new ArrayList<>();

  public DeferredWork(String world, Guard guard, Faults faults, Workers workers) {
    this.world = world;
    this.guard = guard;
    this.faults = faults;
    this.workers = workers;
  }

  /**
   * Queues work. {@code action} names the call in the error message, if this thread may not make
   * it.
   */
  public void add(String action, Runnable work) {
    if (!guard.isAsync()) {
      guard.checkChange(action);
      queue.addLast(work);
      return;
    }
    int batch = workers.batch(action);
    List<Runnable> list = byBatch.get(batch);
    if (list == null) {
      list = new ArrayList<>();
      byBatch.set(batch, list);
    }
    list.add(work);
  }

  public void beforeBatches(int batches) {
    while (byBatch.size() < batches) {
      byBatch.add(null);
    }
  }

  public void afterBatches(int batches) {
    for (int batch = 0; batch < batches; batch++) {
      List<Runnable> list = byBatch.get(batch);
      if (list != null && !list.isEmpty()) {
        queue.addAll(list);
        list.clear();
      }
    }
  }

  /** Runs all that waits, and what that defers. After an exception the rest stays queued. */
  public void run() {
    long allowed = (long) queue.size() + MAX_DEFERRED_BY_DEFERRED;
    while (!queue.isEmpty()) {
      if (allowed-- == 0) {
        throw new IllegalStateException(
            "Endless deferring in %s: deferred work has deferred over %d more actions. It all runs"
                    .formatted(world, MAX_DEFERRED_BY_DEFERRED)
                + " before the next function, so give the chain an end, or post a message.");
      }
      int mark = faults.mark();
      faults.run("deferred work", queue.removeFirst());
      faults.throwSince(mark);
    }
  }

  public boolean isEmpty() {
    return queue.isEmpty();
  }

  public void clear() {
    queue.clear();
  }
}
