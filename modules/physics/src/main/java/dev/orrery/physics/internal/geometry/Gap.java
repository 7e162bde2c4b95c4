package dev.orrery.physics.internal.geometry;

import org.dyn4j.collision.narrowphase.Gjk;
import org.dyn4j.collision.narrowphase.Penetration;
import org.dyn4j.collision.narrowphase.Sat;
import org.dyn4j.collision.narrowphase.Separation;
import org.dyn4j.geometry.Convex;
import org.dyn4j.geometry.Vector2;
import org.jspecify.annotations.Nullable;

/**
 * How far a convex shape is from an obstacle.
 *
 * @param distance negative if they overlap
 * @param normalX with {@code normalY}, the direction from the obstacle to the shape
 * @param x with {@code y}, the nearest point of the obstacle
 */
public record Gap(double distance, double normalX, double normalY, double x, double y) {
  /**
   * Where a moving shape meets an obstacle.
   *
   * @param fraction how much of the motion comes before it
   */
  public record Impact(double fraction, Gap gap) {}

  /** Nearer than this, the direction between the nearest points is mostly rounding. */
  private static final double TOUCHING = 1e-7;

  private static final int MAX_ADVANCES = 30;

  // dyn4j's detectors keep no state between calls, so threads can share them.
  private static final Sat SAT = new Sat();
  private static final Gjk GJK = preciseGjk();

  public static Gap between(Convex shape, Pose pose, Convex obstacle, Pose obstaclePose) {
    Separation apart = new Separation();
    if (GJK.distance(obstacle, obstaclePose, shape, pose, apart)
        && apart.getDistance() > TOUCHING) {
      Vector2 normal = apart.getNormal();
      Vector2 point = apart.getPoint1();
      return new Gap(apart.getDistance(), normal.x, normal.y, point.x, point.y);
    }
    Penetration overlap = new Penetration();
    if (!SAT.detect(obstacle, obstaclePose, shape, pose, overlap)) {
      // They are apart by less than TOUCHING. Brought a little closer, they show their normal.
      Vector2 toward = pose.getTransformed(shape.getCenter()).to(apart.getPoint1());
      toward.setMagnitude(100 * TOUCHING);
      SAT.detect(
          obstacle, obstaclePose, shape, new Pose().place(pose).shift(toward.x, toward.y), overlap);
    }
    Vector2 normal = Convexes.normalOf(overlap);
    double depth = overlap.getDepth();
    Vector2 deepest = shape.getFarthestPoint(normal.getNegative(), pose);
    return new Gap(
        -depth, normal.x, normal.y, deepest.x + normal.x * depth, deepest.y + normal.y * depth);
  }

  /**
   * Where a shape that moves in a straight line first comes within {@code clearance} of an
   * obstacle, or null if it does not. One that starts so near is stopped only if it moves nearer.
   */
  public static @Nullable Impact alongLine(
      Convex shape,
      Pose start,
      double dx,
      double dy,
      Convex obstacle,
      Pose obstaclePose,
      double clearance) {
    Pose pose = new Pose().place(start);
    double length = Math.sqrt(dx * dx + dy * dy);
    double fraction = 0;
    for (int advance = 1; ; advance++) {
      Gap gap = between(shape, pose, obstacle, obstaclePose);
      double closing = -gap.along(dx, dy);
      if (gap.distance <= clearance * 1.01 || advance == MAX_ADVANCES) {
        // Sliding along a surface looks like closing in on it by a rounding error.
        return closing > length * 1e-4 ? new Impact(fraction, gap) : null;
      }
      fraction += (gap.distance - clearance) / closing;
      if (closing <= 0 || fraction > 1) {
        return null;
      }
      pose.place(start).shift(dx * fraction, dy * fraction);
    }
  }

  /** The part of a vector that points along the normal. */
  public double along(double vectorX, double vectorY) {
    return normalX * vectorX + normalY * vectorY;
  }

  private static Gjk preciseGjk() {
    Gjk gjk = new Gjk();
    // With the default, the normal of a round shape near a wall is off by half a degree.
    gjk.setDistanceEpsilon(1e-13);
    return gjk;
  }
}
