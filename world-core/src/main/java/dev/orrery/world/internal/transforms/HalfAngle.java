package dev.orrery.world.internal.transforms;

/**
 * The sine and cosine of half an angle, which is what a quaternion holds.
 *
 * <p>Most turns are small, and there a short series is as exact as a float can show, the same on
 * every JDK, and several times faster than the native call that StrictMath makes on JDK 17.
 */
public final class HalfAngle {
  private static final float SMALL = 0.5f;

  private HalfAngle() {}

  public static float sine(float angle) {
    double x = angle / 2.0;
    if (!(Math.abs(angle) <= SMALL)) {
      return (float) StrictMath.sin(x);
    }
    double s = x * x;
    return (float)
        (x * (1 + s * (-1. / 6 + s * (1. / 120 + s * (-1. / 5040 + s * (1. / 362880))))));
  }

  public static float cosine(float angle) {
    double x = angle / 2.0;
    if (!(Math.abs(angle) <= SMALL)) {
      return (float) StrictMath.cos(x);
    }
    double s = x * x;
    return (float) (1 + s * (-1. / 2 + s * (1. / 24 + s * (-1. / 720 + s * (1. / 40320)))));
  }
}
