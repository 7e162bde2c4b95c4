package dev.orrery.editor.internal.viewport.gizmo;

import java.awt.geom.Point2D;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.function.Consumer;
import org.joml.Vector2d;

/** The handles that move, add and remove the points of a line or polygon. */
final class PathHandles {
  /** Below this length in pixels, an edge has no room for a handle between its points. */
  private static final double MIN_EDGE_PIXELS = 28;

  /** How far beyond the end of a line the handle that lengthens it stands. */
  private static final double BEYOND_PIXELS = 24;

  private final Space space;
  private final float[] points;
  private final int count;
  private final boolean closed;
  private final Consumer<float[]> edit;

  PathHandles(Space space, float[] points, boolean closed, Consumer<float[]> edit) {
    int end = points.length / 2 * 2;
    // A line that ends on its first point is edited as a polygon, so that it stays closed.
    boolean loops = !closed && end >= 8 && Arrays.equals(points, 0, 2, points, end - 2, end);
    this.space = space;
    this.points = Arrays.copyOf(points, loops ? end - 2 : end);
    this.count = this.points.length / 2;
    this.closed = closed || loops;
    this.edit =
        loops ? ring -> edit.accept(spliced(ring, ring.length / 2, 0, ring[0], ring[1])) : edit;
  }

  List<Handle> handles(String name, Object component, double pixel) {
    List<Handle> handles = new ArrayList<>();
    for (int i = 0; i < count; i++) {
      int index = i;
      handles.add(
          new Handle(
              Handle.Kind.PATH_POINT, name, at(i), component, put(i, 1), () -> remove(index)));
      Point2D next = at((i + 1) % count);
      if ((closed || i + 1 < count) && at(i).distance(next) >= MIN_EDGE_PIXELS * pixel) {
        handles.add(adder(name, component, between(at(i), next, 0.5), i + 1));
      }
    }
    if (!closed && count >= 2) {
      handles.add(adder(name, component, beyond(at(1), at(0), pixel), 0));
      handles.add(adder(name, component, beyond(at(count - 2), at(count - 1), pixel), count));
    }
    return handles;
  }

  private Handle adder(String name, Object component, Point2D at, int index) {
    return new Handle(Handle.Kind.NEW_PATH_POINT, name, at, component, put(index, 0), null);
  }

  private Handle.Drag put(int index, int replaced) {
    return (world, snap, symmetric) -> {
      Vector2d to = space.dragged(world, snap);
      edit.accept(spliced(points, index, replaced, (float) to.x, (float) to.y));
    };
  }

  private void remove(int index) {
    if (count <= (closed ? 3 : 2)) {
      throw new IllegalArgumentException(
          (closed ? "A closed shape needs three points." : "A line needs two points.")
              + " Add another before you remove this one.");
    }
    edit.accept(spliced(points, index, 1));
  }

  private Point2D at(int index) {
    return space.toWorld(points[2 * index], points[2 * index + 1]);
  }

  private static Point2D beyond(Point2D from, Point2D end, double pixel) {
    return between(from, end, 1 + BEYOND_PIXELS * pixel / Math.max(pixel, from.distance(end)));
  }

  private static Point2D between(Point2D from, Point2D to, double share) {
    return new Point2D.Double(
        from.getX() + share * (to.getX() - from.getX()),
        from.getY() + share * (to.getY() - from.getY()));
  }

  /** Returns a copy in which some points from an index on are replaced by other coordinates. */
  private static float[] spliced(float[] points, int index, int removed, float... added) {
    int kept = 2 * (index + removed);
    float[] result = Arrays.copyOf(points, points.length - 2 * removed + added.length);
    System.arraycopy(added, 0, result, 2 * index, added.length);
    System.arraycopy(points, kept, result, 2 * index + added.length, points.length - kept);
    return result;
  }
}
