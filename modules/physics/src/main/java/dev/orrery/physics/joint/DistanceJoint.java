package dev.orrery.physics.joint;

import dev.orrery.physics.internal.checks.Checks;
import dev.orrery.physics.internal.engine.Constraint;
import dev.orrery.physics.internal.engine.Constraint.Coordinate;
import dev.orrery.world.SavedAs;
import dev.orrery.world.field.Help;
import dev.orrery.world.field.InRange;
import dev.orrery.world.field.MeasuredIn;
import org.joml.Vector2f;
import org.joml.Vector2fc;

/**
 * Keeps two anchors at a distance, like a rod, or within one, like a rope. It has no mass, and
 * touches nothing.
 *
 * <p>With no limits it is a rod of the length at which it attaches. With a lower limit of 0 it is a
 * rope, and a motor makes that a winch.
 *
 * <pre>{@code
 * bob.add(DistanceJoint.class).setOtherAnchor(0, 10);              // a rod of the current length
 * lamp.add(DistanceJoint.class).setOther(hook).setLimits(0, 3);    // a rope of 3
 * }</pre>
 *
 * @since 1.1.0
 */
@SavedAs("DistanceJoint")
@Help("Keeps two points at a distance, like a rod, or within one, like a rope.")
public final class DistanceJoint extends MotorizedJoint<DistanceJoint> {

  @InRange
  @MeasuredIn("m")
  @Help("The point at the other end, in the other object's space or else in the world's.")
  private Vector2f otherAnchor = new Vector2f();

  /** A rod from the owner's origin to the world's. */
  public DistanceJoint() {}

  /** Returns the point at which it is attached to the other end. */
  public Vector2f otherAnchor(Vector2f dest) {
    return dest.set(otherAnchor);
  }

  /**
   * Sets the point at which it is attached to the other end. That is in the other object's space,
   * or in the world's if there is no other object.
   *
   * @throws IllegalArgumentException if a number is not finite
   */
  public DistanceJoint setOtherAnchor(float x, float y) {
    otherAnchor.set(Checks.finite(this, "otherAnchor", x), Checks.finite(this, "otherAnchor", y));
    return changed();
  }

  /** How far apart the anchors were at the end of the last physics step. */
  public float distance() {
    return position();
  }

  @Override
  void constrain(Constraint constraint, double attachedDistance) {
    double lower = isLimited() ? lowerLimit() : attachedDistance;
    double upper = isLimited() ? upperLimit() : attachedDistance;
    if (upper == 0) {
      // Anchors at one point have no direction between them.
      constraint.hold(Coordinate.X, 0);
      constraint.hold(Coordinate.Y, 0);
      return;
    }
    constraint.limit(Coordinate.DISTANCE, lower == 0 ? Double.NEGATIVE_INFINITY : lower, upper);
    drive(constraint);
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
  }

  @Override
  void checkLimits(float lower, float upper) {
    super.checkLimits(Checks.notNegative(this, "lower limit", lower), upper);
  }
}
