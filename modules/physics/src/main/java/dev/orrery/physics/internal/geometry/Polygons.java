package dev.orrery.physics.internal.geometry;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import org.dyn4j.geometry.Polygon;
import org.dyn4j.geometry.Segment;
import org.dyn4j.geometry.Vector2;
import org.dyn4j.geometry.decompose.EarClipping;

/** Checks polygons, and cuts them into convex parts. Corners come as x, y pairs. */
public final class Polygons {
  /** The sine of the smallest turn that counts as a corner. Floats round by about this much. */
  private static final double STRAIGHT = 1e-6;

  private Polygons() {}

  /** Whether the corners enclose an area, and no edge crosses or touches another. */
  public static boolean isSimple(float[] points) {
    List<Vector2> corners = corners(points);
    int count = corners.size();
    for (int i = 0; i < count; i++) {
      for (int j = i + 2; j < (i == 0 ? count - 1 : count); j++) {
        if (meet(
            corners.get(i), corners.get(i + 1), corners.get(j), corners.get((j + 1) % count))) {
          return false;
        }
      }
    }
    return count >= 3;
  }

  static List<List<Vector2>> convexParts(float[] points) {
    List<Vector2> corners = corners(points);
    if (area(corners) < 0) {
      Collections.reverse(corners);
    }
    if (isConvex(corners)) {
      return List.of(corners);
    }
    return new EarClipping()
        .decompose(corners.toArray(Vector2[]::new)).stream()
            .map(part -> Arrays.asList(((Polygon) part).getVertices()))
            .toList();
  }

  /** Positive if the corners go anticlockwise. */
  static double area(List<Vector2> corners) {
    double twice = 0;
    for (int i = 2; i < corners.size(); i++) {
      twice += corners.get(0).to(corners.get(i - 1)).cross(corners.get(0).to(corners.get(i)));
    }
    return twice / 2;
  }

  /** Leaves out repeated points, and those on the line between their neighbours. */
  static List<Vector2> withoutStraightCorners(List<Vector2> points) {
    List<Vector2> corners = new ArrayList<>(points);
    int at = 0;
    for (int kept = 0; kept < corners.size(); ) {
      at %= corners.size();
      Vector2 in = edge(corners, at + corners.size() - 1);
      Vector2 out = edge(corners, at);
      if (Math.abs(in.cross(out)) <= STRAIGHT * in.getMagnitude() * out.getMagnitude()) {
        corners.remove(at);
        kept = 0;
      } else {
        at++;
        kept++;
      }
    }
    return corners;
  }

  private static List<Vector2> corners(float[] points) {
    Vector2[] all = new Vector2[points.length / 2];
    Arrays.setAll(all, i -> new Vector2(points[2 * i], points[2 * i + 1]));
    return withoutStraightCorners(Arrays.asList(all));
  }

  private static boolean isConvex(List<Vector2> anticlockwise) {
    for (int i = 0; i < anticlockwise.size(); i++) {
      if (edge(anticlockwise, i).cross(edge(anticlockwise, i + 1)) < 0) {
        return false;
      }
    }
    return true;
  }

  private static Vector2 edge(List<Vector2> corners, int from) {
    return corners.get(from % corners.size()).to(corners.get((from + 1) % corners.size()));
  }

  /** Whether the segment from a to b has a point in common with that from c to d. */
  private static boolean meet(Vector2 a, Vector2 b, Vector2 c, Vector2 d) {
    return Math.max(a.x, b.x) >= Math.min(c.x, d.x)
        && Math.max(c.x, d.x) >= Math.min(a.x, b.x)
        && Math.max(a.y, b.y) >= Math.min(c.y, d.y)
        && Math.max(c.y, d.y) >= Math.min(a.y, b.y)
        && Segment.getLocation(c, a, b) * Segment.getLocation(d, a, b) <= 0
        && Segment.getLocation(a, c, d) * Segment.getLocation(b, c, d) <= 0;
  }
}
