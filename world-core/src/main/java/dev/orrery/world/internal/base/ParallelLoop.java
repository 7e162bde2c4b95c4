package dev.orrery.world.internal.base;

import java.util.Arrays;
import java.util.concurrent.Executor;
import java.util.concurrent.ForkJoinTask;
import java.util.concurrent.RejectedExecutionException;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.concurrent.locks.LockSupport;
import org.jspecify.annotations.Nullable;

/**
 * Runs numbered batches on the calling thread and on any helper tasks that an executor starts in
 * time. The caller never waits for a helper to start, so a busy executor cannot deadlock it.
 */
public final class ParallelLoop {
  /** One batch of work. It must not throw. */
  public interface Body {
    void run(int worker, int batch);
  }

  private static final int SPINS_BEFORE_PARKING = 4096;

  private final Executor executor;
  private final Body body;
  private final Helper[] helpers;
  private final @Nullable Thread[] threads;
  private final AtomicInteger unclaimed = new AtomicInteger();
  private final AtomicInteger unfinished = new AtomicInteger();
  private int batches;
  private volatile @Nullable Thread waiter;

  public ParallelLoop(Executor executor, int workers, Body body) {
    this.executor = executor;
    this.body = body;
    this.threads = new Thread[workers];
    this.helpers = new Helper[workers - 1];
    Arrays.setAll(helpers, i -> new Helper(i + 1));
  }

  /** The worker number of the calling thread, or -1 if it is running no batch. */
  public int worker() {
    Thread current = Thread.currentThread();
    for (int i = 0; i < threads.length; i++) {
      if (threads[i] == current) {
        return i;
      }
    }
    return -1;
  }

  public void run(int count) {
    batches = count;
    unfinished.set(count);
    unclaimed.set(count);
    for (int i = 0; i < Math.min(helpers.length, count - 1); i++) {
      helpers[i].schedule();
    }
    work(0);
    for (int spin = 0; spin < SPINS_BEFORE_PARKING && unfinished.get() > 0; spin++) {
      Thread.onSpinWait();
    }
    if (unfinished.get() > 0) {
      waiter = Thread.currentThread();
      while (unfinished.get() > 0) {
        LockSupport.park(this);
      }
      waiter = null;
    }
  }

  private void work(int worker) {
    for (int left = unclaimed.get(); left > 0; left = unclaimed.get()) {
      // The run cannot end while a batch is claimed, so "batches" is current even for a late
      // helper.
      if (unclaimed.compareAndSet(left, left - 1)) {
        threads[worker] = Thread.currentThread();
        try {
          body.run(worker, batches - left);
        } finally {
          threads[worker] = null;
          if (unfinished.decrementAndGet() == 0) {
            LockSupport.unpark(waiter);
          }
        }
      }
    }
  }

  /** A fork-join task that never completes, so that a pool takes it again without a wrapper. */
  @SuppressWarnings("serial")
  private final class Helper extends ForkJoinTask<Boolean> implements Runnable {
    private final int worker;
    private final AtomicBoolean scheduled = new AtomicBoolean();

    Helper(int worker) {
      this.worker = worker;
    }

    void schedule() {
      if (scheduled.compareAndSet(false, true)) {
        try {
          executor.execute(this);
        } catch (RejectedExecutionException full) {
          // The caller runs the batches itself.
          scheduled.set(false);
        }
      }
    }

    @Override
    public void run() {
      // Checks again after clearing the flag, since a run that began meanwhile did not schedule it.
      do {
        work(worker);
        scheduled.set(false);
      } while (unclaimed.get() > 0 && scheduled.compareAndSet(false, true));
    }

    @Override
    protected boolean exec() {
      run();
      return false;
    }

    @Override
    public Boolean getRawResult() {
      return false;
    }

    @Override
    protected void setRawResult(Boolean value) {}
  }
}
