package dev.orrery.tiled.internal.paint;

import dev.orrery.draw.Color;
import dev.orrery.draw.Pen;
import dev.orrery.tiled.internal.model.Box;
import dev.orrery.tiled.internal.model.Grid;
import dev.orrery.tiled.internal.model.Matrices;
import dev.orrery.tiled.internal.model.ObjectData;
import org.joml.Matrix3x2d;
import org.joml.Matrix3x2dc;

/** Outlines shapes and points as Tiled does. Only a picture of a whole map has these. */
final class ShapeOutlines {
  /** How far a mark reaches past its object, in pixels. */
  static final double REACH = 34;

  private static final float FILL_OPACITY = 50 / 255f;
  private static final float LINE_WIDTH = 2;
  private static final int CURVE_STEPS = 32;

  private ShapeOutlines() {}

  /** Returns the pen's width for these lines. A pen counts in pixels of a 1280 by 720 window. */
  static float penWidth(double windowWidth, double windowHeight) {
    return (float) (LINE_WIDTH / Math.min(windowWidth / 1280, windowHeight / 720));
  }

  static void draw(Pen pen, MapPen mapPen, ObjectData object, Grid grid, Color color) {
    boolean onGround = grid.isIsometric() && object.form() != ObjectData.Plain.POINT;
    Matrix3x2d shadow = object.placement(grid);
    Matrix3x2d front = object.placement(grid);
    if (onGround) {
      front.translateLocal(0, -LINE_WIDTH);
    } else {
      shadow.translate(LINE_WIDTH / 2, LINE_WIDTH / 2);
    }
    mapPen.enter(pen, new Matrix3x2d(), 0, 0);
    mark(pen.color(Color.BLACK.withAlpha(color.a())), object, shadow, onGround);
    if (!(object.form() instanceof ObjectData.Line line) || line.closed()) {
      pen.color(color.withAlpha(color.a() * FILL_OPACITY))
          .fillPolygon(place(front, outline(object)));
    }
    mark(pen.color(color), object, front, onGround);
    mapPen.leave(pen);
  }

  private static void mark(Pen pen, ObjectData object, Matrix3x2dc placement, boolean onGround) {
    float[] points = place(placement, outline(object));
    if (object.form() instanceof ObjectData.Line line) {
      (line.closed() ? pen.polygon(points) : pen.polyline(points))
          .fillCircle(points[0], points[1], 2 * LINE_WIDTH);
      return;
    }
    pen.polygon(points);
    if (object.form() == ObjectData.Plain.POINT) {
      float[] head = place(placement, 0, -20);
      pen.fillCircle(head[0], head[1], 10 / 3f + LINE_WIDTH / 2);
    } else if (object.form() == ObjectData.Plain.ELLIPSE && onGround) {
      pen.polygon(place(placement, new Box(0, 0, object.width(), object.height()).corners()));
    }
  }

  private static double[] outline(ObjectData object) {
    if (object.form() == ObjectData.Plain.POINT) {
      return pin();
    }
    return object.form() instanceof ObjectData.Plain && object.width() == 0 && object.height() == 0
        ? new Box(-10, -10, 10, 10).corners()
        : object.outline(CURVE_STEPS);
  }

  /** Returns a drop whose tip is at the origin. */
  private static double[] pin() {
    double[] points = new double[2 * (CURVE_STEPS + 2)];
    for (int i = 0; i <= CURVE_STEPS; i++) {
      double angle = Math.toRadians(-27.5 + 235.0 * i / CURVE_STEPS);
      points[2 * i] = 10 * Math.cos(angle);
      points[2 * i + 1] = -20 - 10 * Math.sin(angle);
    }
    return points;
  }

  /** Returns points as the pen takes them, with y up. */
  private static float[] place(Matrix3x2dc placement, double... points) {
    double[] moved = Matrices.apply(placement, points);
    float[] forPen = new float[moved.length];
    for (int i = 0; i < moved.length; i++) {
      forPen[i] = (float) (i % 2 == 0 ? moved[i] : -moved[i]);
    }
    return forPen;
  }
}
