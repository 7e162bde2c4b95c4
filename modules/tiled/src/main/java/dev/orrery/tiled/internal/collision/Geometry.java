package dev.orrery.tiled.internal.collision;

import dev.orrery.physics.PhysicsShape;
import dev.orrery.scene.file.Problem;
import dev.orrery.tiled.internal.model.Box;
import dev.orrery.tiled.internal.model.Matrices;
import dev.orrery.tiled.internal.model.ObjectData;
import dev.orrery.tiled.internal.model.Position;
import java.util.Arrays;
import java.util.function.Consumer;
import org.joml.Matrix3x2dc;
import org.jspecify.annotations.Nullable;

/** The form of one collider. */
public final class Geometry {
  enum Kind {
    /** The points are two opposite corners. */
    BOX,
    /** The points are two opposite corners of the box around it. */
    CIRCLE,
    POLYGON,
    CHAIN
  }

  /** Corners are rounded to this part of a pixel, so that equal ones compare equal. */
  private static final double PRECISION = 1 / 1024.0;

  final Kind kind;
  final double[] points;
  final Position position;

  Geometry(Kind kind, double[] points, Position position) {
    this.kind = kind;
    this.points = points;
    this.position = position;
  }

  static Geometry box(Box box, Position position) {
    return new Geometry(
        Kind.BOX, new double[] {box.left(), box.top(), box.right(), box.bottom()}, position);
  }

  /** Returns a polygon, which may turn out to be a box, or null if it has no area. */
  static @Nullable Geometry polygon(double[] corners, Position position) {
    double[] points = Polygons.simplify(rounded(corners));
    if (points.length < 6) {
      return null;
    }
    Box box = Box.around(points);
    return points.length == 8 && Polygons.area(points) == box.width() * box.height()
        ? box(box, position)
        : new Geometry(Kind.POLYGON, points, position);
  }

  /** Returns an object's form as a matrix places it, or null if it has no size. */
  public static @Nullable Geometry of(ObjectData object, Matrix3x2dc matrix) {
    return of(object, object.outline(), matrix);
  }

  static @Nullable Geometry of(ObjectData object, double[] outline, Matrix3x2dc matrix) {
    double[] points = Matrices.apply(matrix, outline);
    if (object.form() instanceof ObjectData.Line line && !line.closed()) {
      Box box = Box.around(rounded(points));
      return box.width() + box.height() == 0
          ? null
          : new Geometry(Kind.CHAIN, rounded(points), object.position());
    } else if (object.form() == ObjectData.Plain.ELLIPSE) {
      double[] box =
          Matrices.apply(matrix, new Box(0, 0, object.width(), object.height()).corners());
      double across = distance(box, 0, 1);
      if (across > PRECISION
          && Math.abs(across - distance(box, 1, 2)) < PRECISION
          && Math.abs(distance(box, 0, 2) - distance(box, 1, 3)) < PRECISION) {
        double x = (box[0] + box[4]) / 2;
        double y = (box[1] + box[5]) / 2;
        double r = across / 2;
        return new Geometry(
            Kind.CIRCLE, new double[] {x - r, y - r, x + r, y + r}, object.position());
      }
    }
    return polygon(points, object.position());
  }

  private static double distance(double[] points, int a, int b) {
    return StrictMath.hypot(points[2 * a] - points[2 * b], points[2 * a + 1] - points[2 * b + 1]);
  }

  private static double[] rounded(double[] points) {
    return Arrays.stream(points).map(Geometry::rounded).toArray();
  }

  private static double rounded(double number) {
    // Adding 0 turns -0 into 0.
    return Math.rint(number / PRECISION) * PRECISION + 0.0;
  }

  Geometry moved(double x, double y) {
    double[] moved = points.clone();
    for (int i = 0; i < moved.length; i++) {
      moved[i] += rounded(i % 2 == 0 ? x : y);
    }
    return new Geometry(kind, moved, position);
  }

  /**
   * Gives a shape this form. A polygon that physics refuses becomes its outline, with a warning.
   *
   * @param toUnits scales, mirrors and moves, but does not turn
   */
  public void applyTo(PhysicsShape<?> shape, Matrix3x2dc toUnits, Consumer<Problem> problems) {
    double[] placed = Matrices.apply(toUnits, points);
    Box box = Box.around(placed);
    double centerX = (box.left() + box.right()) / 2;
    double centerY = (box.top() + box.bottom()) / 2;
    // Relative to the centre, so that a far corner of a large map is as exact as the rest.
    float[] around = new float[placed.length];
    for (int i = 0; i < placed.length; i++) {
      around[i] = (float) (placed[i] - (i % 2 == 0 ? centerX : centerY));
    }
    shape.setCenter((float) centerX, (float) centerY);
    switch (kind) {
      case BOX -> shape.setBox((float) box.width(), (float) box.height());
      case CIRCLE -> shape.setCircle((float) box.width() / 2);
      case CHAIN -> shape.setChain(around);
      case POLYGON -> {
        try {
          shape.setPolygon(around);
        } catch (IllegalArgumentException refused) {
          problems.accept(
              position.warning(
                  "This polygon crosses or touches itself, or has over 5,000 corners, so only its"
                      + " outline collides. Split it into simple ones."));
          float[] closed = Arrays.copyOf(around, around.length + 2);
          System.arraycopy(around, 0, closed, around.length, 2);
          shape.setChain(closed);
        }
      }
    }
  }
}
