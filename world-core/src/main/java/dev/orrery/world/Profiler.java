package dev.orrery.world;

import dev.orrery.world.internal.schedule.FunctionTimer;
import dev.orrery.world.internal.schedule.RunTimes;
import dev.orrery.world.internal.schedule.ScheduledFunction;
import dev.orrery.world.internal.schedule.Scheduler;
import java.util.List;
import java.util.Objects;

/**
 * Times a world's update functions. While it is off, it costs one boolean test for each function.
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
  /** The timings of one function, since the profiler was last reset. */
  public static final class Timing {
    private final UpdateFunction function;
    private final RunTimes times;

    private Timing(UpdateFunction function, RunTimes times) {
      this.function = function;
      this.times = times;
    }

    /** The function that was timed. */
    public UpdateFunction function() {
      return function;
    }

    /** How often it ran. */
    public long runs() {
      return times.runs;
    }

    /** The wall time of its last run, all batches together. */
    public long lastNanos() {
      return times.lastNanos;
    }

    /** The mean time of a run. */
    public long meanNanos() {
      return times.totalNanos / times.runs;
    }

    /** The longest run. */
    public long maxNanos() {
      return times.maxNanos;
    }

    /** The time of all runs. */
    public long totalNanos() {
      return times.totalNanos;
    }

    /** In the last run: its manager's active components, or the rows or items that it ran over. */
    public int count() {
      return times.count;
    }
  }

  private final Scheduler scheduler;
  private final FunctionTimer timer;

  Profiler(Scheduler scheduler, FunctionTimer timer) {
    this.scheduler = scheduler;
    this.timer = timer;
  }

  /** Whether functions are being timed. */
  public boolean isEnabled() {
    return timer.enabled;
  }

  /** Starts or stops timing. It never changes the simulation, so PRESENT may call it too. */
  public void setEnabled(boolean enabled) {
    timer.enabled = enabled;
  }

  /** The functions that have run, in update order. */
  public List<Timing> timings() {
    return scheduler.ordered().stream()
        .filter(function -> !function.isRemoved() && function.times != null)
        .map(Profiler::timingOf)
        .toList();
  }

  private static Timing timingOf(ScheduledFunction function) {
    RunTimes times = Objects.requireNonNull(function.times);
    if (times.handle == null) {
      times.handle = new Timing(function.handle, times);
    }
    return times.handle;
  }

  /** Forgets all figures. */
  public void reset() {
    scheduler.ordered().forEach(function -> function.times = null);
  }
}
