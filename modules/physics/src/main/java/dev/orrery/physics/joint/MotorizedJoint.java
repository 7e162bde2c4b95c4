package dev.orrery.physics.joint;

import dev.orrery.physics.internal.checks.Checks;
import dev.orrery.physics.internal.engine.Constraint;
import dev.orrery.physics.internal.engine.Constraint.Coordinate;
import dev.orrery.world.field.Help;
import dev.orrery.world.field.InRange;
import dev.orrery.world.field.MeasuredIn;
import dev.orrery.world.field.ShownIf;
import dev.orrery.world.field.Validates;

/**
 * A joint with one value that limits can bound and a motor can drive: the angle of a hinge, the
 * translation of a slider, or the distance of a distance joint.
 *
 * <pre>{@code
 * flap.add(HingeJoint.class).setLimits(-0.5f, 0.5f).setMotor(2, 100);
 * }</pre>
 *
 * <p>For a hinge, the values are in radians and the motor's force is a torque.
 *
 * @param <J> the subclass, which setters return
 * @since 1.1.0
 */
public abstract sealed class MotorizedJoint<J extends MotorizedJoint<J>> extends Joint<J>
    permits HingeJoint, SliderJoint, DistanceJoint {

  @Help("Keeps a hinge's angle, a slider's travel or a distance between two limits.")
  private boolean limited;

  @ShownIf(field = "limited")
  @MeasuredIn(method = "valueUnit")
  @InRange
  private float lowerLimit;

  @ShownIf(field = "limited")
  @MeasuredIn(method = "valueUnit")
  @InRange
  private float upperLimit = 1;

  @MeasuredIn(method = "speedUnit")
  @InRange
  @Help("The speed at which the motor drives the joint. At 0 it is a brake.")
  private float motorSpeed;

  @MeasuredIn(method = "forceUnit")
  @InRange(min = 0)
  @Help("The maximum force of the motor. With 0, there is no motor.")
  private float maxMotorForce;

  MotorizedJoint() {}

  /** Whether it has limits. */
  public final boolean isLimited() {
    return limited;
  }

  /** The lowest value that the limits allow. */
  public final float lowerLimit() {
    return lowerLimit;
  }

  /** The highest value that the limits allow. */
  public final float upperLimit() {
    return upperLimit;
  }

  /**
   * Keeps its angle, translation or distance between two limits.
   *
   * @throws IllegalArgumentException if the lower is above the upper, if a hinge's are a whole turn
   *     or more apart, or if a distance is negative
   */
  public final J setLimits(float lower, float upper) {
    checkLimits(lower, upper);
    lowerLimit = lower;
    upperLimit = upper;
    limited = true;
    return changed();
  }

  /** Removes the limits. */
  public final J clearLimits() {
    limited = false;
    return changed();
  }

  /** The speed at which the motor aims to raise the value. */
  public final float motorSpeed() {
    return motorSpeed;
  }

  /** The maximum force that the motor uses. With 0, there is no motor. */
  public final float maxMotorForce() {
    return maxMotorForce;
  }

  /**
   * Makes a motor change its angle, translation or distance at a speed. A speed of 0 makes the
   * motor a brake, and a force of 0 turns it off.
   *
   * @throws IllegalArgumentException if the force is negative
   */
  public final J setMotor(float speed, float maxForce) {
    Checks.finite(this, "motorSpeed", speed);
    maxMotorForce = Checks.notNegative(this, "maxMotorForce", maxForce);
    motorSpeed = speed;
    return changed();
  }

  final void limit(Constraint constraint) {
    if (limited) {
      constraint.limit(coordinate(), lowerLimit, upperLimit);
    }
  }

  final void drive(Constraint constraint) {
    if (maxMotorForce > 0) {
      constraint.drive(coordinate(), motorSpeed, maxMotorForce);
    }
  }

  String valueUnit() {
    return coordinate() == Coordinate.ANGLE ? "rad" : "m";
  }

  String speedUnit() {
    return valueUnit() + "/s";
  }

  String forceUnit() {
    return coordinate() == Coordinate.ANGLE ? "N·m" : "N";
  }

  @Validates("upperLimit")
  void checkLimitsInUse() {
    if (limited) {
      checkLimits(lowerLimit, upperLimit);
    }
  }

  void checkLimits(float lower, float upper) {
    if (Checks.finite(this, "lower limit", lower) > Checks.finite(this, "upper limit", upper)) {
      throw new IllegalArgumentException(
          "The lower limit of %s cannot be above the upper, but they were %s and %s. Swap them."
              .formatted(Checks.describe(this), lower, upper));
    }
  }

  @Override
  void checkFields() {
    super.checkFields();
    checkLimitsInUse();
    Checks.finite(this, "motorSpeed", motorSpeed);
    Checks.notNegative(this, "maxMotorForce", maxMotorForce);
  }
}
