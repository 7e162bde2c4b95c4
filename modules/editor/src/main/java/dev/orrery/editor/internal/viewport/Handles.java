package dev.orrery.editor.internal.viewport;

import dev.orrery.editor.internal.widget.Theme;
import dev.orrery.world.GameObject;
import java.awt.Color;
import java.awt.Graphics2D;
import java.awt.Shape;
import java.awt.geom.AffineTransform;
import java.awt.geom.Ellipse2D;
import java.awt.geom.Line2D;
import java.awt.geom.Path2D;
import java.awt.geom.Point2D;
import java.awt.geom.Rectangle2D;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The arrows, ring or knobs around the selection, in pixels. */
final class Handles {
  /** A part that can be dragged. */
  enum Grip {
    X,
    Y,
    BOTH
  }

  static final double LENGTH = 72;

  private static final double RING = 56;
  private static final double CENTER = 7;
  private static final double GRAB_PIXELS = 7;
  private static final float LINE_WIDTH = 2;

  final Tool tool;

  /** The middle of the objects, in the world. */
  final Point2D pivot;

  private final AffineTransform toPixels;

  Handles(Tool tool, List<GameObject> objects, Camera camera) {
    this.tool = tool;
    pivot =
        new Point2D.Double(
            objects.stream()
                .mapToDouble(object -> object.transform().globalX())
                .average()
                .orElse(0),
            objects.stream()
                .mapToDouble(object -> object.transform().globalY())
                .average()
                .orElse(0));
    Point2D at = camera.toPixels(pivot);
    // Scale is along the object's own axes, and movement along the world's.
    double angle =
        tool == Tool.SCALE ? objects.get(objects.size() - 1).transform().globalRotationZ() : 0;
    toPixels = AffineTransform.getTranslateInstance(at.getX(), at.getY());
    toPixels.scale(1, -1);
    toPixels.rotate(angle - camera.view().rotation());
  }

  /** Returns a pixel as seen from the pivot, along the handles' own axes. */
  Point2D local(Point2D pixel) {
    double dx = pixel.getX() - toPixels.getTranslateX();
    double dy = pixel.getY() - toPixels.getTranslateY();
    return new Point2D.Double(
        dx * toPixels.getScaleX() + dy * toPixels.getShearY(),
        dx * toPixels.getShearX() + dy * toPixels.getScaleY());
  }

  @Nullable Grip gripAt(Point2D pixel) {
    Point2D at = local(pixel);
    if (tool == Tool.ROTATE) {
      return Math.abs(at.distance(0, 0) - RING) <= GRAB_PIXELS ? Grip.BOTH : null;
    }
    if (Math.abs(at.getX()) <= CENTER + 2 && Math.abs(at.getY()) <= CENTER + 2) {
      return Grip.BOTH;
    }
    if (Line2D.ptSegDist(0, 0, LENGTH, 0, at.getX(), at.getY()) <= GRAB_PIXELS) {
      return Grip.X;
    }
    return Line2D.ptSegDist(0, 0, 0, LENGTH, at.getX(), at.getY()) <= GRAB_PIXELS ? Grip.Y : null;
  }

  void paint(Graphics2D graphics, @Nullable Grip highlighted) {
    Graphics2D g = (Graphics2D) graphics.create();
    g.transform(toPixels);
    if (tool == Tool.ROTATE) {
      Shape ring = new Ellipse2D.Double(-RING, -RING, 2 * RING, 2 * RING);
      Lines.draw(g, ring, highlighted == Grip.BOTH ? Color.WHITE : Theme.ACCENT, LINE_WIDTH);
    } else {
      Shape center = new Rectangle2D.Double(-CENTER, -CENTER, 2 * CENTER, 2 * CENTER);
      Lines.draw(g, center, highlighted == Grip.BOTH ? Color.WHITE : Theme.SELECTED, LINE_WIDTH);
      paintAxis(g, highlighted == Grip.X ? Color.WHITE : Theme.RED);
      g.rotate(Math.PI / 2);
      paintAxis(g, highlighted == Grip.Y ? Color.WHITE : Theme.GREEN);
    }
    g.dispose();
  }

  private void paintAxis(Graphics2D g, Color color) {
    Lines.draw(g, new Line2D.Double(CENTER + 3, 0, LENGTH - 8, 0), color, LINE_WIDTH);
    if (tool == Tool.SCALE) {
      Lines.fill(g, new Rectangle2D.Double(LENGTH - 9, -5, 10, 10), color);
    } else {
      Path2D head = new Path2D.Double();
      head.moveTo(LENGTH + 2, 0);
      head.lineTo(LENGTH - 11, 5.5);
      head.lineTo(LENGTH - 11, -5.5);
      head.closePath();
      Lines.fill(g, head, color);
    }
  }
}
