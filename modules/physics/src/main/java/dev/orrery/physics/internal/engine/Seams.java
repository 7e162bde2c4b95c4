package dev.orrery.physics.internal.engine;

import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Keeps bodies from catching where two pieces abut.
 *
 * <p>A box rests a little way inside the tile under it, so it meets the side of the next tile. But
 * that tile lies wholly below the surface on which the box rests. Whenever that is so, the contact
 * with the hidden piece takes the normal of the surface. This needs no knowledge of neighbours, so
 * it works alike for tiles, the segments of a chain, the parts of a polygon and moving bodies.
 */
final class Seams {
  private static final double SAME_DIRECTION = 0.9999;

  /** Pieces that press from opposite sides do not form one surface. */
  private static final double OPPOSITE_SIDES = -0.9;

  private final List<Body> bodies = new ArrayList<>();
  private final List<Manifold> contacts = new ArrayList<>();

  /** Corrects the normals of manifolds that have just been found, and have no points yet. */
  void smooth(List<Manifold> found, double allowedOverlap) {
    for (Manifold manifold : found) {
      list(manifold.pair.bodyA());
      list(manifold.pair.bodyB());
    }
    bodies.sort(Body.BY_KEY);
    for (Body body : bodies) {
      body.listedForSeams = false;
      collectContacts(body);
      for (int i = 0; i < contacts.size(); i++) {
        for (int j = 0; j < contacts.size() && contacts.get(i).found; j++) {
          if (i != j && adopt(contacts.get(i), contacts.get(j), 2 * allowedOverlap)) {
            break;
          }
        }
      }
    }
    bodies.clear();
    contacts.clear();
  }

  /** Whether a piece lies wholly below the surface of another, which faces in this direction. */
  static boolean isBelow(Piece piece, Piece surface, double x, double y, double tolerance) {
    // The circles inside the one and around the other settle most cases, and are cheaper.
    return piece.middle(x, y) + piece.innerRadius
            <= surface.middle(x, y) + surface.convex.getRadius() + tolerance
        && piece.reach(x, y) <= surface.reach(x, y) + tolerance;
  }

  /** The piece of a manifold on one side, or null if its fixture has lost that piece. */
  static @Nullable Piece piece(Manifold manifold, boolean ofA) {
    List<Piece> pieces = (ofA ? manifold.pair.a : manifold.pair.b).pieces;
    int index = ofA ? manifold.pieceA : manifold.pieceB;
    return index >= 0 && index < pieces.size() ? pieces.get(index) : null;
  }

  private void list(Body body) {
    if (!body.listedForSeams && !body.isFixed()) {
      body.listedForSeams = true;
      bodies.add(body);
    }
  }

  private void collectContacts(Body body) {
    contacts.clear();
    for (int i = 0; i < body.fixtures.size(); i++) {
      List<Pair> pairs = body.fixtures.get(i).pairs;
      for (int j = 0; j < pairs.size(); j++) {
        List<Manifold> manifolds = pairs.get(j).manifolds;
        for (int k = 0; k < manifolds.size() && !pairs.get(j).isSensor(); k++) {
          contacts.add(manifolds.get(k));
        }
      }
    }
  }

  /** Gives a manifold the normal of another that shares a piece with it, if the other hides it. */
  private static boolean adopt(Manifold suspect, Manifold other, double tolerance) {
    boolean sharedIsA = isIn(other, suspect.pair.a, suspect.pieceA);
    if (!sharedIsA && !isIn(other, suspect.pair.b, suspect.pieceB)) {
      return false;
    }
    boolean sharedIsOthersA = other.pair.a == (sharedIsA ? suspect.pair.a : suspect.pair.b);
    // Both normals, as they point toward the shared piece.
    double suspectX = sharedIsA ? -suspect.normalX : suspect.normalX;
    double suspectY = sharedIsA ? -suspect.normalY : suspect.normalY;
    double x = sharedIsOthersA ? -other.normalX : other.normalX;
    double y = sharedIsOthersA ? -other.normalY : other.normalY;
    double alike = suspectX * x + suspectY * y;
    if (alike > SAME_DIRECTION || alike < OPPOSITE_SIDES) {
      return false;
    }
    Piece shared = piece(suspect, sharedIsA);
    Piece hidden = piece(suspect, !sharedIsA);
    Piece surface = piece(other, !sharedIsOthersA);
    if (shared == null
        || hidden == null
        || surface == null
        || !isBelow(hidden, surface, x, y, tolerance)
        // If each is below the other, they form a real corner.
        || isBelow(surface, hidden, suspectX, suspectY, tolerance)) {
      return false;
    }
    suspect.normalX = sharedIsA ? -x : x;
    suspect.normalY = sharedIsA ? -y : y;
    suspect.foundDepth = hidden.reach(x, y) + shared.reach(-x, -y);
    return true;
  }

  private static boolean isIn(Manifold manifold, Fixture fixture, int piece) {
    return (manifold.pair.a == fixture && manifold.pieceA == piece)
        || (manifold.pair.b == fixture && manifold.pieceB == piece);
  }
}
