package dev.orrery.physics.internal.engine;

/**
 * The news that two fixtures touch, or no longer do. The normal points from a to b.
 *
 * @param speed how fast they were closing in
 */
public record Touch(
    Pair pair, boolean touching, double x, double y, double normalX, double normalY, double speed) {
  static Touch begun(Pair pair) {
    Manifold hardest = pair.manifolds.get(0);
    for (Manifold manifold : pair.manifolds) {
      if (manifold.closingSpeed() > hardest.closingSpeed()) {
        hardest = manifold;
      }
    }
    double speed = Math.max(0, hardest.closingSpeed());
    return new Touch(pair, true, hardest.x(), hardest.y(), hardest.normalX, hardest.normalY, speed);
  }

  static Touch ended(Pair pair) {
    return new Touch(pair, false, 0, 0, 0, 0, 0);
  }
}
