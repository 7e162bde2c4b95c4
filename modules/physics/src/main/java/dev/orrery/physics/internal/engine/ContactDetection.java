package dev.orrery.physics.internal.engine;

import dev.orrery.physics.internal.geometry.Convexes;
import dev.orrery.physics.internal.geometry.Pose;
import java.util.ArrayList;
import java.util.List;
import org.dyn4j.collision.narrowphase.Penetration;
import org.dyn4j.collision.narrowphase.Sat;
import org.dyn4j.geometry.AABB;
import org.dyn4j.geometry.Vector2;

/**
 * Finds the contacts of the fixtures that have moved or changed. Those of all others stay as they
 * are, so level geometry and sleeping bodies cost nothing.
 */
final class ContactDetection {
  /** A body that parts from a one-way fixture faster than this is on its way through. */
  private static final double PASSING_SPEED = 0.1;

  private final BroadPhase broadPhase;
  private final Seams seams = new Seams();
  private final Sat sat = new Sat();
  private final Penetration overlap = new Penetration();
  private final Pose nearer = new Pose();
  private final AABB area = new AABB(0, 0, 0, 0);
  private final List<Piece> near = new ArrayList<>();
  private final List<Manifold> found = new ArrayList<>();
  private final List<Pair> begun = new ArrayList<>();
  private final List<Pair> ended = new ArrayList<>();

  ContactDetection(BroadPhase broadPhase) {
    this.broadPhase = broadPhase;
  }

  /** Brings the pairs of these fixtures up to date, and adds what began and ended to the events. */
  void run(
      List<Fixture> fixtures, SolverSettings settings, double seconds, List<ContactEvent> events) {
    for (Fixture fixture : fixtures) {
      fixture.detecting = true;
    }
    for (Fixture fixture : fixtures) {
      for (int i = 0; i < fixture.pieces.size(); i++) {
        search(fixture.pieces.get(i), settings.contactMargin(), seconds);
      }
    }
    for (Fixture fixture : fixtures) {
      dropMissing(fixture);
      fixture.detecting = false;
    }
    seams.smooth(found, settings.allowedOverlap());
    for (Manifold manifold : found) {
      Pair pair = manifold.pair;
      manifold.found = false;
      if (!pair.isSensor()) {
        manifold.clip(
            pair.a.pieces.get(manifold.pieceA),
            pair.b.pieces.get(manifold.pieceB),
            settings.contactMargin());
      }
    }
    // Beginnings come first, so that a count of contacts does not drop to 0 from tile to tile.
    begun.sort(Pair.IN_ORDER);
    begun.forEach(pair -> events.add(ContactEvent.begun(pair)));
    ended.sort(Pair.IN_ORDER);
    ended.forEach(pair -> events.add(ContactEvent.ended(pair)));
    found.clear();
    begun.clear();
    ended.clear();
  }

  /** Whether two pieces collide, or are reported when they overlap. */
  static boolean meet(Piece a, Piece b) {
    Fixture ofA = a.fixture;
    Fixture ofB = b.fixture;
    if (a.body == b.body || !ofA.accepts(ofB)) {
      return false;
    } else if (ofA.sensor && ofB.sensor) {
      return ofA.noticesSensors || ofB.noticesSensors;
    } else if (ofA.sensor || ofB.sensor) {
      return !a.body.isFixed() || !b.body.isFixed() || ofA.noticesFixed || ofB.noticesFixed;
    }
    return (a.body.dynamic
            || b.body.dynamic
            || a.body.reportsAllContacts
            || b.body.reportsAllContacts)
        && !a.body.ignores(b.body)
        && !b.body.ignores(a.body);
  }

  private void search(Piece piece, double margin, double seconds) {
    area.set(piece.bounds);
    area.expand(2 * margin);
    near.clear();
    broadPhase.collect(area, near);
    for (int i = 0; i < near.size(); i++) {
      Piece other = near.get(i);
      boolean first = piece.fixture.key < other.fixture.key;
      // Of two fixtures that both search, the first looks at their pair.
      if ((first || !other.fixture.detecting) && meet(piece, other)) {
        examine(first ? piece : other, first ? other : piece, margin, seconds);
      }
    }
  }

  private void examine(Piece a, Piece b, double margin, double seconds) {
    Pair pair = Pair.find(a.fixture, b.fixture);
    Manifold manifold = pair == null ? null : pair.manifold(a.index, b.index);
    boolean sensor = a.fixture.sensor || b.fixture.sensor;
    boolean overlaps =
        a.bounds.overlaps(b.bounds) && sat.detect(a.convex, a.pose(), b.convex, b.pose(), overlap);
    if (sensor
        ? !overlaps || overlap.getDepth() == 0
        : !overlaps && (manifold == null || !isStillNear(manifold, a, b, margin))) {
      return;
    }
    Vector2 normal = Convexes.normalOf(overlap);
    if (!sensor && !(a.isSolidFrom(normal.x, normal.y) && b.isSolidFrom(-normal.x, -normal.y))) {
      return;
    }
    if (manifold == null) {
      if (!sensor && (a.fixture.oneWay || b.fixture.oneWay) && !hasLanded(a, b, margin, seconds)) {
        return;
      }
      if (pair == null) {
        pair = Pair.link(a.fixture, b.fixture);
        begun.add(pair);
      }
      manifold = pair.addManifold(a.index, b.index);
    }
    manifold.normalX = normal.x;
    manifold.normalY = normal.y;
    manifold.foundDepth = overlap.getDepth();
    manifold.found = true;
    found.add(manifold);
  }

  /** A contact outlasts a small gap. Otherwise resting bodies would lose it every few steps. */
  private boolean isStillNear(Manifold manifold, Piece a, Piece b, double margin) {
    nearer.place(b.pose()).shift(-manifold.normalX * margin, -manifold.normalY * margin);
    if (!sat.detect(a.convex, a.pose(), b.convex, nearer, overlap)) {
      return false;
    }
    Vector2 normal = Convexes.normalOf(overlap);
    double alike = normal.dot(manifold.normalX, manifold.normalY);
    overlap.setDepth(overlap.getDepth() - margin * alike);
    return alike > 0.9;
  }

  /** Whether a new overlap with a one-way fixture came from its solid side, in the last step. */
  private boolean hasLanded(Piece a, Piece b, double margin, double seconds) {
    Vector2 normal = Convexes.normalOf(overlap);
    Piece lander = a.fixture.oneWay ? b : a;
    Vector2 foot =
        lander.convex.getFarthestPoint(
            lander == b ? normal.getNegative() : normal.copy(), lander.pose());
    double closing = Manifold.closingSpeed(a.body, b.body, foot.x, foot.y, normal.x, normal.y);
    return closing > -PASSING_SPEED
        && overlap.getDepth() <= margin + Math.max(0, closing) * seconds;
  }

  private void dropMissing(Fixture fixture) {
    for (int i = fixture.pairs.size() - 1; i >= 0; i--) {
      Pair pair = fixture.pairs.get(i);
      for (int j = pair.manifolds.size() - 1; j >= 0; j--) {
        if (!pair.manifolds.get(j).found) {
          pair.manifolds.remove(j);
        }
      }
      if (pair.manifolds.isEmpty()) {
        pair.unlink();
        ended.add(pair);
      }
    }
  }
}
