package dev.orrery.editor.internal.viewport;

import dev.orrery.editor.document.Document;
import dev.orrery.editor.internal.viewport.gizmo.Handle;
import dev.orrery.editor.internal.widget.Theme;
import dev.orrery.world.GameObject;
import java.awt.BasicStroke;
import java.awt.Color;
import java.awt.Graphics2D;
import java.awt.Shape;
import java.awt.geom.Ellipse2D;
import java.awt.geom.Line2D;
import java.awt.geom.Point2D;
import java.awt.geom.Rectangle2D;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The handles that the gizmos of the selected objects offer right now. Do not keep it. */
final class ShapeHandles {
  private static final int MAX_OBJECTS = 8;
  private static final double GRAB_PIXELS = 7;

  /** How near to its object's origin a handle would be in the way of moving the object. */
  private static final double ORIGIN_PIXELS = 12;

  /** A handle, its object, and where it is on the screen. */
  record ScreenHandle(GameObject object, Handle handle, Point2D pixel) {}

  private final List<ScreenHandle> all = new ArrayList<>();

  ShapeHandles(Document document, Gizmos gizmos, Camera camera, Tool tool) {
    List<GameObject> selected = document.selection().objects();
    for (GameObject object : selected.size() <= MAX_OBJECTS ? selected : List.<GameObject>of()) {
      if (!document.play().isActive() && !Markers.hasMarker(object)) {
        continue; // It is not saved, so it cannot be edited.
      }
      Point2D origin = Markers.pixelOf(object, camera);
      for (Handle handle : gizmos.handles(object, camera)) {
        Point2D pixel = camera.toPixels(handle.at());
        // A user who means to drag the object would grab this handle by mistake.
        boolean inTheWay = pixel.distance(origin) < ORIGIN_PIXELS && tool != Tool.SHAPE;
        if (!inTheWay) {
          all.add(
              new ScreenHandle(
                  object, handle, handle.kind() == Handle.Kind.POINT ? freeSpot(pixel) : pixel));
        }
      }
    }
  }

  /**
   * A collider's centre and a new joint's anchor lie on one spot, and both must be within reach.
   */
  private Point2D freeSpot(Point2D pixel) {
    boolean taken =
        all.stream()
            .anyMatch(
                other ->
                    other.handle.kind() == Handle.Kind.POINT && other.pixel.distance(pixel) < 1);
    Point2D beside = new Point2D.Double(pixel.getX() + 2 * GRAB_PIXELS, pixel.getY());
    // Far outside the viewport, a double is too coarse to hold the step.
    return taken && !beside.equals(pixel) ? freeSpot(beside) : pixel;
  }

  @Nullable ScreenHandle at(Point2D pixel) {
    return all.stream()
        .filter(placed -> placed.pixel.distance(pixel) <= GRAB_PIXELS)
        .min(
            Comparator.comparingLong(
                    (ScreenHandle placed) -> Math.round(placed.pixel.distance(pixel)))
                .thenComparing(placed -> placed.handle.kind()))
        .orElse(null);
  }

  void paint(Graphics2D g, Camera camera, @Nullable ScreenHandle highlighted) {
    Rectangle2D viewport = new Rectangle2D.Double(0, 0, camera.width(), camera.height());
    g.setStroke(new BasicStroke(1.2f));
    for (ScreenHandle placed : all) {
      if (viewport.contains(placed.pixel)) {
        paint(
            g,
            placed.handle.kind(),
            placed.pixel.getX(),
            placed.pixel.getY(),
            placed.equals(highlighted));
      }
    }
  }

  private static void paint(
      Graphics2D g, Handle.Kind kind, double x, double y, boolean highlighted) {
    double half = highlighted ? 5.5 : kind == Handle.Kind.SIZE ? 3.5 : 4.5;
    Shape shape =
        kind == Handle.Kind.SIZE
            ? new Rectangle2D.Double(x - half, y - half, 2 * half, 2 * half)
            : new Ellipse2D.Double(x - half, y - half, 2 * half, 2 * half);
    boolean adds = kind == Handle.Kind.NEW_PATH_POINT;
    Color color =
        highlighted ? Color.WHITE : kind == Handle.Kind.POINT ? Theme.ACCENT : Theme.SELECTED;
    g.setColor(adds ? Theme.GUTTER : color);
    g.fill(shape);
    g.setColor(adds ? color : Theme.GUTTER);
    if (adds) {
      g.draw(new Line2D.Double(x - half + 1.5, y, x + half - 1.5, y));
      g.draw(new Line2D.Double(x, y - half + 1.5, x, y + half - 1.5));
    } else {
      g.draw(shape);
    }
  }
}
