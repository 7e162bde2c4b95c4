package dev.orrery.sample.arena;

/** Trigonometry in floats. It uses {@link StrictMath}, so that every JDK plays the same game. */
public final class Angles {
  /** A whole turn in radians. */
  public static final float TURN = (float) (2 * Math.PI);

  private Angles() {}

  public static float cos(float angle) {
    return (float) StrictMath.cos(angle);
  }

  public static float sin(float angle) {
    return (float) StrictMath.sin(angle);
  }

  /** The direction of a vector. */
  public static float of(float x, float y) {
    return (float) StrictMath.atan2(y, x);
  }

  /** The shortest turn from one direction to another; positive is anticlockwise. */
  public static float between(float from, float to) {
    return (float) StrictMath.IEEEremainder(to - from, TURN);
  }

  /** Clamps a turn to {@code limit} in either direction. */
  public static float limit(float turn, float limit) {
    return Math.max(-limit, Math.min(limit, turn));
  }
}
