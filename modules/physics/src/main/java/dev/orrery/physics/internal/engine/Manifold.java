package dev.orrery.physics.internal.engine;

import dev.orrery.physics.internal.geometry.Pose;
import org.dyn4j.geometry.Capsule;
import org.dyn4j.geometry.Circle;
import org.dyn4j.geometry.EdgeFeature;
import org.dyn4j.geometry.Vector2;

/** Where two convex pieces touch: a normal from a to b, and one or two points. */
public final class Manifold {
  /** A point of contact. As an axis, it is the normal. */
  static final class Point extends Axis {
    final Axis tangent = new Axis();
    double worldX;
    double worldY;

    /** Negative while the pieces are a little apart here. */
    double depth;

    // What the solver found in the last step, and starts from in the next.
    double normalImpulse;
    double tangentImpulse;

    // Computed by the solver for each step.
    double normalMass;
    double tangentMass;
    double minSpeed;
  }

  final Pair pair;
  final int pieceA;
  final int pieceB;
  final Point first = new Point();
  final Point second = new Point();

  public double normalX;
  public double normalY;

  /** How many points it has; none between sensors. */
  int count;

  /** The length of the step in which the impulses were found. */
  double impulseSeconds;

  /** Whether the running detection has found it. */
  boolean found;

  // Computed by the solver for each step.
  double friction;
  double firstResponse;
  double secondResponse;
  double crossResponse;

  // What the running detection found, until clip turns it into points.
  double foundDepth;

  Manifold(Pair pair, int pieceA, int pieceB) {
    this.pair = pair;
    this.pieceA = pieceA;
    this.pieceB = pieceB;
  }

  /** The x of the middle of its points. */
  public double x() {
    return count == 2 ? (first.worldX + second.worldX) / 2 : first.worldX;
  }

  public double y() {
    return count == 2 ? (first.worldY + second.worldY) / 2 : first.worldY;
  }

  /** How fast the bodies are closing in along the normal, at the faster of its points. */
  public double closingSpeed() {
    return count == 2 ? Math.max(closingSpeed(first), closingSpeed(second)) : closingSpeed(first);
  }

  double closingSpeed(Point point) {
    return closingSpeed(pair.bodyA(), pair.bodyB(), point.worldX, point.worldY, normalX, normalY);
  }

  static double closingSpeed(Body a, Body b, double x, double y, double normalX, double normalY) {
    return normalX * (a.velocityX(y) - b.velocityX(y))
        + normalY * (a.velocityY(x) - b.velocityY(x));
  }

  Point point(int index) {
    return index == 0 ? first : second;
  }

  boolean comesAfter(int otherA, int otherB) {
    return pieceA == otherA ? pieceB > otherB : pieceA > otherA;
  }

  /**
   * Finds the points for the normal and depth that were detected. dyn4j's own clipping would drop a
   * corner that has lifted very slightly, which leaves boxes rocking from one corner to the other.
   */
  void clip(Piece a, Piece b, double margin) {
    Vector2 oldFirst = new Vector2(first.worldX, first.worldY);
    int oldCount = count;
    count = 0;
    if (!(a.convex instanceof Circle) && !(b.convex instanceof Circle)) {
      clipEdges(edge(a, normalX, normalY), edge(b, -normalX, -normalY), margin);
    }
    if (count == 0) {
      boolean onA =
          roundness(a) == roundness(b)
              ? a.convex.getRadius() <= b.convex.getRadius()
              : roundness(a) > roundness(b);
      double sign = onA ? 1 : -1;
      Piece tip = onA ? a : b;
      Vector2 point =
          tip.convex.getFarthestPoint(new Vector2(sign * normalX, sign * normalY), tip.pose());
      add(
          point.x - sign * normalX * foundDepth / 2,
          point.y - sign * normalY * foundDepth / 2,
          foundDepth);
    }
    carryImpulses(oldCount, oldFirst);
  }

  /** Takes a point at each end of the stretch in which two edges face each other. */
  private void clipEdges(Vector2[] ofA, Vector2[] ofB, double margin) {
    double from =
        Math.max(
            Math.min(across(ofA[0]), across(ofA[1])), Math.min(across(ofB[0]), across(ofB[1])));
    double to =
        Math.min(
            Math.max(across(ofA[0]), across(ofA[1])), Math.max(across(ofB[0]), across(ofB[1])));
    double deepest = Double.NEGATIVE_INFINITY;
    for (int end = 0; end < 2 && to - from > 1e-9; end++) {
      double at = end == 0 ? from : to;
      double heightA = height(ofA, at);
      double heightB = height(ofB, at);
      double middle = (heightA + heightB) / 2;
      deepest = Math.max(deepest, heightA - heightB);
      if (heightA - heightB >= -margin) {
        add(normalX * middle - normalY * at, normalY * middle + normalX * at, heightA - heightB);
      }
    }
    if (deepest < foundDepth - margin) {
      // They meet at a round end or at a tip, beside the edges.
      count = 0;
    }
  }

  private void add(double x, double y, double depth) {
    Point point = point(count++);
    point.worldX = x;
    point.worldY = y;
    point.depth = depth;
  }

  /** Two points keep their order, so impulses need to move only when the number changes. */
  private void carryImpulses(int oldCount, Vector2 oldFirst) {
    if (oldCount == 2 && count == 1) {
      first.normalImpulse += second.normalImpulse;
      first.tangentImpulse += second.tangentImpulse;
    }
    if (count == 1) {
      second.normalImpulse = 0;
      second.tangentImpulse = 0;
    } else if (oldCount == 1 && across(oldFirst) > across(new Vector2(x(), y()))) {
      second.normalImpulse = first.normalImpulse;
      second.tangentImpulse = first.tangentImpulse;
      first.normalImpulse = 0;
      first.tangentImpulse = 0;
    }
  }

  private double across(Vector2 point) {
    return normalX * point.y - normalY * point.x;
  }

  private double height(Vector2[] edge, double at) {
    double share = (at - across(edge[0])) / (across(edge[1]) - across(edge[0]));
    return edge[0].dot(normalX, normalY) * (1 - share) + edge[1].dot(normalX, normalY) * share;
  }

  /** The two ends of the edge that faces a direction. */
  private static Vector2[] edge(Piece piece, double x, double y) {
    Pose pose = piece.pose();
    if (piece.convex instanceof Capsule capsule) {
      Vector2[] ends = capsule.getFoci(pose);
      ends[0].add(x * capsule.getCapRadius(), y * capsule.getCapRadius());
      ends[1].add(x * capsule.getCapRadius(), y * capsule.getCapRadius());
      return ends;
    }
    EdgeFeature edge = (EdgeFeature) piece.convex.getFarthestFeature(new Vector2(x, y), pose);
    return new Vector2[] {edge.getVertex1().getPoint(), edge.getVertex2().getPoint()};
  }

  private static int roundness(Piece piece) {
    if (piece.convex instanceof Circle) {
      return 2;
    }
    return piece.convex instanceof Capsule ? 1 : 0;
  }
}
