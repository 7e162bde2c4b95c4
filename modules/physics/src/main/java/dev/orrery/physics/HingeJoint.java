package dev.orrery.physics;

import dev.orrery.physics.internal.checks.Checks;
import dev.orrery.physics.internal.engine.Constraint;
import dev.orrery.physics.internal.engine.Constraint.Coordinate;
import dev.orrery.world.SavedAs;

/**
 * Pins its owner to the other end at the anchor, and lets it turn there.
 *
 * <pre>{@code
 * wheel.add(HingeJoint.class).setOther(cart).setMotor(-10, 50);
 * flap.add(HingeJoint.class).setAnchor(-1, 0).setLimits(-0.5f, 0.5f);
 * }</pre>
 *
 * @since 1.1.0
 */
@SavedAs("HingeJoint")
public final class HingeJoint extends Joint<HingeJoint> {
  private boolean limited;
  private float lowerLimit = -1;
  private float upperLimit = 1;
  private float motorSpeed;
  private float maxMotorTorque;

  /** A free hinge between the owner's origin and the world. */
  public HingeJoint() {}

  /**
   * How far the owner has turned against the other end since it attached, anticlockwise, as of the
   * last physics step. It lies within half a turn of 0, or of the middle of the limits.
   */
  public float angle() {
    return position();
  }

  /** Whether it has limits. */
  public boolean isLimited() {
    return limited;
  }

  /** The lowest angle that the limits allow. */
  public float lowerLimit() {
    return lowerLimit;
  }

  /** The highest angle that the limits allow. */
  public float upperLimit() {
    return upperLimit;
  }

  /**
   * Keeps the {@link #angle} between two values.
   *
   * @throws IllegalArgumentException if the lower is above the upper, or they are a whole turn or
   *     more apart
   */
  public HingeJoint setLimits(float lower, float upper) {
    checkAngles(lower, upper);
    lowerLimit = lower;
    upperLimit = upper;
    limited = true;
    return changed();
  }

  /** Takes the limits away. */
  public HingeJoint clearLimits() {
    limited = false;
    return changed();
  }

  /** The speed that the motor aims for. */
  public float motorSpeed() {
    return motorSpeed;
  }

  /** The most torque that the motor uses. With 0, there is no motor. */
  public float maxMotorTorque() {
    return maxMotorTorque;
  }

  /**
   * Turns the owner against the other end, in radians a second, anticlockwise. A speed of 0 makes
   * it a brake, and a torque of 0 turns it off.
   *
   * @throws IllegalArgumentException if the torque is negative
   */
  public HingeJoint setMotor(float speed, float maxTorque) {
    Checks.finite(this, "motorSpeed", speed);
    maxMotorTorque = Checks.notNegative(this, "maxMotorTorque", maxTorque);
    motorSpeed = speed;
    return changed();
  }

  @Override
  void constrain(Constraint constraint, double attachedDistance) {
    constraint.hold(Coordinate.X, 0);
    constraint.hold(Coordinate.Y, 0);
    if (limited) {
      constraint.limit(Coordinate.ANGLE, lowerLimit, upperLimit);
    }
    if (maxMotorTorque > 0) {
      constraint.drive(Coordinate.ANGLE, motorSpeed, maxMotorTorque);
    }
  }

  @Override
  Coordinate coordinate() {
    return Coordinate.ANGLE;
  }

  @Override
  void checkFields() {
    super.checkFields();
    checkAngles(lowerLimit, upperLimit);
    Checks.finite(this, "motorSpeed", motorSpeed);
    Checks.notNegative(this, "maxMotorTorque", maxMotorTorque);
  }

  private void checkAngles(float lower, float upper) {
    checkLimits(lower, upper);
    if (upper - lower >= (float) (2 * Math.PI)) {
      throw new IllegalArgumentException(
          "The limits of %s must be less than a whole turn apart, but were %s and %s. Give them in radians."
              .formatted(Checks.describe(this), lower, upper));
    }
  }
}
