package dev.orrery.editor.internal.viewport.gizmo;

import dev.orrery.world.GameObject;
import java.awt.Shape;
import java.awt.geom.AffineTransform;
import java.awt.geom.Point2D;
import org.joml.Matrix3x2d;
import org.joml.Matrix3x2fc;
import org.joml.Matrix4f;
import org.joml.Vector2d;
import org.jspecify.annotations.Nullable;

/** A gizmo's coordinate system, which may be rotated, scaled, sheared and mirrored. */
final class Space {
  /** The rounding error of a rotation by 90 degrees in floats. */
  private static final double PARALLEL = 1e-5;

  private final Matrix3x2d toWorld;

  private Space(Matrix3x2d toWorld) {
    this.toWorld = toWorld;
  }

  static Space of(Matrix3x2fc toWorld) {
    return new Space(new Matrix3x2d().set(toWorld.get(new float[6])));
  }

  static Space of(@Nullable GameObject object) {
    Matrix4f m = object == null ? new Matrix4f() : object.transform().globalMatrix(new Matrix4f());
    return new Space(new Matrix3x2d(m.m00(), m.m01(), m.m10(), m.m11(), m.m30(), m.m31()));
  }

  /** Returns false if it is scaled to zero, and so has no inverse. */
  boolean isInvertible() {
    return toWorld.isFinite() && toWorld.determinant() != 0;
  }

  /** Returns how many world units one unit along its x axis is. */
  double scaleX() {
    return Math.hypot(toWorld.m00, toWorld.m01);
  }

  double scaleY() {
    return Math.hypot(toWorld.m10, toWorld.m11);
  }

  /** Returns whether both of its axes run along the lines of the world's grid. */
  boolean isAlongTheGrid() {
    return Math.abs(toWorld.m00 * toWorld.m01) <= PARALLEL * scaleX() * scaleX()
        && Math.abs(toWorld.m10 * toWorld.m11) <= PARALLEL * scaleY() * scaleY();
  }

  Point2D toWorld(double x, double y) {
    Vector2d at = toWorld.transformPosition(new Vector2d(x, y));
    return new Point2D.Double(at.x, at.y);
  }

  Shape toWorld(Shape shape) {
    return new AffineTransform(toWorld.get(new double[6])).createTransformedShape(shape);
  }

  Vector2d toLocal(Point2D world) {
    return toWorld
        .invert(new Matrix3x2d())
        .transformPosition(new Vector2d(world.getX(), world.getY()));
  }

  /** Converts a dragged point of the world to local coordinates, rounded to about a pixel. */
  Vector2d dragged(Point2D world, Snap snap) {
    Vector2d at = toLocal(snap.onGrid(world));
    return at.set(snap.roundToPixel(at.x, scaleX()), snap.roundToPixel(at.y, scaleY()));
  }
}
