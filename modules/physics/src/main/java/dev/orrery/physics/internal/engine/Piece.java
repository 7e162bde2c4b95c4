package dev.orrery.physics.internal.engine;

import dev.orrery.physics.internal.geometry.Convexes;
import dev.orrery.physics.internal.geometry.Pose;
import java.util.Comparator;
import org.dyn4j.geometry.AABB;
import org.dyn4j.geometry.Convex;
import org.dyn4j.geometry.Vector2;

/** One convex part of a fixture, in its body's space. */
public final class Piece {
  static final Comparator<Piece> IN_ORDER =
      Comparator.<Piece>comparingInt(piece -> piece.fixture.key)
          .thenComparingInt(piece -> piece.index);

  public final Fixture fixture;
  public final Body body;
  public final Convex convex;
  final int index;
  final double innerRadius;

  /** Its bounds in the world. */
  final AABB bounds = new AABB(0, 0, 0, 0);

  Piece(Fixture fixture, Body body, int index, Convex convex) {
    this.fixture = fixture;
    this.body = body;
    this.index = index;
    this.convex = convex;
    this.innerRadius = Convexes.innerRadius(convex);
  }

  public Pose pose() {
    return body.pose;
  }

  /**
   * Whether it stops what touches it from this direction, as a one-way piece does only from above.
   */
  public boolean isSolidFrom(double x, double y) {
    return !fixture.oneWay
        || x * pose().turnedX(fixture.upX, fixture.upY)
                + y * pose().turnedY(fixture.upX, fixture.upY)
            > Fixture.ONE_WAY_COSINE;
  }

  /** How far its center lies in a direction, measured from the world's origin. */
  double middle(double x, double y) {
    Vector2 center = convex.getCenter();
    return x * pose().worldX(center.x, center.y) + y * pose().worldY(center.x, center.y);
  }

  /** How far it reaches in a direction, measured from the world's origin. */
  double reach(double x, double y) {
    return convex.getFarthestPoint(new Vector2(x, y), pose()).dot(x, y);
  }
}
