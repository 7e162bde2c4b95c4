package dev.orrery.world;

import com.google.inject.Inject;
import com.google.inject.Singleton;
import java.util.concurrent.Executor;
import java.util.concurrent.ForkJoinPool;

/**
 * The threads that run {@link Phase#ASYNC} batches for all worlds of an injector. By default there
 * is one for each core. The number never changes a result.
 *
 * <pre>{@code
 * bind(WorkerPool.class).toInstance(new WorkerPool(4));
 * }</pre>
 *
 * <p>The updating thread always takes part, so whole worlds may be updated on this pool too.
 */
@Singleton
public final class WorkerPool implements Executor {
  private static final int MAX_THREADS = 1024;

  /** The pool itself, which takes a fork-join task without wrapping it. */
  final Executor executor;

  private final int threads;

  @Inject
  WorkerPool() {
    this(Math.min(Runtime.getRuntime().availableProcessors(), MAX_THREADS));
  }

  /**
   * A pool in which this many threads share a function's batches, counting the updating thread. Its
   * threads are daemons that start on demand and end when idle, so it needs no closing.
   *
   * @throws IllegalArgumentException unless there are 1 to 1,024 threads
   */
  public WorkerPool(int threads) {
    this(new ForkJoinPool(Math.max(1, checked(threads) - 1)), threads);
  }

  /**
   * Like {@link #WorkerPool(int)}, but borrows the other threads from your executor.
   *
   * @throws IllegalArgumentException unless there are 1 to 1,024 threads
   */
  public WorkerPool(Executor executor, int threads) {
    this.executor = executor;
    this.threads = checked(threads);
  }

  private static int checked(int threads) {
    if (threads < 1 || threads > MAX_THREADS) {
      throw new IllegalArgumentException(
          "A WorkerPool has 1 to %d threads, but was given %d. Pass 1 to run batches one after another."
              .formatted(MAX_THREADS, threads));
    }
    return threads;
  }

  /** How many threads share a function's batches, counting the updating thread. */
  public int threads() {
    return threads;
  }

  @Override
  public void execute(Runnable task) {
    executor.execute(task);
  }
}
