package dev.orrery.physics.internal.engine;

/** A checked copy of a world's {@code PhysicsSettings}. See there for each value. */
public record SolverSettings(
    double gravityX,
    double gravityY,
    double bounceThreshold,
    double sleepSpeed,
    double sleepAngularSpeed,
    double sleepSeconds,
    double maxSpeed,
    double maxAngularSpeed,
    double allowedOverlap,
    double maxStepSeconds,
    int velocityIterations,
    int positionIterations) {

  /** How far apart two shapes may drift before their contact ends. */
  double contactMargin() {
    return 4 * allowedOverlap;
  }

  /** The largest error of position that one iteration corrects. */
  double maxCorrection() {
    return 40 * allowedOverlap;
  }

  /**
   * The factor for impulses that were found in a step of another length. They grow with the step
   * only as far as a steady load explains: scaled up from a very short step, an impact's would
   * launch the bodies.
   */
  static double impulseScale(double secondsThen, double secondsNow) {
    return secondsThen > 0 ? Math.min(secondsNow / secondsThen, 2) : 0;
  }
}
