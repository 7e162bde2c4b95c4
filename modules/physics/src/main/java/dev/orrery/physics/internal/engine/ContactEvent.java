package dev.orrery.physics.internal.engine;

/**
 * The event that two fixtures touch, or no longer do. The normal points from a to b.
 *
 * @param speed how fast they were approaching each other
 */
public record ContactEvent(
    Pair pair, boolean touching, double x, double y, double normalX, double normalY, double speed) {
  static ContactEvent begun(Pair pair) {
    Manifold hardest = pair.manifolds.get(0);
    for (Manifold manifold : pair.manifolds) {
      if (manifold.closingSpeed() > hardest.closingSpeed()) {
        hardest = manifold;
      }
    }
    double speed = Math.max(0, hardest.closingSpeed());
    return new ContactEvent(
        pair, true, hardest.x(), hardest.y(), hardest.normalX, hardest.normalY, speed);
  }

  static ContactEvent ended(Pair pair) {
    return new ContactEvent(pair, false, 0, 0, 0, 0, 0);
  }
}
