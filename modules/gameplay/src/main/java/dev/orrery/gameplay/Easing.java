package dev.orrery.gameplay;

import java.util.function.DoubleUnaryOperator;

/**
 * How a {@link Tween} speeds up and slows down. An {@code IN} curve has its effect at the start, an
 * {@code OUT} curve at the end, and an {@code IN_OUT} curve at both.
 *
 * <p>{@code SINE}, {@code QUAD} and {@code CUBIC} are increasingly strong, in that order. {@code
 * BACK} and {@code ELASTIC} overshoot, once and several times. {@code BOUNCE} rebounds like a ball.
 * All give exactly the same results on every JDK.
 *
 * @since 1.1.0
 */
public enum Easing {
  LINEAR,
  SINE_IN,
  SINE_OUT,
  SINE_IN_OUT,
  QUAD_IN,
  QUAD_OUT,
  QUAD_IN_OUT,
  CUBIC_IN,
  CUBIC_OUT,
  CUBIC_IN_OUT,
  BACK_IN,
  BACK_OUT,
  BACK_IN_OUT,
  ELASTIC_IN,
  ELASTIC_OUT,
  ELASTIC_IN_OUT,
  BOUNCE_IN,
  BOUNCE_OUT,
  BOUNCE_IN_OUT;

  /** Makes BACK overshoot by a tenth. */
  private static final double OVERSHOOT = 1.70158;

  /**
   * Returns the fraction of the change that is done after a fraction of the time. It is exactly 0
   * for a time of 0 or less, and exactly 1 for a time of 1 or more.
   */
  public double apply(double time) {
    if (time <= 0 || time >= 1) {
      return time <= 0 ? 0 : 1;
    }
    return switch (this) {
      case LINEAR -> time;
      case SINE_IN -> sine(time);
      case SINE_OUT -> out(Easing::sine, time);
      case SINE_IN_OUT -> inOut(Easing::sine, time);
      case QUAD_IN -> quad(time);
      case QUAD_OUT -> out(Easing::quad, time);
      case QUAD_IN_OUT -> inOut(Easing::quad, time);
      case CUBIC_IN -> cubic(time);
      case CUBIC_OUT -> out(Easing::cubic, time);
      case CUBIC_IN_OUT -> inOut(Easing::cubic, time);
      case BACK_IN -> back(time);
      case BACK_OUT -> out(Easing::back, time);
      case BACK_IN_OUT -> inOut(Easing::back, time);
      case ELASTIC_IN -> elastic(time);
      case ELASTIC_OUT -> out(Easing::elastic, time);
      case ELASTIC_IN_OUT -> inOut(Easing::elastic, time);
      case BOUNCE_IN -> bounce(time);
      case BOUNCE_OUT -> out(Easing::bounce, time);
      case BOUNCE_IN_OUT -> inOut(Easing::bounce, time);
    };
  }

  private static double out(DoubleUnaryOperator in, double time) {
    return 1 - in.applyAsDouble(1 - time);
  }

  private static double inOut(DoubleUnaryOperator in, double time) {
    return time < 0.5 ? in.applyAsDouble(2 * time) / 2 : (1 + out(in, 2 * time - 1)) / 2;
  }

  private static double sine(double time) {
    return 1 - StrictMath.cos(time * Math.PI / 2);
  }

  private static double quad(double time) {
    return time * time;
  }

  private static double cubic(double time) {
    return time * time * time;
  }

  private static double back(double time) {
    return time * time * (time + OVERSHOOT * (time - 1));
  }

  /** A swing with a period of 0.3 that doubles ten times. */
  private static double elastic(double time) {
    return StrictMath.pow(2, 10 * (time - 1)) * StrictMath.cos((time - 1) * 2 * Math.PI / 0.3);
  }

  /** Three hops and half of a fourth, each twice as long as the one before. */
  private static double bounce(double time) {
    double at = 11 * time + 1; // The hops span 1 to 2, 2 to 4, 4 to 8 and 8 to 16.
    double start = Integer.highestOneBit((int) at);
    return (at - start) * (2 * start - at) / 16;
  }
}
