package dev.orrery.tiled.internal.model;

import org.joml.Matrix3x2d;
import org.joml.Matrix3x2dc;

/** Matrix calculations that give the same bits on every JDK, since colliders are made from them. */
public final class Matrices {
  private Matrices() {}

  /** Appends a turn that is clockwise in Tiled. Quarter turns are exact. */
  public static Matrix3x2d rotate(Matrix3x2d matrix, double degrees) {
    if (degrees == 0) {
      return matrix;
    }
    double sin = StrictMath.sin(StrictMath.toRadians(degrees));
    double cos = StrictMath.cos(StrictMath.toRadians(degrees));
    if (degrees % 90 == 0) {
      sin = Math.rint(sin);
      cos = Math.rint(cos);
    }
    return matrix.mul(new Matrix3x2d(cos, sin, -sin, cos, 0, 0));
  }

  /** Returns moved copies of points, which are x, y pairs. */
  public static double[] apply(Matrix3x2dc m, double... points) {
    double[] moved = new double[points.length];
    for (int i = 0; i < points.length; i += 2) {
      moved[i] = m.m00() * points[i] + m.m10() * points[i + 1] + m.m20();
      moved[i + 1] = m.m01() * points[i] + m.m11() * points[i + 1] + m.m21();
    }
    return moved;
  }
}
