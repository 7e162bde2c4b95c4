package dev.orrery.physics.internal.engine;

import dev.orrery.physics.internal.geometry.Gap;
import dev.orrery.physics.internal.geometry.Gap.Impact;
import dev.orrery.physics.internal.geometry.Pose;
import java.util.List;
import org.dyn4j.collision.narrowphase.Gjk;
import org.dyn4j.collision.narrowphase.Raycast;
import org.dyn4j.collision.narrowphase.Sat;
import org.dyn4j.geometry.AABB;
import org.dyn4j.geometry.Convex;
import org.dyn4j.geometry.Ray;
import org.dyn4j.geometry.Vector2;
import org.jspecify.annotations.Nullable;

/** Casts rays and shapes, and finds overlaps. Of two hits at one distance, the lower key wins. */
public final class Queries {
  /** Where something met a fixture, whose surface has the normal there. */
  public record Found(Fixture fixture, double distance, Vector2 point, Vector2 normal) {}

  /** A cast stops this far before a surface, where the normal is still clear. */
  private static final double CLEARANCE = 1e-5;

  private final BroadPhase broadPhase;
  private final Gjk gjk = new Gjk();
  private final Sat sat = new Sat();

  public Queries(BroadPhase broadPhase) {
    this.broadPhase = broadPhase;
  }

  /** The length must be finite and above 0. */
  public @Nullable Found raycast(Ray ray, double length, int categories) {
    Found first = null;
    for (Piece piece : broadPhase.along(ray, length)) {
      Raycast hit = new Raycast();
      if (isSolid(piece, categories) && gjk.raycast(ray, length, piece.convex, piece.pose(), hit)) {
        Vector2 normal =
            hit.getNormal().isZero() ? ray.getDirectionVector().getNegative() : hit.getNormal();
        first =
            nearer(
                first,
                piece,
                new Found(piece.fixture, hit.getDistance(), hit.getPoint(), normal),
                ray.getStart());
      }
    }
    return first;
  }

  public @Nullable Found cast(
      Convex convex, Pose pose, Vector2 direction, double length, int categories) {
    Vector2 path = direction.product(length);
    Vector2 center = pose.getTranslation();
    AABB area = convex.createAABB(pose);
    area.union(area.getTranslated(path)).expand(4 * CLEARANCE);
    Found first = null;
    for (Piece piece : broadPhase.within(area)) {
      Impact impact =
          isSolid(piece, categories)
              ? Gap.alongLine(convex, pose, path.x, path.y, piece.convex, piece.pose(), CLEARANCE)
              : null;
      if (impact != null) {
        Gap gap = impact.gap();
        Vector2 normal = new Vector2(gap.normalX(), gap.normalY());
        Found found =
            new Found(
                piece.fixture, impact.fraction() * length, new Vector2(gap.x(), gap.y()), normal);
        first = nearer(first, piece, found, center);
      }
    }
    return first;
  }

  /** In the order of their keys. */
  public List<Fixture> overlapping(Convex convex, Pose pose, boolean sensors, int categories) {
    return broadPhase.within(convex.createAABB(pose)).stream()
        .filter(
            piece ->
                piece.fixture.sensor == sensors && (piece.fixture.categories & categories) != 0)
        .filter(piece -> sat.detect(convex, pose, piece.convex, piece.pose()))
        .map(piece -> piece.fixture)
        .distinct()
        .toList();
  }

  private static boolean isSolid(Piece piece, int categories) {
    return !piece.fixture.sensor && (piece.fixture.categories & categories) != 0;
  }

  private static @Nullable Found nearer(
      @Nullable Found first, Piece piece, Found found, Vector2 start) {
    boolean counts =
        (first == null || found.distance < first.distance)
            && piece.isSolidFrom(found.normal.x, found.normal.y)
            && !contains(piece.fixture, start);
    return counts ? found : first;
  }

  private static boolean contains(Fixture fixture, Vector2 point) {
    for (Piece piece : fixture.pieces) {
      if (piece.innerRadius > 0
          && piece.bounds.contains(point)
          && piece.convex.contains(point, piece.pose())) {
        return true;
      }
    }
    return false;
  }
}
