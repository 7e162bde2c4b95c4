package dev.orrery.tiled.internal.collision;

import it.unimi.dsi.fastutil.doubles.DoubleArrayList;
import java.util.stream.IntStream;

/** Calculations on polygons, whose corners are x, y pairs. */
final class Polygons {
  private Polygons() {}

  /** Returns a polygon with no repeated or needless corner, in the order of a positive area. */
  static double[] simplify(double[] points) {
    DoubleArrayList kept = new DoubleArrayList();
    int count = points.length / 2;
    for (int i = 0; i < count; i++) {
      int next = (i + 1) % count;
      if (points[2 * i] != points[2 * next] || points[2 * i + 1] != points[2 * next + 1]) {
        kept.addElements(kept.size(), points, 2 * i, 2);
      }
    }
    double[] distinct = kept.toDoubleArray();
    boolean reverse = area(distinct) < 0;
    kept.clear();
    for (int i = 0; i < distinct.length / 2; i++) {
      int corner = reverse ? distinct.length / 2 - 1 - i : i;
      if (turn(distinct, corner) != 0) {
        kept.addElements(kept.size(), distinct, 2 * corner, 2);
      }
    }
    return kept.toDoubleArray();
  }

  static double area(double[] p) {
    double twice = 0;
    for (int i = 2; i + 2 < p.length; i += 2) {
      twice += (p[i] - p[0]) * (p[i + 3] - p[1]) - (p[i + 2] - p[0]) * (p[i + 1] - p[1]);
    }
    return twice / 2;
  }

  /** Returns whether a simplified polygon turns the same way at every corner. */
  static boolean isConvex(double[] points) {
    return IntStream.range(0, points.length / 2).allMatch(corner -> turn(points, corner) > 0);
  }

  private static double turn(double[] p, int corner) {
    int at = 2 * corner;
    int before = (at + p.length - 2) % p.length;
    int after = (at + 2) % p.length;
    return (p[at] - p[before]) * (p[after + 1] - p[at + 1])
        - (p[at + 1] - p[before + 1]) * (p[after] - p[at]);
  }
}
