package dev.orrery.physics.internal.engine;

/** One equation of a joint, which constrains its bodies along one axis. */
final class Row extends Axis {
  /** What a row requires. */
  enum Type {
    /** That the position be {@link #value}. */
    EQUAL,
    /** That the position be {@link #value} or more. */
    AT_LEAST,
    /** That the position be {@link #value} or less. */
    AT_MOST,
    /** That the speed be {@link #value}, with a force of at most {@link #strength}. */
    MOTOR,
    /** A pull toward the position {@link #value}, at the frequency {@link #strength}. */
    SPRING,
    /**
     * A character of the mass {@link #strength} standing on b, under a gravity of {@link #value}.
     */
    RIDER,
    /** Resistance to sideways motion; see {@link Stiffening}. */
    BRACE
  }

  /**
   * The rate at which a standing character damps its floor's motion, so that a bridge stops
   * bouncing.
   */
  private static final double RIDER_DAMPING = 3;

  final Constraint joint;
  boolean used;
  Constraint.Coordinate coordinate = Constraint.Coordinate.X;
  Type type = Type.EQUAL;
  double value;
  double strength;
  double dampingRatio;

  /** The impulse of the last step, from which the next one starts. */
  double impulse;

  /** The present value of the coordinate. */
  double position;

  private double startSpeed;

  // The equation for a RowSolver: measure + softness * amount = target, within the bounds.
  double target;
  double softness;
  double min;
  double max;
  double amount;

  Row(Constraint joint) {
    this.joint = joint;
  }

  double response() {
    return response(joint.a, joint.b, this);
  }

  /** Whether it holds the bodies in place, so that errors of position are to be corrected. */
  boolean isRigid() {
    return type == Type.EQUAL || type == Type.AT_LEAST || type == Type.AT_MOST;
  }

  /** How far a rigid row's position is from an allowed one. */
  double error() {
    return switch (type) {
      case AT_LEAST -> Math.max(0, value - position);
      case AT_MOST -> Math.max(0, position - value);
      default -> Math.abs(position - value);
    };
  }

  /** Makes a first guess at the impulse. It needs the velocities before gravity. */
  void begin(double impulseScale, double seconds) {
    impulse = used ? impulse * impulseScale : 0;
    if (used && type == Type.RIDER) {
      startSpeed = measure(joint.a.velocity, joint.b.velocity);
      impulse = strength * value * seconds;
    }
  }

  /** Sets up the equation for the velocities of a step. */
  void setUpVelocity(double seconds) {
    setBounds();
    softness = 0;
    target = 0;
    switch (type) {
      // A limit that is not reached yet allows just the speed that reaches it.
      case AT_LEAST -> target = Math.min(0, (value - position) / seconds);
      case AT_MOST -> target = Math.max(0, (value - position) / seconds);
      case MOTOR -> {
        target = value;
        max = strength * seconds;
        min = -max;
      }
      case SPRING -> {
        // A spring and damper, integrated implicitly so that no frequency is too high.
        double rate = 2 * Math.PI * strength;
        double give = 2 * dampingRatio + seconds * rate;
        target = (value - position) * rate / give;
        softness = response() / (seconds * rate * give);
      }
      case RIDER -> {
        // The impulse is what it takes to give the rider the speed of the point under it.
        target = startSpeed * Math.max(0, 1 - RIDER_DAMPING * seconds) + value * seconds;
        softness = 1 / strength;
      }
      case BRACE -> softness = strength;
      case EQUAL -> {}
    }
    amount = Math.max(min, Math.min(max, impulse));
  }

  /** Sets up the equation for the displacement that corrects a rigid row's position. */
  void setUpPosition(double maxCorrection) {
    setBounds();
    softness = 0;
    amount = 0;
    target = value - position;
    if (error() > maxCorrection) {
      target = Math.copySign(maxCorrection, target);
    }
  }

  private void setBounds() {
    min = type == Type.AT_LEAST || type == Type.RIDER ? 0 : Double.NEGATIVE_INFINITY;
    max = type == Type.AT_MOST ? 0 : Double.POSITIVE_INFINITY;
  }
}
