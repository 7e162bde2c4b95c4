package dev.orrery.tiled.internal.model;

import org.joml.Matrix3x2dc;

/** A rectangle whose sides follow the axes. */
public record Box(double left, double top, double right, double bottom) {
  /** Returns the box around points, which are x, y pairs. */
  public static Box around(double... points) {
    double left = Double.POSITIVE_INFINITY;
    double top = Double.POSITIVE_INFINITY;
    double right = Double.NEGATIVE_INFINITY;
    double bottom = Double.NEGATIVE_INFINITY;
    for (int i = 0; i < points.length; i += 2) {
      left = Math.min(left, points[i]);
      right = Math.max(right, points[i]);
      top = Math.min(top, points[i + 1]);
      bottom = Math.max(bottom, points[i + 1]);
    }
    return new Box(left, top, right, bottom);
  }

  public double width() {
    return right - left;
  }

  public double height() {
    return bottom - top;
  }

  public double[] corners() {
    return new double[] {left, top, right, top, right, bottom, left, bottom};
  }

  /** Returns the box around this one after a matrix has moved it. */
  public Box transformed(Matrix3x2dc matrix) {
    return around(Matrices.apply(matrix, corners()));
  }

  public Box union(Box other) {
    return new Box(
        Math.min(left, other.left),
        Math.min(top, other.top),
        Math.max(right, other.right),
        Math.max(bottom, other.bottom));
  }

  public Box moved(double x, double y) {
    return new Box(left + x, top + y, right + x, bottom + y);
  }

  public boolean overlaps(Box other) {
    return left <= other.right && right >= other.left && top <= other.bottom && bottom >= other.top;
  }
}
