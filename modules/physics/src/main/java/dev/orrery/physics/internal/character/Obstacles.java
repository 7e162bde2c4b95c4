package dev.orrery.physics.internal.character;

import dev.orrery.physics.internal.engine.Body;
import dev.orrery.physics.internal.engine.BroadPhase;
import dev.orrery.physics.internal.engine.Fixture;
import dev.orrery.physics.internal.engine.Piece;
import dev.orrery.physics.internal.geometry.Gap;
import dev.orrery.physics.internal.geometry.Gap.Impact;
import dev.orrery.physics.internal.geometry.Pose;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Predicate;
import org.dyn4j.geometry.AABB;
import org.dyn4j.geometry.Circle;
import org.dyn4j.geometry.Convex;
import org.dyn4j.geometry.Vector2;
import org.jspecify.annotations.Nullable;

/**
 * Finds what is in a character's way.
 *
 * <p>The character keeps a gap, the <em>skin</em>, to other colliders, but is stopped only by one
 * that would come within half that gap. So the floor that it slides along never does, nor does the
 * next tile of that floor.
 */
final class Obstacles {
  private final BroadPhase broadPhase;
  private final Body body;
  private final double skin;
  private final List<Piece> pieces = new ArrayList<>();

  Obstacles(BroadPhase broadPhase, Body body, double skin) {
    this.broadPhase = broadPhase;
    this.body = body;
    this.skin = skin;
    for (Fixture fixture : body.fixtures) {
      if (!fixture.sensor) {
        pieces.addAll(fixture.pieces);
      }
    }
  }

  /** The first piece that stops a motion from a pose, or null. */
  @Nullable Hit cast(Pose from, Vector2 motion) {
    return cast(from, motion, piece -> true);
  }

  @Nullable Hit cast(Pose from, Vector2 motion, Predicate<Piece> counts) {
    Hit first = null;
    for (Piece own : pieces) {
      Hit hit = cast(own, own.convex, from, motion, counts);
      if (hit != null && (first == null || hit.distance() < first.distance())) {
        first = hit;
      }
    }
    return first;
  }

  /**
   * The normal of the surface just behind the point of a hit, which differs from the hit's at a
   * corner.
   */
  @Nullable Vector2 surfaceAt(Hit hit, MoveSettings settings) {
    Vector2 inward = settings.horizontal(hit.normal()).getNormalized().multiply(-2 * skin);
    Vector2 start = hit.point().sum(inward).add(settings.up().product(5 * skin));
    Pose pose = new Pose().place(start.x, start.y, 1, 0);
    Circle dot = new Circle(skin / 10);
    Hit below = cast(hit.own(), dot, pose, settings.up().product(-10 * skin), piece -> true);
    boolean buried = Gap.between(dot, pose, hit.other().convex, hit.other().pose()).distance() < 0;
    return below == null || buried || below.distance() == 0 ? null : below.normal();
  }

  /** What lies just below the character's feet, under the middle of one of its pieces. */
  @Nullable Hit underMiddle(Piece own, Pose pose, Vector2 up) {
    Vector2 start = pose.getTransformed(own.convex.getCenter());
    start.add(up.product(feet(pose, up) + 2 * skin - start.dot(up)));
    Pose from = new Pose().place(start.x, start.y, 1, 0);
    return cast(own, new Circle(skin / 10), from, up.product(-15 * skin), piece -> true);
  }

  /** The pieces that are within a skin of a pose. A hit's distance is the gap to its piece. */
  List<Hit> near(Pose pose) {
    List<Hit> near = new ArrayList<>();
    for (Piece own : pieces) {
      AABB area = own.convex.createAABB(pose);
      area.expand(2 * skin);
      for (Piece other : broadPhase.within(area)) {
        if (isSolid(own, other)) {
          Gap gap = Gap.between(own.convex, pose, other.convex, other.pose());
          if (other.isSolidFrom(gap.normalX(), gap.normalY())) {
            near.add(hit(own, other, gap.distance(), gap));
          }
        }
      }
    }
    return near;
  }

  /** The height of the character's lowest point. */
  double feet(Pose pose, Vector2 up) {
    double lowest = Double.POSITIVE_INFINITY;
    for (Piece own : pieces) {
      lowest = Math.min(lowest, own.convex.getFarthestPoint(up.getNegative(), pose).dot(up));
    }
    return lowest;
  }

  private @Nullable Hit cast(
      Piece own, Convex convex, Pose from, Vector2 motion, Predicate<Piece> counts) {
    double length = motion.getMagnitude();
    if (length == 0) {
      return null;
    }
    // It looks a little further than it goes, to stop a whole skin before what is there.
    double reach = length + 2 * skin;
    Vector2 path = motion.product(reach / length);
    AABB area = convex.createAABB(from);
    area.union(area.getTranslated(path)).expand(2 * skin);
    Hit first = null;
    for (Piece other : broadPhase.within(area)) {
      Impact impact =
          isSolid(own, other) && counts.test(other)
              ? Gap.alongLine(convex, from, path.x, path.y, other.convex, other.pose(), skin / 2)
              : null;
      if (impact == null || passesThrough(other, impact.gap())) {
        continue;
      }
      Gap gap = impact.gap();
      double steepness = -gap.along(path.x, path.y) / reach;
      double distance =
          Math.max(0, impact.fraction() * reach - (skin - gap.distance()) / steepness);
      if (distance < (first == null ? length : first.distance())) {
        first = hit(own, other, distance, gap);
      }
    }
    return first;
  }

  private boolean isSolid(Piece own, Piece other) {
    return other.body != body && !other.fixture.sensor && own.fixture.accepts(other.fixture);
  }

  private boolean passesThrough(Piece other, Gap gap) {
    return other.fixture.oneWay
        && (gap.distance() < -skin || !other.isSolidFrom(gap.normalX(), gap.normalY()));
  }

  private static Hit hit(Piece own, Piece other, double distance, Gap gap) {
    return new Hit(
        own,
        other,
        distance,
        new Vector2(gap.x(), gap.y()),
        new Vector2(gap.normalX(), gap.normalY()));
  }
}
