package dev.orrery.physics;

import dev.orrery.physics.internal.checks.Checks;
import dev.orrery.physics.internal.engine.Constraint;
import dev.orrery.physics.internal.engine.Constraint.Coordinate;
import dev.orrery.world.SavedAs;
import org.joml.Vector2f;
import org.joml.Vector2fc;

/**
 * Keeps two anchors at a distance, like a rod, or within one, like a rope. It has no mass, and
 * touches nothing.
 *
 * <pre>{@code
 * bob.add(DistanceJoint.class).setOtherAnchor(0, 10);              // a rod, as long as it finds
 * lamp.add(DistanceJoint.class).setOther(hook).setLimits(0, 3);    // a rope of 3
 * }</pre>
 *
 * @since 1.1.0
 */
@SavedAs("DistanceJoint")
public final class DistanceJoint extends Joint<DistanceJoint> {
  private Vector2f otherAnchor = new Vector2f();
  private boolean autoLength = true;
  private float lowerLimit = 1;
  private float upperLimit = 1;
  private float motorSpeed;
  private float maxMotorForce;

  /** A rod from the owner's origin to the world's. */
  public DistanceJoint() {}

  /** Where it holds the other end. */
  public Vector2f otherAnchor(Vector2f dest) {
    return dest.set(otherAnchor);
  }

  /** Sets where it holds the other end: in the other object's space, or with none, in the world. */
  public DistanceJoint setOtherAnchor(float x, float y) {
    otherAnchor.set(Checks.finite(this, "otherAnchor", x), Checks.finite(this, "otherAnchor", y));
    return changed();
  }

  /** How far apart the anchors were at the end of the last physics step. */
  public float distance() {
    return position();
  }

  /** Whether its length is the distance at which it attaches, as it is until one is set. */
  public boolean isAutoLength() {
    return autoLength;
  }

  /** The shortest distance that it allows, unless its length is automatic. */
  public float lowerLimit() {
    return lowerLimit;
  }

  /** The longest distance that it allows, unless its length is automatic. */
  public float upperLimit() {
    return upperLimit;
  }

  /**
   * Keeps the {@link #distance} between two values. With a lower one of 0 it is a rope, and with
   * two that are equal a rod.
   *
   * @throws IllegalArgumentException if the lower is negative or above the upper
   */
  public DistanceJoint setLimits(float lower, float upper) {
    checkLimits(Checks.notNegative(this, "lower limit", lower), upper);
    lowerLimit = lower;
    upperLimit = upper;
    autoLength = false;
    return changed();
  }

  /** The speed at which the motor aims to move the anchors apart. */
  public float motorSpeed() {
    return motorSpeed;
  }

  /** The most force that the motor uses. With 0, there is no motor. */
  public float maxMotorForce() {
    return maxMotorForce;
  }

  /**
   * Drives the anchors apart within the limits, or with a negative speed together, like a winch.
   *
   * @throws IllegalArgumentException if the force is negative
   */
  public DistanceJoint setMotor(float speed, float maxForce) {
    Checks.finite(this, "motorSpeed", speed);
    maxMotorForce = Checks.notNegative(this, "maxMotorForce", maxForce);
    motorSpeed = speed;
    return changed();
  }

  @Override
  void constrain(Constraint constraint, double attachedDistance) {
    double lower = autoLength ? attachedDistance : lowerLimit;
    double upper = autoLength ? attachedDistance : upperLimit;
    if (upper == 0) {
      // Anchors at one point have no direction between them.
      constraint.hold(Coordinate.X, 0);
      constraint.hold(Coordinate.Y, 0);
      return;
    }
    constraint.limit(Coordinate.DISTANCE, lower == 0 ? Double.NEGATIVE_INFINITY : lower, upper);
    if (maxMotorForce > 0) {
      constraint.drive(Coordinate.DISTANCE, motorSpeed, maxMotorForce);
    }
  }

  @Override
  Coordinate coordinate() {
    return Coordinate.DISTANCE;
  }

  @Override
  Vector2fc otherAnchor() {
    return otherAnchor;
  }

  @Override
  void checkFields() {
    super.checkFields();
    Checks.point(this, "otherAnchor", otherAnchor);
    checkLimits(Checks.notNegative(this, "lower limit", lowerLimit), upperLimit);
    Checks.finite(this, "motorSpeed", motorSpeed);
    Checks.notNegative(this, "maxMotorForce", maxMotorForce);
  }
}
