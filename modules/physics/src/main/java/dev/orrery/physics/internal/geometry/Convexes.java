package dev.orrery.physics.internal.geometry;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import org.dyn4j.collision.narrowphase.Penetration;
import org.dyn4j.geometry.Capsule;
import org.dyn4j.geometry.Circle;
import org.dyn4j.geometry.Convex;
import org.dyn4j.geometry.Geometry;
import org.dyn4j.geometry.Polygon;
import org.dyn4j.geometry.Rotation;
import org.dyn4j.geometry.Segment;
import org.dyn4j.geometry.Vector2;
import org.joml.Matrix3x2dc;
import org.joml.Vector2d;

/**
 * Makes dyn4j's convex shapes for geometry that a matrix places, scales and mirrors. What is scaled
 * to nothing gives no shapes.
 */
public final class Convexes {
  private static final double MIN_AREA = 1e-12;

  private Convexes() {}

  /** The factor by which a circle grows under the linear part of a matrix. */
  public static double circleScale(double xx, double xy, double yx, double yy) {
    return Math.sqrt(Math.max(xx * xx + xy * xy, yx * yx + yy * yy));
  }

  public static List<Convex> circle(double radius, Matrix3x2dc m) {
    return placedCircle(radius * circleScale(m.m00(), m.m01(), m.m10(), m.m11()), m);
  }

  /** Scaling changes its width and height, and its ends stay round. */
  public static List<Convex> capsule(double width, double height, Matrix3x2dc m) {
    Vector2 across = new Vector2(m.m00() * width, m.m01() * width);
    Vector2 upward = new Vector2(m.m10() * height, m.m11() * height);
    Vector2 axis = across.getMagnitude() > upward.getMagnitude() ? across : upward;
    double thickness = Math.min(across.getMagnitude(), upward.getMagnitude());
    double length = axis.normalize();
    if (length - thickness < 1e-6 * length || thickness * thickness < 4 * MIN_AREA) {
      return placedCircle(thickness / 2, m);
    }
    Capsule capsule = new Capsule(length, thickness);
    capsule.rotate(Rotation.of(axis));
    capsule.translate(m.m20(), m.m21());
    return List.of(capsule);
  }

  /** The convex parts of a simple polygon, whose corners are x, y pairs. */
  public static List<Convex> polygon(float[] points, Matrix3x2dc m) {
    List<Convex> parts = new ArrayList<>();
    for (List<Vector2> part : Polygons.convexParts(points)) {
      Vector2[] corners =
          Polygons.withoutStraightCorners(part.stream().map(at -> place(at.x, at.y, m)).toList())
              .toArray(Vector2[]::new);
      double area = Polygons.area(Arrays.asList(corners));
      if (area < 0) {
        Geometry.reverseWinding(corners);
      }
      if (Math.abs(area) >= MIN_AREA) {
        parts.add(new Polygon(corners));
      }
    }
    return parts;
  }

  /** The segments of a line through points, which are x, y pairs. */
  public static List<Convex> chain(float[] points, Matrix3x2dc m) {
    List<Convex> segments = new ArrayList<>();
    for (int i = 2; i < points.length; i += 2) {
      Vector2 from = place(points[i - 2], points[i - 1], m);
      Vector2 to = place(points[i], points[i + 1], m);
      if (from.distanceSquared(to) >= MIN_AREA) {
        segments.add(new Segment(from, to));
      }
    }
    return segments;
  }

  /** The radius of the largest circle around a shape's center that lies inside the shape. */
  public static double innerRadius(Convex convex) {
    if (convex instanceof Polygon polygon) {
      double radius = Double.POSITIVE_INFINITY;
      for (int i = 0; i < polygon.getVertices().length; i++) {
        Vector2 toCorner = polygon.getCenter().to(polygon.getVertices()[i]);
        radius = Math.min(radius, Math.abs(toCorner.dot(polygon.getNormals()[i])));
      }
      return radius;
    } else if (convex instanceof Capsule capsule) {
      return capsule.getCapRadius();
    }
    return convex instanceof Circle ? convex.getRadius() : 0;
  }

  /**
   * The normal of an overlap. dyn4j gives none for circles with one center, so those part upward.
   */
  public static Vector2 normalOf(Penetration overlap) {
    return overlap.getNormal().isZero() ? new Vector2(0, 1) : overlap.getNormal();
  }

  private static List<Convex> placedCircle(double radius, Matrix3x2dc m) {
    if (radius * radius < MIN_AREA) {
      return List.of();
    }
    Circle circle = new Circle(radius);
    circle.translate(m.m20(), m.m21());
    return List.of(circle);
  }

  private static Vector2 place(double x, double y, Matrix3x2dc m) {
    Vector2d point = m.transformPosition(new Vector2d(x, y));
    return new Vector2(point.x, point.y);
  }
}
