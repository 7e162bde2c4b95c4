package dev.orrery.physics.joint;

import dev.orrery.physics.internal.checks.Checks;
import dev.orrery.physics.internal.engine.Constraint;
import dev.orrery.physics.internal.engine.Constraint.Coordinate;
import dev.orrery.world.SavedAs;
import dev.orrery.world.field.Help;
import dev.orrery.world.field.InRange;
import dev.orrery.world.field.MeasuredIn;
import dev.orrery.world.field.ShownIf;
import org.joml.Vector2f;
import org.joml.Vector2fc;

/**
 * Pulls and pushes two anchors toward a distance. Its stiffness is given as a frequency, so it does
 * not depend on the masses.
 *
 * <pre>{@code
 * seat.add(SpringJoint.class).setOther(frame).setFrequency(3).setDampingRatio(0.4f);
 * held.add(SpringJoint.class).setLength(0).setOtherAnchor(mouseX, mouseY);
 * }</pre>
 *
 * @since 1.1.0
 */
@SavedAs("SpringJoint")
@Help("Pulls and pushes two points toward a distance.")
public final class SpringJoint extends Joint<SpringJoint> {

  @InRange
  @MeasuredIn("m")
  @Help("The point at the other end, in the other object's space or else in the world's.")
  private Vector2f otherAnchor = new Vector2f();

  @Help("Takes the distance at which it starts as its length.")
  private boolean autoLength = true;

  @ShownIf(field = "autoLength", is = "false")
  @InRange(min = 0)
  @MeasuredIn("m")
  @Help("The distance at which it applies no force.")
  private float length = 1;

  @InRange(above = 0)
  @MeasuredIn("Hz")
  @Help("How many times a second it swings. More is stiffer.")
  private float frequency = 2;

  @InRange(min = 0)
  @Help("How quickly it stops oscillating. From 1 up, it does not overshoot.")
  private float dampingRatio = 0.3f;

  /** A spring from the owner's origin to the world's. */
  public SpringJoint() {}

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
  public SpringJoint setOtherAnchor(float x, float y) {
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

  /** The distance at which it applies no force, unless its length is automatic. */
  public float length() {
    return length;
  }

  /**
   * Sets the distance at which it applies no force.
   *
   * @throws IllegalArgumentException if it is negative
   */
  public SpringJoint setLength(float length) {
    this.length = Checks.notNegative(this, "length", length);
    autoLength = false;
    return changed();
  }

  /** How many times a second it oscillates. */
  public float frequency() {
    return frequency;
  }

  /**
   * Sets how many times a second it oscillates. The default is 2.
   *
   * @throws IllegalArgumentException unless it is above 0
   */
  public SpringJoint setFrequency(float frequency) {
    this.frequency = Checks.positive(this, "frequency", frequency);
    return changed();
  }

  /** How quickly it stops oscillating. */
  public float dampingRatio() {
    return dampingRatio;
  }

  /**
   * Sets how quickly it stops oscillating. The default is 0.3. From 1 up, it does not overshoot.
   *
   * @throws IllegalArgumentException if it is negative
   */
  public SpringJoint setDampingRatio(float dampingRatio) {
    this.dampingRatio = Checks.notNegative(this, "dampingRatio", dampingRatio);
    return changed();
  }

  @Override
  void constrain(Constraint constraint, double attachedDistance) {
    double relaxed = autoLength ? attachedDistance : length;
    if (relaxed == 0) {
      // Anchors at one point have no direction between them.
      constraint.spring(Coordinate.X, 0, frequency, dampingRatio);
      constraint.spring(Coordinate.Y, 0, frequency, dampingRatio);
    } else {
      constraint.spring(Coordinate.DISTANCE, relaxed, frequency, dampingRatio);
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
    if (!autoLength) {
      Checks.notNegative(this, "length", length);
    }
    Checks.positive(this, "frequency", frequency);
    Checks.notNegative(this, "dampingRatio", dampingRatio);
  }
}
