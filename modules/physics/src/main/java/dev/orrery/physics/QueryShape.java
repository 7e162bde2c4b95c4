package dev.orrery.physics;

import dev.orrery.physics.internal.geometry.Convexes;
import dev.orrery.physics.internal.geometry.Pose;
import java.util.List;
import org.dyn4j.geometry.Circle;
import org.dyn4j.geometry.Convex;
import org.joml.Matrix3x2d;

/**
 * A shape at a position in the world, for the casts and overlap queries of {@link Physics}. It is
 * immutable.
 *
 * <pre>{@code
 * List<Collider> caught = physics.collidersIn(QueryShape.circle(x, y, 3));
 * RayHit hit = physics.cast(QueryShape.box(x, y, 1, 2).withRotation(0.3f), 1, 0, 10);
 * }</pre>
 *
 * <p>Every method throws {@link IllegalArgumentException} for a number that is not finite, and for
 * a size that is not above 0.
 *
 * @since 1.1.0
 */
public final class QueryShape {
  private static final double POINT_RADIUS = 1e-6;

  final Convex convex;
  final Pose pose;

  private QueryShape(Convex convex, Pose pose) {
    this.convex = convex;
    this.pose = pose;
  }

  /** A single point. */
  public static QueryShape point(float x, float y) {
    return at(x, y, List.of());
  }

  /** A circle around a center. */
  public static QueryShape circle(float x, float y, float radius) {
    return at(x, y, Convexes.circle(size("radius", radius), new Matrix3x2d()));
  }

  /** A rectangle of these full side lengths, around a center. */
  public static QueryShape box(float x, float y, float width, float height) {
    float right = size("width", width) / 2;
    float top = size("height", height) / 2;
    float[] corners = {-right, -top, right, -top, right, top, -right, top};
    return at(x, y, Convexes.polygon(corners, new Matrix3x2d()));
  }

  /** A capsule that fills a rectangle of these side lengths, around a center. */
  public static QueryShape capsule(float x, float y, float width, float height) {
    return at(
        x, y, Convexes.capsule(size("width", width), size("height", height), new Matrix3x2d()));
  }

  /** Returns a copy with this rotation about its center, anticlockwise in radians. */
  public QueryShape withRotation(float angle) {
    finite("rotation", angle);
    return new QueryShape(
        convex, new Pose().place(pose.x(), pose.y(), StrictMath.cos(angle), StrictMath.sin(angle)));
  }

  /** A shape that is too small to have an area is a point. */
  private static QueryShape at(float x, float y, List<Convex> oneOrNone) {
    return new QueryShape(
        oneOrNone.isEmpty() ? new Circle(POINT_RADIUS) : oneOrNone.get(0),
        new Pose().place(finite("x", x), finite("y", y), 1, 0));
  }

  private static float finite(String what, float value) {
    return require(Float.isFinite(value), what, "finite", value);
  }

  private static float size(String what, float value) {
    return require(Float.isFinite(value) && value > 0, what, "finite and above 0", value);
  }

  private static float require(boolean holds, String what, String rule, float value) {
    if (!holds) {
      throw new IllegalArgumentException(
          "The %s of a QueryShape must be %s, but was %s. Give it such a value."
              .formatted(what, rule, value));
    }
    return value;
  }
}
