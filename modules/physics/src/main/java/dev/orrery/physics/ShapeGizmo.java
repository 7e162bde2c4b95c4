package dev.orrery.physics;

import com.google.inject.Inject;
import dev.orrery.draw.Color;
import dev.orrery.draw.edit.Gizmo;
import dev.orrery.draw.edit.GizmoCanvas;
import dev.orrery.physics.internal.geometry.Convexes;
import java.util.Arrays;
import org.joml.Matrix3x2f;
import org.joml.Matrix4f;
import org.joml.Vector2f;

/** Lets the editor select a collider or trigger by its outline, and reshape it with handles. */
final class ShapeGizmo implements Gizmo<PhysicsShape<?>> {
  /** {@link Outlines} draws the shapes already, in colours that show their state. */
  private static final Color TRANSPARENT = Color.WHITE.withAlpha(0);

  private static final int CAP_POINTS = 13;

  @Inject
  ShapeGizmo() {}

  @Override
  public void describe(PhysicsShape<?> shape, GizmoCanvas canvas) {
    Vector2f center = shape.center(new Vector2f());
    Vector2f size = shape.size(new Vector2f());
    Matrix4f m =
        shape.owner().transform().globalMatrix(new Matrix4f()).translate(center.x, center.y, 0);
    canvas.color(TRANSPARENT);
    switch (shape.shape()) {
      case BOX ->
          canvas
              .box(center.x, center.y, size.x, size.y)
              .boxHandles(
                  "Size",
                  center.x,
                  center.y,
                  size.x,
                  size.y,
                  (x, y, width, height) -> shape.setBox(width, height).setCenter(x, y));
      case CAPSULE ->
          canvas
              .boxHandles(
                  "Size",
                  center.x,
                  center.y,
                  size.x,
                  size.y,
                  (x, y, width, height) -> shape.setCapsule(width, height).setCenter(x, y))
              .inSpaceOf(null)
              .polygon(capsuleInWorld(size, m));
      case CIRCLE -> {
        // It stays round when its owner is stretched.
        float scale = (float) Convexes.circleScale(m.m00(), m.m01(), m.m10(), m.m11());
        canvas
            .inSpace(new Matrix3x2f().translation(m.m30(), m.m31()).scale(scale))
            .circle(0, 0, shape.radius())
            .radiusHandle("Radius", 0, 0, shape.radius(), shape::setCircle);
      }
      case POLYGON -> {
        float[] points = wholePairs(shape.corners());
        canvas
            .inSpace(flat(m))
            .polygon(points)
            .pathHandles("Point", points, true, shape::setPolygon);
      }
      case CHAIN -> {
        float[] points = wholePairs(shape.corners());
        canvas.inSpace(flat(m)).line(points).pathHandles("Point", points, false, shape::setChain);
      }
    }
    canvas.inSpaceOf(shape.owner()).pointHandle("Center", center.x, center.y, shape::setCenter);
  }

  /** Drops a last x that has no y, as a list has while it is being typed into the inspector. */
  static float[] wholePairs(float[] points) {
    return points.length % 2 == 0 ? points : Arrays.copyOf(points, points.length - 1);
  }

  /** The outline of a capsule, whose ends stay round however the matrix stretches it. */
  static float[] capsuleInWorld(Vector2f size, Matrix4f m) {
    Vector2f across = new Vector2f(m.m00(), m.m01()).mul(size.x);
    Vector2f upward = new Vector2f(m.m10(), m.m11()).mul(size.y);
    Vector2f axis = across.length() > upward.length() ? across : upward;
    float radius = Math.min(across.length(), upward.length()) / 2;
    Matrix3x2f alongAxis =
        new Matrix3x2f()
            .translation(m.m30(), m.m31())
            .rotate((float) StrictMath.atan2(axis.y, axis.x));
    float[] outline = new float[4 * CAP_POINTS];
    Vector2f point = new Vector2f();
    for (int i = 0; i < 2 * CAP_POINTS; i++) {
      double angle = Math.PI * (i % CAP_POINTS) / (CAP_POINTS - 1);
      point.set(
          axis.length() / 2 - radius + radius * StrictMath.sin(angle),
          -radius * StrictMath.cos(angle));
      alongAxis.transformPosition(point.mul(i < CAP_POINTS ? 1 : -1));
      outline[2 * i] = point.x;
      outline[2 * i + 1] = point.y;
    }
    return outline;
  }

  private static Matrix3x2f flat(Matrix4f m) {
    return new Matrix3x2f(m.m00(), m.m01(), m.m10(), m.m11(), m.m30(), m.m31());
  }
}
