package dev.orrery.physics.joint;

import dev.orrery.physics.internal.checks.Checks;
import dev.orrery.physics.internal.engine.Constraint;
import dev.orrery.physics.internal.engine.Constraint.Coordinate;
import dev.orrery.world.SavedAs;
import dev.orrery.world.field.Help;
import dev.orrery.world.field.InRange;
import dev.orrery.world.field.Validates;
import org.joml.Vector2f;
import org.joml.Vector2fc;

/**
 * Lets its owner slide along an axis of the other end. It cannot leave that line or rotate.
 *
 * <pre>{@code
 * piston.add(SliderJoint.class).setAxis(0, 1).setLimits(0, 3).setMotor(1, 200);
 * }</pre>
 *
 * @since 1.1.0
 */
@SavedAs("SliderJoint")
@Help("Lets the object slide along an axis, and neither leave it nor turn.")
public final class SliderJoint extends MotorizedJoint<SliderJoint> {

  @InRange
  @Help("The direction in which it slides, in this object's space.")
  private Vector2f axis = new Vector2f(1, 0);

  /** A free slider along the owner's x axis, attached to the world. */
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

  @Override
  Vector2fc axis() {
    return axis;
  }

  @Override
  void constrain(Constraint constraint, double attachedDistance) {
    constraint.hold(Coordinate.ACROSS, 0);
    constraint.hold(Coordinate.ANGLE, 0);
    limit(constraint);
    drive(constraint);
  }

  @Override
  Coordinate coordinate() {
    return Coordinate.ALONG;
  }

  @Override
  void checkFields() {
    super.checkFields();
    checkAxis();
  }

  @Validates("axis")
  void checkAxis() {
    Checks.point(this, "axis", axis);
    Checks.direction(this, "axis", axis.x, axis.y);
  }
}
