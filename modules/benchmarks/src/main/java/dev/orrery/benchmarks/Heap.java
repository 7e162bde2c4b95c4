package dev.orrery.benchmarks;

import com.sun.management.ThreadMXBean;
import java.lang.management.ManagementFactory;
import java.lang.ref.WeakReference;
import java.util.Arrays;

/** Prepares the heap for a measurement, and counts what is allocated on it. */
final class Heap {
  private Heap() {}

  /**
   * Lets the young collector move everything once, as it would in a game's first seconds. Objects
   * then lie as they do for the rest of their lives, not in the order of their creation.
   */
  static void age() {
    WeakReference<byte[]> canary = new WeakReference<>(new byte[1]);
    byte[][] garbage = new byte[16][];
    for (int i = 0; canary.get() != null; i++) {
      garbage[i % garbage.length] = new byte[64 * 1024];
    }
    System.gc();
  }

  /** Returns the bytes that all threads allocate while the action runs. */
  static long bytesAllocatedBy(Runnable action) {
    ThreadMXBean threads = ManagementFactory.getPlatformMXBean(ThreadMXBean.class);
    long[] ids = threads.getAllThreadIds();
    // Asking about all threads allocates in this one, so it is asked apart.
    long[] others = Arrays.stream(ids).filter(id -> id != Thread.currentThread().getId()).toArray();
    long[] before = threads.getThreadAllocatedBytes(others);
    long start = threads.getCurrentThreadAllocatedBytes();
    action.run();
    long bytes = threads.getCurrentThreadAllocatedBytes() - start;
    long[] after = threads.getThreadAllocatedBytes(others);
    for (int i = 0; i < others.length; i++) {
      bytes += Math.max(0, after[i] - before[i]); // A thread that has ended reads -1.
    }
    return bytes;
  }
}
