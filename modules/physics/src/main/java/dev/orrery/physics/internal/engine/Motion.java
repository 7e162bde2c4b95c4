package dev.orrery.physics.internal.engine;

/** A velocity or a displacement of a body's center of mass, with its angular part. */
public final class Motion {
  public double x;
  public double y;
  public double angle;

  public void set(double x, double y, double angle) {
    this.x = x;
    this.y = y;
    this.angle = angle;
  }

  void set(Motion other, double factor) {
    set(other.x * factor, other.y * factor, other.angle * factor);
  }

  void add(Motion other, double factor) {
    set(x + other.x * factor, y + other.y * factor, angle + other.angle * factor);
  }

  public void clear() {
    set(0, 0, 0);
  }

  public boolean isZero() {
    return x == 0 && y == 0 && angle == 0;
  }

  boolean isFinite() {
    return Double.isFinite(x + y + angle);
  }

  double length() {
    return Math.sqrt(x * x + y * y);
  }
}
