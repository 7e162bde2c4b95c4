package dev.orrery.tiled.internal.collision;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * Collects the geometries that have equal collider settings, and joins those that together form a
 * box or a convex polygon.
 */
final class ShapeMerger {
  private static final int LEFT = 0;
  private static final int TOP = 1;
  private static final int RIGHT = 2;
  private static final int BOTTOM = 3;

  private record Edge(double x0, double y0, double x1, double y1) {
    static Edge of(double[] p, int at) {
      return new Edge(p[at], p[at + 1], p[(at + 2) % p.length], p[(at + 3) % p.length]);
    }

    Edge reversed() {
      return new Edge(x1, y1, x0, y0);
    }
  }

  /** One-way platforms that lie on each other stay apart, since each has a top to stand on. */
  private final boolean oneWay;

  private final List<Geometry> boxes = new ArrayList<>();
  private final Set<Geometry> others = new LinkedHashSet<>();
  private final Map<Edge, Geometry> convexByEdge = new HashMap<>();

  ShapeMerger(boolean oneWay) {
    this.oneWay = oneWay;
  }

  /** Returns how many geometries it holds. */
  int size() {
    return boxes.size() + others.size();
  }

  /** Takes a geometry, which it may change. */
  void add(Geometry geometry) {
    if (geometry.kind == Geometry.Kind.BOX) {
      // Cells come row by row, so most boxes end here.
      if (boxes.isEmpty() || !extend(boxes.get(boxes.size() - 1), geometry, LEFT)) {
        boxes.add(geometry);
      }
    } else if (geometry.kind == Geometry.Kind.POLYGON && Polygons.isConvex(geometry.points)) {
      addConvex(geometry);
    } else {
      others.add(geometry);
    }
  }

  /** Rows are joined first, so that a level floor is one box. */
  List<Geometry> finish() {
    List<Geometry> rows = join(boxes, LEFT);
    List<Geometry> all = oneWay ? rows : join(rows, TOP);
    all.addAll(others);
    return all;
  }

  /** Joins boxes along the axis that starts at one side. */
  private static List<Geometry> join(List<Geometry> boxes, int side) {
    int across = side == LEFT ? TOP : LEFT;
    boxes.sort(
        Comparator.<Geometry>comparingDouble(box -> box.points[across])
            .thenComparingDouble(box -> box.points[opposite(across)])
            .thenComparingDouble(box -> box.points[side]));
    List<Geometry> joined = new ArrayList<>();
    for (Geometry box : boxes) {
      if (joined.isEmpty() || !extend(joined.get(joined.size() - 1), box, side)) {
        joined.add(box);
      }
    }
    return joined;
  }

  private static boolean extend(Geometry box, Geometry next, int side) {
    double[] a = box.points;
    double[] b = next.points;
    int across = side == LEFT ? TOP : LEFT;
    int end = opposite(side);
    if (a[across] != b[across]
        || a[opposite(across)] != b[opposite(across)]
        || b[side] < a[side]
        || b[side] > a[end]) {
      return false;
    }
    a[end] = Math.max(a[end], b[end]);
    return true;
  }

  private static int opposite(int side) {
    return side == LEFT ? RIGHT : BOTTOM;
  }

  private void addConvex(Geometry first) {
    Geometry geometry = first;
    for (Geometry larger = geometry; larger != null; larger = takeNeighbour(geometry)) {
      geometry = larger;
    }
    others.add(geometry);
    for (int at = 0; at < geometry.points.length; at += 2) {
      convexByEdge.put(Edge.of(geometry.points, at), geometry);
    }
  }

  /** Removes a polygon that shares a whole edge and makes a convex union, and returns the union. */
  private @Nullable Geometry takeNeighbour(Geometry geometry) {
    for (int at = 0; at < geometry.points.length; at += 2) {
      Edge shared = Edge.of(geometry.points, at).reversed();
      Geometry neighbour = convexByEdge.get(shared);
      if (neighbour != null && (!oneWay || shared.x0 == shared.x1)) {
        double[] union = union(geometry.points, at, neighbour.points, shared);
        if (Polygons.isConvex(union)) {
          others.remove(neighbour);
          for (int i = 0; i < neighbour.points.length; i += 2) {
            convexByEdge.remove(Edge.of(neighbour.points, i), neighbour);
          }
          return new Geometry(Geometry.Kind.POLYGON, union, geometry.position);
        }
      }
    }
    return null;
  }

  /** Goes around each polygon from the end of the shared edge to its start. */
  private static double[] union(double[] a, int edgeOfA, double[] b, Edge sharedOfB) {
    int edgeOfB = 0;
    while (!Edge.of(b, edgeOfB).equals(sharedOfB)) {
      edgeOfB += 2;
    }
    double[] both = new double[a.length + b.length];
    for (int i = 0; i < a.length; i++) {
      both[i] = a[(edgeOfA + 2 + i) % a.length];
    }
    for (int i = 0; i < b.length; i++) {
      both[a.length + i] = b[(edgeOfB + 2 + i) % b.length];
    }
    return Polygons.simplify(both);
  }
}
