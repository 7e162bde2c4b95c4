package dev.orrery.editor.internal.viewport.gizmo;

import java.awt.Color;
import java.awt.Shape;
import java.awt.geom.Line2D;
import java.awt.geom.PathIterator;
import java.awt.geom.Point2D;

/**
 * A figure that a gizmo described.
 *
 * @param shape in world coordinates
 * @param closed whether it has an inside
 */
public record Outline(Shape shape, boolean closed, Color color) {
  /** Returns whether a point is inside it, or no further than a tolerance from its line. */
  public boolean isHit(Point2D point, double tolerance) {
    if (closed && shape.contains(point)) {
      return true;
    }
    double[] to = new double[6];
    Point2D start = new Point2D.Double();
    Point2D last = new Point2D.Double();
    for (PathIterator path = shape.getPathIterator(null, tolerance / 4);
        !path.isDone();
        path.next()) {
      int step = path.currentSegment(to);
      Point2D next = step == PathIterator.SEG_CLOSE ? start : new Point2D.Double(to[0], to[1]);
      if (step == PathIterator.SEG_MOVETO) {
        start = next;
      } else if (new Line2D.Double(last, next).ptSegDist(point) <= tolerance) {
        return true;
      }
      last = next;
    }
    return false;
  }
}
