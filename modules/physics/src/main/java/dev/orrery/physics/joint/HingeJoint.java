package dev.orrery.physics.joint;

import dev.orrery.physics.internal.checks.Checks;
import dev.orrery.physics.internal.engine.Constraint;
import dev.orrery.physics.internal.engine.Constraint.Coordinate;
import dev.orrery.world.SavedAs;
import dev.orrery.world.field.Help;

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
@Help("Pins the object to another, or to the world, and lets it turn there.")
public final class HingeJoint extends MotorizedJoint<HingeJoint> {

  /** A free hinge between the owner's origin and the world. */
  public HingeJoint() {}

  /**
   * How far the owner has turned relative to the other end since it attached, anticlockwise, as of
   * the last physics step. It lies within half a turn of 0, or of the middle of the limits.
   */
  public float angle() {
    return position();
  }

  @Override
  void constrain(Constraint constraint, double attachedDistance) {
    constraint.hold(Coordinate.X, 0);
    constraint.hold(Coordinate.Y, 0);
    limit(constraint);
    drive(constraint);
  }

  @Override
  Coordinate coordinate() {
    return Coordinate.ANGLE;
  }

  @Override
  void checkLimits(float lower, float upper) {
    super.checkLimits(lower, upper);
    if (upper - lower >= (float) (2 * Math.PI)) {
      throw new IllegalArgumentException(
          "The limits of %s must be less than a whole turn apart, but were %s and %s radians. Bring them closer together. In code, give them in radians."
              .formatted(Checks.describe(this), lower, upper));
    }
  }
}
