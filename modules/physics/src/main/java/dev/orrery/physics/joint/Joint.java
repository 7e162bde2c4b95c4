package dev.orrery.physics.joint;

import dev.orrery.physics.internal.checks.Checks;
import dev.orrery.physics.internal.engine.Constraint;
import dev.orrery.physics.internal.engine.Constraint.Coordinate;
import dev.orrery.physics.internal.link.Joints;
import dev.orrery.world.Component;
import dev.orrery.world.GameObject;
import dev.orrery.world.field.Help;
import dev.orrery.world.field.InRange;
import dev.orrery.world.field.MeasuredIn;
import dev.orrery.world.field.Validates;
import org.joml.Vector2f;
import org.joml.Vector2fc;
import org.jspecify.annotations.Nullable;

/**
 * The base class of all joints. A joint connects its owner's body to another object, or to the
 * world.
 *
 * <pre>{@code
 * door.add(HingeJoint.class).setAnchor(0, 1).setOther(frame).setBreakForce(500);
 * }</pre>
 *
 * <p>Each end is the nearest active body on its object or an ancestor. An end with no body is a
 * fixed point that follows its object's transform. The joint attaches in its first physics step,
 * where the objects are then. It attaches again when it is enabled again, or is given another
 * object or anchor. While the other object is inactive, the joint has no effect.
 *
 * <p>Every setter throws {@link IllegalArgumentException} for a number that is not finite, unless
 * it says otherwise.
 *
 * @param <J> the subclass, which setters return
 * @since 1.1.0
 */
public abstract sealed class Joint<J extends Joint<J>> extends Component
    permits MotorizedJoint, WeldJoint, SpringJoint {

  @Help("The object at the other end. With none, that end is fixed in the world.")
  private @Nullable GameObject other;

  @InRange
  @MeasuredIn("m")
  @Help("The point at which it is attached, in this object's space.")
  private Vector2f anchor = new Vector2f();

  @Help("Lets the two ends collide with each other.")
  private boolean collides;

  @InRange(min = 0, infinite = true)
  @MeasuredIn("N")
  @Help("The force above which it breaks. Type inf for never.")
  private float breakForce = Float.POSITIVE_INFINITY;

  @InRange(min = 0, infinite = true)
  @MeasuredIn("N·m")
  @Help("The torque above which it breaks. Type inf for never.")
  private float breakTorque = Float.POSITIVE_INFINITY;

  /** Null unless it is started. */
  private transient @Nullable LinkedJoint link;

  Joint() {}

  /** The object at the other end, or null for the world. */
  public final @Nullable GameObject other() {
    return other;
  }

  /**
   * Sets the object at the other end. With null, the default, that end is fixed in the world.
   *
   * @throws IllegalArgumentException if the object is of another world
   */
  public final J setOther(@Nullable GameObject other) {
    if (other != null && isAlive() && other.world() != world()) {
      throw new IllegalArgumentException(
          "Cannot join %s to object %s, which is of another world. Choose one of the same world."
              .formatted(Checks.describe(this), other));
    }
    this.other = other;
    return changed();
  }

  /** Returns the point at which it is attached to its owner, in the owner's space. */
  public final Vector2f anchor(Vector2f dest) {
    return dest.set(anchor);
  }

  /**
   * Sets the point at which it is attached to its owner, in the owner's space. The default is the
   * origin.
   *
   * @throws IllegalArgumentException if a number is not finite
   */
  public final J setAnchor(float x, float y) {
    anchor.set(Checks.finite(this, "anchor", x), Checks.finite(this, "anchor", y));
    return changed();
  }

  /** Whether the two ends collide with each other. */
  public final boolean collides() {
    return collides;
  }

  /** Sets whether the two ends collide with each other. By default they do not. */
  public final J setCollides(boolean collides) {
    this.collides = collides;
    return changed();
  }

  /** The force above which it breaks. */
  public final float breakForce() {
    return breakForce;
  }

  /**
   * Sets the force above which it breaks. The default is infinite. It is then disabled, and its
   * object gets {@link JointBroke}.
   *
   * @throws IllegalArgumentException unless it is 0 or more
   */
  public final J setBreakForce(float breakForce) {
    this.breakForce = Checks.limit(this, "breakForce", breakForce);
    return changed();
  }

  /** The torque above which it breaks. */
  public final float breakTorque() {
    return breakTorque;
  }

  /**
   * Like {@link #setBreakForce}, for the torque.
   *
   * @throws IllegalArgumentException unless it is 0 or more
   */
  public final J setBreakTorque(float breakTorque) {
    this.breakTorque = Checks.limit(this, "breakTorque", breakTorque);
    return changed();
  }

  /** The force that it applied in the last physics step, its motor's included. */
  public final float force() {
    return link == null ? 0 : Checks.toFloat(link.constraint.force());
  }

  /** The torque that it applied in the last physics step, its motor's included. */
  public final float torque() {
    return link == null ? 0 : Checks.toFloat(link.constraint.torque());
  }

  @Override
  protected final void onSimulationStarted() {
    Joints joints = world().module(Joints.class);
    link = new LinkedJoint(joints.bodies, this, joints.keyOf(this));
    joints.add(link.key, link);
  }

  @Override
  protected final void onSimulationStopped() {
    if (link != null) {
      link.detach();
      world().module(Joints.class).remove(link.key);
      link = null;
    }
  }

  /**
   * Sets up the constraint for the next step. The distance is that of the anchors when it attached.
   */
  abstract void constrain(Constraint constraint, double attachedDistance);

  /** What {@link #position} measures. */
  abstract Coordinate coordinate();

  /**
   * Returns the anchor at the other end, or null for a joint whose two anchors start at one point.
   */
  @Nullable Vector2fc otherAnchor() {
    return null;
  }

  /** The direction along which it slides, in the owner's space, or null. */
  @Nullable Vector2fc axis() {
    return null;
  }

  final Vector2fc anchor() {
    return anchor;
  }

  final float position() {
    return link == null ? 0 : (float) link.position;
  }

  /** A joint that is disabled may get its other end from the code that enables it. */
  @Validates("other")
  void checkEnds() {
    if (isEnabled()) {
      world()
          .module(Joints.class)
          .bodies
          .checkEnds(this, other != null && other.isAlive() ? other : null);
    }
  }

  /** Files and the editor write the fields without the setters. */
  @Validates
  void checkFields() {
    Checks.point(this, "anchor", anchor);
    Checks.limit(this, "breakForce", breakForce);
    Checks.limit(this, "breakTorque", breakTorque);
  }

  @SuppressWarnings("unchecked") // All permitted subclasses pass themselves as J.
  final J changed() {
    if (link != null) {
      markChanged();
    }
    return (J) this;
  }
}
