package dev.orrery.physics;

import java.util.Arrays;
import org.dyn4j.collision.CategoryFilter;
import org.dyn4j.dynamics.BodyFixture;
import org.dyn4j.geometry.Circle;
import org.dyn4j.geometry.Convex;
import org.dyn4j.geometry.Geometry;
import org.dyn4j.geometry.Polygon;
import org.dyn4j.geometry.Vector2;
import org.joml.Matrix3x2dc;
import org.joml.Vector2d;
import org.joml.Vector2f;
import org.jspecify.annotations.Nullable;

/** Turns shape components into dyn4j's fixtures. */
final class Fixtures {
  private static final double LEAST_AREA = 1e-12;

  private Fixtures() {}

  /** The fixture for a shape at its placement, or null if it is scaled to nothing. */
  static @Nullable BodyFixture create(PhysicsShape<?> shape) {
    shape.checkFields();
    Convex convex = shape.shape() == PhysicsShape.Shape.CIRCLE ? circle(shape) : polygon(shape);
    if (convex == null) {
      return null;
    }
    BodyFixture fixture = new BodyFixture(convex);
    fixture.setUserData(shape);
    // dyn4j wants the shared bits to be a positive long, so the top bit must not become a sign.
    fixture.setFilter(
        new CategoryFilter(
            Integer.toUnsignedLong(shape.categories()), Integer.toUnsignedLong(shape.meets())));
    if (shape instanceof Collider collider) {
      fixture.setDensity(collider.density());
      fixture.setFriction(collider.friction());
      fixture.setRestitution(collider.restitution());
    } else {
      fixture.setSensor(true);
    }
    return fixture;
  }

  static PhysicsShape<?> shapeOf(BodyFixture fixture) {
    return (PhysicsShape<?>) fixture.getUserData();
  }

  /** The factor by which a circle grows under the linear part of a matrix. */
  static double circleScale(double xx, double xy, double yx, double yy) {
    return StrictMath.sqrt(Math.max(xx * xx + xy * xy, yx * yx + yy * yy));
  }

  static void checkPolygon(PhysicsShape<?> shape, float @Nullable [] points) {
    if (points == null || points.length % 2 != 0 || points.length < 6 || !isConvex(points)) {
      throw new IllegalArgumentException(
          ("The points of %s must be the x, y pairs of three or more corners, in order around a"
                  + " convex polygon, but were %s. For a concave form, use several shapes.")
              .formatted(Checks.describe(shape), Arrays.toString(points)));
    }
  }

  /** Whether every corner is strictly on one and the same side of every edge that it is not on. */
  private static boolean isConvex(float[] points) {
    int count = points.length / 2;
    Vector2[] corners = new Vector2[count];
    Arrays.setAll(corners, i -> new Vector2(points[2 * i], points[2 * i + 1]));
    double side = Math.signum(area(corners));
    for (int i = 0; i < count; i++) {
      Vector2 edge = corners[i].to(corners[(i + 1) % count]);
      for (int ahead = 2; ahead < count; ahead++) {
        double height = side * edge.cross(corners[i].to(corners[(i + ahead) % count]));
        if (!(height > 0 && Double.isFinite(height))) {
          return false;
        }
      }
    }
    return true;
  }

  private static @Nullable Convex circle(PhysicsShape<?> shape) {
    Matrix3x2dc m = shape.placement;
    double radius = shape.radius() * circleScale(m.m00(), m.m01(), m.m10(), m.m11());
    if (radius * radius < LEAST_AREA) {
      return null;
    }
    Circle circle = new Circle(radius);
    circle.translate(place(shape, 0, 0));
    return circle;
  }

  private static @Nullable Convex polygon(PhysicsShape<?> shape) {
    float[] points = shape.corners();
    Vector2[] corners = new Vector2[points.length / 2];
    Arrays.setAll(corners, i -> place(shape, points[2 * i], points[2 * i + 1]));
    double area = area(corners);
    if (area < 0) {
      Geometry.reverseWinding(corners);
    }
    return Math.abs(area) < LEAST_AREA ? null : new Polygon(corners);
  }

  private static Vector2 place(PhysicsShape<?> shape, double x, double y) {
    Vector2f center = shape.center(new Vector2f());
    Vector2d point = shape.placement.transformPosition(new Vector2d(center.x + x, center.y + y));
    return new Vector2(point.x, point.y);
  }

  /** Positive if the corners go anticlockwise. */
  private static double area(Vector2[] corners) {
    double twice = 0;
    for (int i = 2; i < corners.length; i++) {
      twice += corners[0].to(corners[i - 1]).cross(corners[0].to(corners[i]));
    }
    return twice / 2;
  }
}
