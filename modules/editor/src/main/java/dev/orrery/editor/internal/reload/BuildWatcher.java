package dev.orrery.editor.internal.reload;

import java.util.concurrent.Executors;
import java.util.concurrent.ScheduledExecutorService;
import java.util.concurrent.TimeUnit;
import org.jspecify.annotations.Nullable;

/** Looks for a new build on a thread of its own, and keeps the latest until it is taken. */
public final class BuildWatcher implements AutoCloseable {
  /**
   * What a look at the files gave. With neither part, they hold the code that is running.
   *
   * @param loader the new classes
   * @param failure why there are none
   */
  public record Result(@Nullable BuildLoader loader, @Nullable ReloadException failure) {
    /** Reads the files now. */
    public static Result of(Builds builds) {
      try {
        return new Result(builds.load(), null);
      } catch (ReloadException refused) {
        return new Result(null, refused);
      }
    }
  }

  /** A build counts as finished when its files have not changed for this long. */
  private static final long QUIET_MILLIS = 600;

  private final Builds builds;
  private final ScheduledExecutorService timer =
      Executors.newSingleThreadScheduledExecutor(
          task -> {
            Thread thread = new Thread(task, "orrery-build-watcher");
            thread.setDaemon(true);
            return thread;
          });
  private @Nullable Result latest;

  @SuppressWarnings(
      "FutureReturnValueIgnored") // look() hands its failures on, and close() ends it.
  public BuildWatcher(Builds builds) {
    this.builds = builds;
    timer.scheduleWithFixedDelay(this::look, QUIET_MILLIS, QUIET_MILLIS, TimeUnit.MILLISECONDS);
  }

  public synchronized boolean hasResult() {
    return latest != null;
  }

  /** Returns what was found since the last call, or null. The caller must close its loader. */
  public synchronized @Nullable Result take() {
    Result taken = latest;
    latest = null;
    return taken;
  }

  private void look() {
    try {
      if (builds.hasSettledChange()) {
        offer(Result.of(builds));
      }
    } catch (RuntimeException failure) {
      offer(new Result(null, new ReloadException(String.valueOf(failure.getMessage()), failure)));
    }
  }

  private synchronized void offer(Result result) {
    discard();
    latest = result;
    if (timer.isShutdown()) {
      discard();
    }
  }

  /** Drops what was found and not taken. */
  public void discard() {
    Result dropped = take();
    if (dropped != null && dropped.loader() != null) {
      dropped.loader().close();
    }
  }

  @Override
  public void close() {
    timer.shutdown();
    discard();
  }
}
