package dev.orrery.physics.internal.engine;

import dev.orrery.physics.internal.geometry.Gap;
import dev.orrery.physics.internal.geometry.Gap.Impact;
import dev.orrery.physics.internal.geometry.Pose;
import org.dyn4j.geometry.AABB;
import org.dyn4j.geometry.Circle;
import org.dyn4j.geometry.Convex;
import org.dyn4j.geometry.Vector2;
import org.jspecify.annotations.Nullable;

/**
 * Stops a fast or pressed body at the first thing in its path. It keeps its velocity and is left
 * overlapping a little, so that the next step has an ordinary contact.
 */
final class ContinuousCollision {
  /** Where a body is to stop, and how far it is to overlap the obstacle there. */
  private record Stop(Impact impact, Body obstacle, double overlap) {}

  private static final int MAX_ADVANCES = 40;

  /** The share of a piece's inner radius that its core has. */
  private static final double CORE = 0.25;

  private final BroadPhase broadPhase;
  private final Pose pose = new Pose();
  private final Pose obstaclePose = new Pose();

  ContinuousCollision(BroadPhase broadPhase) {
    this.broadPhase = broadPhase;
  }

  /** Takes back the part of a dynamic body's shift that lies beyond an impact. */
  void stop(Body body, SolverSettings settings) {
    Stop first = null;
    for (int i = 0; i < body.fixtures.size(); i++) {
      Fixture fixture = body.fixtures.get(i);
      for (int j = 0; j < fixture.pieces.size() && !fixture.sensor; j++) {
        Piece piece = fixture.pieces.get(j);
        if (!isFast(piece, settings) && !isPressed(fixture)) {
          continue;
        }
        for (Piece other : broadPhase.within(path(piece))) {
          Stop stop = isObstacle(piece, other) ? findStop(piece, other, settings) : null;
          if (stop != null && (first == null || stop.impact.fraction() < first.impact.fraction())) {
            first = stop;
          }
        }
      }
    }
    if (first != null) {
      Gap gap = first.impact.gap();
      double into = gap.distance() + first.overlap;
      // It stays with an obstacle that moves on.
      double rest = 1 - first.impact.fraction();
      body.shift.set(body.shift, first.impact.fraction());
      body.shift.x += first.obstacle.shift.x * rest - gap.normalX() * into;
      body.shift.y += first.obstacle.shift.y * rest - gap.normalY() * into;
      body.poseAt(1, body.pose);
      broadPhase.update(body);
    }
  }

  private static boolean isFast(Piece piece, SolverSettings settings) {
    double travel = piece.body.shift.length() + sweep(piece.convex, piece.body);
    return travel > Math.max(piece.innerRadius / 2, settings.allowedOverlap());
  }

  /** Whether something may be pushing it, however slowly, into a body that does not give way. */
  private static boolean isPressed(Fixture fixture) {
    int touched = 0;
    boolean unyielding = false;
    for (int i = 0; i < fixture.pairs.size(); i++) {
      Pair pair = fixture.pairs.get(i);
      if (!pair.isSensor()) {
        touched++;
        unyielding |= !pair.otherBody(fixture).dynamic;
      }
    }
    return unyielding && touched > 1;
  }

  private static boolean isObstacle(Piece piece, Piece other) {
    return !other.fixture.sensor
        && (!other.body.dynamic || piece.body.bullet)
        && ContactDetection.meet(piece, other);
  }

  /** Bounds around all that a piece passes through. */
  private static AABB path(Piece piece) {
    AABB path = piece.convex.createAABB(piece.body.start).union(piece.bounds);
    path.expand(sweep(piece.convex, piece.body));
    return path;
  }

  private @Nullable Stop findStop(Piece piece, Piece other, SolverSettings settings) {
    if (!isAtOrBelowContact(piece, other, settings)) {
      Impact impact = advance(piece.convex, piece, other, settings);
      if (impact != null && impact.fraction() > 0) {
        return new Stop(impact, other.body, settings.allowedOverlap());
      } else if (impact == null || other.fixture.oneWay || piece.fixture.oneWay) {
        // What overlaps a one-way piece and has no contact with it is on its way through.
        return null;
      }
    }
    // The contact solver deals with it, unless the piece is about to go right through.
    Circle core = new Circle(Math.max(CORE * piece.innerRadius, settings.allowedOverlap() / 4));
    core.translate(piece.convex.getCenter());
    Impact impact = advance(core, piece, other, settings);
    // The core is kept outside, or nothing would be left to stop it in the next step.
    return impact == null || impact.fraction() == 0
        ? null
        : new Stop(impact, other.body, -settings.allowedOverlap() / 2);
  }

  /** Whether the other piece is below a surface that this one touches, as the next tile is. */
  private static boolean isAtOrBelowContact(Piece piece, Piece other, SolverSettings settings) {
    for (Pair pair : piece.fixture.pairs) {
      boolean isA = pair.a == piece.fixture;
      for (Manifold manifold : pair.manifolds) {
        Piece surface = Seams.piece(manifold, !isA);
        double sign = isA ? -1 : 1;
        if (!pair.isSensor()
            && surface != null
            && Seams.piece(manifold, isA) == piece
            && Seams.isBelow(
                other,
                surface,
                sign * manifold.normalX,
                sign * manifold.normalY,
                2 * settings.allowedOverlap())) {
          return true;
        }
      }
    }
    return false;
  }

  /**
   * Moves both on by steps that are too short to pass each other. Gives a fraction of 0 if they
   * start in touch, or if the steps stay too short to tell.
   */
  private @Nullable Impact advance(
      Convex convex, Piece piece, Piece other, SolverSettings settings) {
    Body body = piece.body;
    Motion shift = body.shift;
    Motion otherShift = other.body.shift;
    double turning = sweep(convex, body) + sweep(other.convex, other.body);
    double near = settings.allowedOverlap() / 10;
    double fraction = 0;
    for (int advance = 1; ; advance++) {
      Gap gap =
          Gap.between(
              convex,
              body.poseAt(fraction, pose),
              other.convex,
              other.body.poseAt(fraction, obstaclePose));
      double closing = gap.along(otherShift.x - shift.x, otherShift.y - shift.y) + turning;
      if (gap.distance() <= (fraction == 0 ? 0 : 2 * near)) {
        boolean solid =
            other.isSolidFrom(gap.normalX(), gap.normalY())
                && piece.isSolidFrom(-gap.normalX(), -gap.normalY());
        return solid ? new Impact(fraction, gap) : null;
      } else if (advance == MAX_ADVANCES) {
        return new Impact(0, gap);
      }
      fraction += Math.max(gap.distance() - near, near / 10) / closing;
      if (closing <= 0 || fraction > 1) {
        return null;
      }
    }
  }

  /** How far the turning of its body can move the outline of a shape. */
  private static double sweep(Convex convex, Body body) {
    if (body.shift.angle == 0) {
      return 0;
    }
    Vector2 center = body.localCenter();
    double radius =
        convex instanceof Circle ? center.distance(convex.getCenter()) : convex.getRadius(center);
    return Math.abs(body.shift.angle) * radius;
  }
}
