package dev.orrery.tiled.internal.paint;

import dev.orrery.draw.Color;
import dev.orrery.draw.Pen;
import dev.orrery.tiled.internal.model.Box;
import dev.orrery.tiled.internal.model.Grid;
import dev.orrery.tiled.internal.model.ObjectData;
import org.joml.Matrix3x2d;

/** Outlines shapes and points as Tiled does. Only a picture of a whole map has these. */
final class ShapeMarks {
  /** How far a mark reaches past its object, in pixels. */
  static final double REACH = 34;

  private static final float FILL_OPACITY = 50 / 255f;
  private static final float LINE_WIDTH = 2;

  private ShapeMarks() {}

  static void draw(Pen pen, Brush brush, ObjectData object, Grid grid, Color color) {
    boolean point = object.form() == ObjectData.Plain.POINT;
    boolean line = object.form() instanceof ObjectData.Line;
    boolean closed = !(object.form() instanceof ObjectData.Line open) || open.closed();
    double[] outline = point ? pin() : object.outline(32);
    if (!point && !line && object.width() == 0 && object.height() == 0) {
      outline = new Box(-10, -10, 10, 10).corners();
    }
    float[] points = Brush.withYUp(outline);
    Matrix3x2d placement = object.placement(grid);
    pen.width(LINE_WIDTH);
    for (boolean shadow : new boolean[] {true, false}) {
      if (grid.isIsometric() && !point) {
        brush.enter(pen, placement, 0, shadow ? 0 : -LINE_WIDTH);
      } else {
        double shift = shadow ? LINE_WIDTH / 2 : 0;
        brush.enter(pen, new Matrix3x2d(placement).translate(shift, shift), 0, 0);
      }
      if (closed && !shadow && points.length >= 6) {
        pen.color(color.withAlpha(color.a() * FILL_OPACITY)).fillPolygon(points);
      }
      pen.color(shadow ? Color.BLACK.withAlpha(color.a()) : color);
      if (points.length >= 4) {
        if (closed) {
          pen.polygon(points);
        } else {
          pen.polyline(points);
        }
      }
      if (line) {
        pen.fillCircle(points[0], points[1], 2 * LINE_WIDTH);
      } else if (point) {
        pen.fillCircle(0, 20, 10 / 3f + LINE_WIDTH / 2);
      }
    }
    brush.leave(pen);
  }

  /** Returns a drop whose tip is at the origin. */
  private static double[] pin() {
    int steps = 32;
    double[] points = new double[2 * (steps + 2)];
    for (int i = 0; i <= steps; i++) {
      double angle = Math.toRadians(-27.5 + 235.0 * i / steps);
      points[2 * i] = 10 * Math.cos(angle);
      points[2 * i + 1] = -20 - 10 * Math.sin(angle);
    }
    return points;
  }
}
