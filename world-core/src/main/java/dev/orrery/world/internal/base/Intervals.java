package dev.orrery.world.internal.base;

import dev.orrery.world.spi.state.PostsImage;

/** The rules that repeating posts and functions with an interval share. */
public final class Intervals {
  /**
   * Sums of float deltas fall slightly short: without this factor, 50 steps of 0.02f would not make
   * a second.
   */
  public static final double ROUNDING_FACTOR = 1 - 1e-6;

  private Intervals() {}

  /**
   * Throws for an interval below the minimum, which would repeat so often that a step could hardly
   * end.
   */
  public static void check(double seconds) {
    if (!(seconds >= PostsImage.MIN_INTERVAL && seconds < Double.POSITIVE_INFINITY)) {
      throw new IllegalArgumentException(
          "An interval must be finite and at least 0.0001 seconds, but was "
              + seconds
              + ". For every step, use a plain update function.");
    }
  }

  /**
   * How many multiples of an interval lie after one time and up to another. It keeps no state, so
   * it cannot drift.
   */
  public static long countBetween(double from, double to, double seconds) {
    return (long) (to / (seconds * ROUNDING_FACTOR)) - (long) (from / (seconds * ROUNDING_FACTOR));
  }
}
