package dev.orrery.benchmarks.workload;

import java.util.List;

/** What one of Orrery's subjects must achieve, mostly against the fastest of some baselines. */
public record Target(String subject, Kind kind, double limit, List<String> baselines) {
  public static final List<String> PEERS = List.of("artemis", "dominion", "ashley");

  /** What the limit is a limit on. */
  public enum Kind {
    /** The baseline's time over the subject's, at least. */
    SPEED_UP,
    /** The subject's time over the baseline's, at most. */
    TIME_RATIO,
    /** The milliseconds of a whole step, at most. */
    MILLISECONDS
  }

  public static Target timesTheBestPeer(double times) {
    return new Target("orrery", Kind.SPEED_UP, times, PEERS);
  }

  public static Target timesAsFast(String subject, double times, String baseline) {
    return new Target(subject, Kind.SPEED_UP, times, List.of(baseline));
  }

  public static Target within(String subject, double times, String baseline) {
    return new Target(subject, Kind.TIME_RATIO, times, List.of(baseline));
  }

  public static Target underMilliseconds(double milliseconds) {
    return new Target("orrery", Kind.MILLISECONDS, milliseconds, List.of());
  }
}
