package dev.orrery.physics;

import dev.orrery.physics.internal.checks.Checks;
import dev.orrery.physics.internal.engine.Constraint;
import dev.orrery.physics.internal.engine.Constraint.Coordinate;
import dev.orrery.world.SavedAs;
import org.joml.Vector2f;
import org.joml.Vector2fc;

/**
 * Lets its owner slide along an axis of the other end, and neither leave it nor turn.
 *
 * <pre>{@code
 * piston.add(SliderJoint.class).setAxis(0, 1).setLimits(0, 3).setMotor(1, 200);
 * }</pre>
 *
 * @since 1.1.0
 */
@SavedAs("SliderJoint")
public final class SliderJoint extends Joint<SliderJoint> {
  private Vector2f axis = new Vector2f(1, 0);
  private boolean limited;
  private float lowerLimit = -1;
  private float upperLimit = 1;
  private float motorSpeed;
  private float maxMotorForce;

  /** A free slider along the owner's x axis, against the world. */
  public SliderJoint() {}

  /** The direction in which it slides, in the owner's space. */
  public Vector2f axis(Vector2f dest) {
    return dest.set(axis);
  }

  /**
   * Sets the direction in which it slides, in the owner's space.
   *
   * @throws IllegalArgumentException if it is (0, 0)
   */
  public SliderJoint setAxis(float x, float y) {
    Checks.direction(this, "axis", x, y);
    axis.set(x, y);
    return changed();
  }

  /**
   * How far the owner has slid since it attached, in the world's units, as of the last physics
   * step.
   */
  public float translation() {
    return position();
  }

  /** Whether it has limits. */
  public boolean isLimited() {
    return limited;
  }

  /** The lowest translation that the limits allow. */
  public float lowerLimit() {
    return lowerLimit;
  }

  /** The highest translation that the limits allow. */
  public float upperLimit() {
    return upperLimit;
  }

  /**
   * Keeps the {@link #translation} between two values.
   *
   * @throws IllegalArgumentException if the lower is above the upper
   */
  public SliderJoint setLimits(float lower, float upper) {
    checkLimits(lower, upper);
    lowerLimit = lower;
    upperLimit = upper;
    limited = true;
    return changed();
  }

  /** Takes the limits away. */
  public SliderJoint clearLimits() {
    limited = false;
    return changed();
  }

  /** The speed that the motor aims for. */
  public float motorSpeed() {
    return motorSpeed;
  }

  /** The most force that the motor uses. With 0, there is no motor. */
  public float maxMotorForce() {
    return maxMotorForce;
  }

  /**
   * Drives the owner along the axis. A speed of 0 makes it a brake, and a force of 0 turns it off.
   *
   * @throws IllegalArgumentException if the force is negative
   */
  public SliderJoint setMotor(float speed, float maxForce) {
    Checks.finite(this, "motorSpeed", speed);
    maxMotorForce = Checks.notNegative(this, "maxMotorForce", maxForce);
    motorSpeed = speed;
    return changed();
  }

  @Override
  Vector2fc axis() {
    return axis;
  }

  @Override
  void constrain(Constraint constraint, double attachedDistance) {
    constraint.hold(Coordinate.ACROSS, 0);
    constraint.hold(Coordinate.ANGLE, 0);
    if (limited) {
      constraint.limit(Coordinate.ALONG, lowerLimit, upperLimit);
    }
    if (maxMotorForce > 0) {
      constraint.drive(Coordinate.ALONG, motorSpeed, maxMotorForce);
    }
  }

  @Override
  Coordinate coordinate() {
    return Coordinate.ALONG;
  }

  @Override
  void checkFields() {
    super.checkFields();
    Checks.point(this, "axis", axis);
    Checks.direction(this, "axis", axis.x, axis.y);
    checkLimits(lowerLimit, upperLimit);
    Checks.finite(this, "motorSpeed", motorSpeed);
    Checks.notNegative(this, "maxMotorForce", maxMotorForce);
  }
}
