package dev.orrery.world;

import java.util.IdentityHashMap;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Times a world's update functions. Off, it costs one test a function.
 *
 * <pre>{@code
 * world.profiler().setEnabled(true);
 * world.update(1 / 60f);
 * for (Profiler.Timing timing : world.profiler().timings()) {
 *   System.out.println(timing.function() + " " + timing.meanNanos());
 * }
 * }</pre>
 *
 * <p>While it is on, a JDK Flight Recorder recording also gets a {@code dev.orrery.Update} event
 * for each run of a function.
 */
public final class Profiler {
  /** The running figures of one function, since the profiler was last reset. */
  public static final class Timing {
    private final UpdateFunction function;
    private long runs;
    private long lastNanos;
    private long maxNanos;
    private long totalNanos;
    private int count;

    private Timing(UpdateFunction function) {
      this.function = function;
    }

    /** The function that was timed. */
    public UpdateFunction function() {
      return function;
    }

    /** How often it ran. */
    public long runs() {
      return runs;
    }

    /** The wall time of its last run, all batches together. */
    public long lastNanos() {
      return lastNanos;
    }

    /** The mean time of a run. */
    public long meanNanos() {
      return totalNanos / runs;
    }

    /** The longest run. */
    public long maxNanos() {
      return maxNanos;
    }

    /** The time of all runs. */
    public long totalNanos() {
      return totalNanos;
    }

    /** In the last run: its manager's active components, or the rows or items that it ran over. */
    public int count() {
      return count;
    }
  }

  private final World world;
  private final IdentityHashMap<UpdateFunction, Timing> timings = new IdentityHashMap<>();
  private boolean enabled;
  private @Nullable UpdateEvent event;

  Profiler(World world) {
    this.world = world;
  }

  /** Whether functions are being timed. */
  public boolean isEnabled() {
    return enabled;
  }

  /** Starts or stops timing. It never changes the simulation, so PRESENT may call it too. */
  public void setEnabled(boolean enabled) {
    this.enabled = enabled;
  }

  /** The functions that have run, in update order. */
  public List<Timing> timings() {
    timings.keySet().removeIf(function -> function.removed);
    return world.updateFunctions().stream().filter(timings::containsKey).map(timings::get).toList();
  }

  /** Forgets all figures. */
  public void reset() {
    timings.clear();
  }

  long begin() {
    event = UpdateEvent.beginIfRecorded();
    return System.nanoTime();
  }

  void end(UpdateFunction function, long began, int count) {
    long nanos = System.nanoTime() - began;
    Timing timing = timings.computeIfAbsent(function, Timing::new);
    timing.runs++;
    timing.lastNanos = nanos;
    timing.maxNanos = Math.max(timing.maxNanos, nanos);
    timing.totalNanos += nanos;
    timing.count = Math.max(count, 0);
    if (event != null) {
      event.finish(world, function, timing.count);
      event = null;
    }
  }
}
