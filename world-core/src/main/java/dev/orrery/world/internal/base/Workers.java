package dev.orrery.world.internal.base;

import java.util.concurrent.Executor;

/** Runs the batches of an ASYNC function on the worker pool, and knows which thread has which. */
public final class Workers {
  private final Guard guard;
  private final ParallelLoop loop;
  private final int[] batchOfWorker;
  private ParallelLoop.Body body = (worker, batch) -> {};

  public Workers(Guard guard, Executor executor, int threads) {
    this.guard = guard;
    this.batchOfWorker = new int[threads];
    this.loop = new ParallelLoop(executor, threads, this::runBatch);
  }

  public int count() {
    return batchOfWorker.length;
  }

  /** Locks the world against changes until all batches have ended. */
  public void run(int batches, ParallelLoop.Body batchBody) {
    body = batchBody;
    guard.beginAsync();
    try {
      loop.run(batches);
    } finally {
      guard.endAsync();
    }
  }

  private void runBatch(int worker, int batch) {
    batchOfWorker[worker] = batch;
    body.run(worker, batch);
  }

  /** In ASYNC, the number of the calling thread. Throws if that is running no batch. */
  public int worker(String action) {
    int worker = loop.worker();
    if (worker < 0) {
      guard.checkChange(action);
    }
    return Math.max(worker, 0);
  }

  /** Like {@link #worker}, but gives the number of the thread's batch. */
  public int batch(String action) {
    return batchOfWorker[worker(action)];
  }
}
