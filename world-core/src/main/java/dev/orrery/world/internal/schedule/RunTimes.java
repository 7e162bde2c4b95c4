package dev.orrery.world.internal.schedule;

import dev.orrery.world.Profiler;
import org.jspecify.annotations.Nullable;

/** The timings of one update function. */
public final class RunTimes {
  public long runs;
  public long lastNanos;
  public long maxNanos;
  public long totalNanos;
  public int count;

  /** The public view of these timings, created on first use. */
  public Profiler.@Nullable Timing handle;

  void add(long nanos, int items) {
    runs++;
    lastNanos = nanos;
    maxNanos = Math.max(maxNanos, nanos);
    totalNanos += nanos;
    count = items;
  }
}
