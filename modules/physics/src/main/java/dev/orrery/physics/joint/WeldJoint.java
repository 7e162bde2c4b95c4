package dev.orrery.physics.joint;

import dev.orrery.physics.internal.engine.Constraint;
import dev.orrery.physics.internal.engine.Constraint.Coordinate;
import dev.orrery.world.SavedAs;
import dev.orrery.world.field.Help;

/**
 * Keeps its owner's position and rotation relative to the other end, until it breaks. For parts
 * that never come off, put several colliders on one body instead.
 *
 * <pre>{@code
 * sign.add(WeldJoint.class).setOther(post).setBreakTorque(80);
 * }</pre>
 *
 * @since 1.1.0
 */
@SavedAs("WeldJoint")
@Help("Holds the object to another, or to the world, until it breaks.")
public final class WeldJoint extends Joint<WeldJoint> {
  /** A weld between the owner's origin and the world. */
  public WeldJoint() {}

  @Override
  void constrain(Constraint constraint, double attachedDistance) {
    constraint.hold(Coordinate.X, 0);
    constraint.hold(Coordinate.Y, 0);
    constraint.hold(Coordinate.ANGLE, 0);
  }

  @Override
  Coordinate coordinate() {
    return Coordinate.ANGLE;
  }
}
