package dev.orrery.physics.internal.geometry;

import org.dyn4j.geometry.Transform;

/** A position and a rotation. Unlike dyn4j's own, it turns with the same result on every JDK. */
public final class Pose extends Transform {
  /** Below this angle, the series in {@link #turn} are as exact as a double. */
  private static final double SMALL_ANGLE = 0.03;

  public double x() {
    return x;
  }

  public double y() {
    return y;
  }

  public double cos() {
    return cost;
  }

  public double sin() {
    return sint;
  }

  public Pose place(double x, double y, double cos, double sin) {
    this.x = x;
    this.y = y;
    this.cost = cos;
    this.sint = sin;
    return this;
  }

  public Pose place(Pose other) {
    return place(other.x, other.y, other.cost, other.sint);
  }

  public Pose shift(double dx, double dy) {
    x += dx;
    y += dy;
    return this;
  }

  /** Turns about a point that is given in the pose's own space. */
  public Pose turn(double angle, double localX, double localY) {
    if (angle == 0) {
      return this;
    }
    double square = angle * angle;
    boolean small = Math.abs(angle) < SMALL_ANGLE;
    double c =
        small ? 1 - square / 2 * (1 - square / 12 * (1 - square / 30)) : StrictMath.cos(angle);
    double s =
        small
            ? angle * (1 - square / 6 * (1 - square / 20 * (1 - square / 42)))
            : StrictMath.sin(angle);
    double pivotX = worldX(localX, localY);
    double pivotY = worldY(localX, localY);
    double cos = c * cost - s * sint;
    double sin = s * cost + c * sint;
    double length = Math.sqrt(cos * cos + sin * sin);
    cost = cos / length;
    sint = sin / length;
    x = pivotX - turnedX(localX, localY);
    y = pivotY - turnedY(localX, localY);
    return this;
  }

  public double turnedX(double localX, double localY) {
    return cost * localX - sint * localY;
  }

  public double turnedY(double localX, double localY) {
    return sint * localX + cost * localY;
  }

  public double worldX(double localX, double localY) {
    return x + turnedX(localX, localY);
  }

  public double worldY(double localX, double localY) {
    return y + turnedY(localX, localY);
  }

  public double localX(double worldX, double worldY) {
    return cost * (worldX - x) + sint * (worldY - y);
  }

  public double localY(double worldX, double worldY) {
    return cost * (worldY - y) - sint * (worldX - x);
  }
}
