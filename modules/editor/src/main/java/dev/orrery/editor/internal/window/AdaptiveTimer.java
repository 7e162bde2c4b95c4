package dev.orrery.editor.internal.window;

import java.util.function.LongSupplier;
import javax.swing.Timer;

/**
 * Repeats some work on Swing's thread, and less often the more it costs. However large the scene,
 * that leaves the thread free for the user most of the time.
 */
final class AdaptiveTimer {
  private final Timer timer;
  private final int periodMillis;
  private final double restFactor;
  private final Runnable work;
  private final LongSupplier otherCostNanos;
  private boolean stopped;

  /** After work that took t, and caused other cost c, it rests at least restFactor × (t + c). */
  AdaptiveTimer(int periodMillis, double restFactor, Runnable work, LongSupplier otherCostNanos) {
    this.periodMillis = periodMillis;
    this.restFactor = restFactor;
    this.work = work;
    this.otherCostNanos = otherCostNanos;
    timer = new Timer(periodMillis, event -> run());
    timer.setRepeats(false);
  }

  /** Brings the next run forward. */
  void soon() {
    schedule(0);
  }

  void stop() {
    stopped = true;
    timer.stop();
  }

  private void run() {
    long start = System.nanoTime();
    try {
      if (!stopped) {
        work.run();
      }
    } finally {
      double own = (System.nanoTime() - start) / 1e6;
      double other = otherCostNanos.getAsLong() / 1e6;
      schedule((int) Math.max(periodMillis - own, other + restFactor * (own + other)));
    }
  }

  private void schedule(int millis) {
    if (!stopped) {
      timer.setInitialDelay(millis);
      timer.restart();
    }
  }
}
