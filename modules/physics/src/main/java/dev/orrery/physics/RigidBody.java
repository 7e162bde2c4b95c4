package dev.orrery.physics;

import dev.orrery.physics.internal.checks.Checks;
import dev.orrery.physics.internal.engine.Body;
import dev.orrery.physics.internal.engine.PendingForces;
import dev.orrery.physics.internal.geometry.Fingerprint;
import dev.orrery.world.Component;
import dev.orrery.world.SavedAs;
import dev.orrery.world.field.Help;
import dev.orrery.world.field.InRange;
import dev.orrery.world.field.MeasuredIn;
import dev.orrery.world.field.ShownIf;
import dev.orrery.world.field.Validates;
import java.util.List;
import org.joml.Vector2f;
import org.jspecify.annotations.Nullable;

/**
 * Lets physics move an object. Its shape and mass come from the {@link Collider}s on the object and
 * on its descendants; with none, it has a mass of 1.
 *
 * <pre>{@code
 * ball.add(Collider.class).setCircle(0.5f);
 * ball.add(RigidBody.class).setVelocity(12, 4).setBullet(true);
 * }</pre>
 *
 * <p>Each step writes the body's position and rotation to the object's transform, and writing the
 * transform teleports the body. Vectors are in the world's axes and angles in radians. An object
 * has at most one active rigid body. Any setter wakes the body.
 */
@SavedAs("RigidBody")
@Help(
    "Lets physics move the object. Its shape and mass come from the colliders on it and "
        + "below it.")
public final class RigidBody extends Component {
  /** What moves a body. For one that never moves, leave the rigid body out. */
  public enum Motion {
    /** Gravity, forces and contacts. */
    DYNAMIC,
    /** Only its own velocity. It pushes dynamic bodies and is never pushed, like a lift. */
    KINEMATIC
  }

  @Help(
      "Dynamic: moved by gravity, forces and contacts. Kinematic: only by its own velocity,"
          + " like a lift.")
  private Motion motion = Motion.DYNAMIC;

  @InRange
  @MeasuredIn("m/s")
  private Vector2f velocity = new Vector2f();

  @InRange
  @MeasuredIn("rad/s")
  @Help("How fast it turns, anticlockwise.")
  private float angularVelocity;

  @InRange
  @Help("How much of the world's gravity it feels.")
  private float gravityScale = 1;

  @InRange(min = 0)
  @MeasuredIn("/s")
  @Help("The rate at which it slows down by itself.")
  private float linearDamping;

  @InRange(min = 0)
  @MeasuredIn("/s")
  @Help("The rate at which its turning slows down by itself.")
  private float angularDamping = 0.01f;

  @Help("Keeps contacts and torques from turning it.")
  private boolean fixedRotation;

  @Help("Keeps it from passing through other dynamic bodies at speed.")
  private boolean bullet;

  @Help("Lets it stop being simulated while it is at rest.")
  private boolean canSleep = true;

  @ShownIf(field = "motion", is = "KINEMATIC")
  @Help("Also reports contacts with fixed and kinematic colliders.")
  private boolean reportsAllContacts;

  final transient PendingForces pushes = new PendingForces();

  /** Null unless it is started. */
  transient @Nullable LinkedBody link;

  /** Creates a dynamic body with no velocity. */
  public RigidBody() {}

  /** What moves this body. */
  public Motion motion() {
    return motion;
  }

  /**
   * Sets what moves this body.
   *
   * @throws IllegalArgumentException if it is null
   */
  public RigidBody setMotion(Motion motion) {
    this.motion = Checks.present(this, "motion", motion);
    return changed();
  }

  /** The velocity of the center of mass. */
  public Vector2f velocity(Vector2f dest) {
    return dest.set(velocity);
  }

  /**
   * Sets the velocity of the center of mass.
   *
   * @throws IllegalArgumentException if a number is not finite
   */
  public RigidBody setVelocity(float x, float y) {
    velocity.set(Checks.finite(this, "velocity", x), Checks.finite(this, "velocity", y));
    return changed();
  }

  /** How fast it turns, anticlockwise. */
  public float angularVelocity() {
    return angularVelocity;
  }

  /**
   * Sets how fast it turns, anticlockwise.
   *
   * @throws IllegalArgumentException if a number is not finite
   */
  public RigidBody setAngularVelocity(float angularVelocity) {
    this.angularVelocity = Checks.finite(this, "angularVelocity", angularVelocity);
    return changed();
  }

  /** Returns the factor by which gravity is multiplied for this body. */
  public float gravityScale() {
    return gravityScale;
  }

  /**
   * Sets the factor by which gravity is multiplied for this body. The default is 1.
   *
   * @throws IllegalArgumentException if a number is not finite
   */
  public RigidBody setGravityScale(float gravityScale) {
    this.gravityScale = Checks.finite(this, "gravityScale", gravityScale);
    return changed();
  }

  /** Returns the fraction of its velocity that it loses per second. */
  public float linearDamping() {
    return linearDamping;
  }

  /** Returns the fraction of its angular velocity that it loses per second. */
  public float angularDamping() {
    return angularDamping;
  }

  /**
   * Sets the rates at which it slows down by itself. The defaults are 0 and 0.01.
   *
   * @throws IllegalArgumentException unless both are finite and not negative
   */
  public RigidBody setDamping(float linear, float angular) {
    Checks.notNegative(this, "linearDamping", linear);
    angularDamping = Checks.notNegative(this, "angularDamping", angular);
    linearDamping = linear;
    return changed();
  }

  /** Whether contacts and torques leave its angular velocity alone. */
  public boolean isFixedRotation() {
    return fixedRotation;
  }

  /** Keeps contacts and torques from turning it, as suits a character. */
  public RigidBody setFixedRotation(boolean fixedRotation) {
    this.fixedRotation = fixedRotation;
    return changed();
  }

  /** Whether its path is also checked against other dynamic bodies. */
  public boolean isBullet() {
    return bullet;
  }

  /** Keeps it from passing through dynamic bodies at speed, as well as through fixed ones. */
  public RigidBody setBullet(boolean bullet) {
    this.bullet = bullet;
    return changed();
  }

  /** Whether it has come to rest and is not simulated. A new contact or a setter wakes it. */
  public boolean isSleeping() {
    return link != null && link.body.asleep;
  }

  /**
   * Whether it falls asleep when it comes to rest.
   *
   * @since 1.1.0
   */
  public boolean canSleep() {
    return canSleep;
  }

  /**
   * Sets whether it may fall asleep. With false, it and all bodies that it touches stay awake,
   * however slowly they move.
   *
   * @since 1.1.0
   */
  public RigidBody setCanSleep(boolean canSleep) {
    this.canSleep = canSleep;
    return changed();
  }

  /**
   * Whether it has contacts with fixed and kinematic colliders even while it is kinematic.
   *
   * @since 1.1.0
   */
  public boolean reportsAllContacts() {
    return reportsAllContacts;
  }

  /**
   * Reports the contacts of a kinematic body with fixed and kinematic colliders too. Both sides get
   * {@link ContactBegan} and {@link ContactEnded}. It still passes through them.
   *
   * @since 1.1.0
   */
  public RigidBody setReportsAllContacts(boolean reportsAllContacts) {
    this.reportsAllContacts = reportsAllContacts;
    return changed();
  }

  /**
   * The mass of its enabled colliders, or 1 if they have none. It is known before the body starts.
   *
   * @throws IllegalArgumentException if the body has not had a step yet, and one of its colliders
   *     has an invalid field
   * @since 1.1.0
   */
  public float mass() {
    return (float) measured().mass();
  }

  /**
   * How hard it is to turn about its center of mass: its moment of inertia.
   *
   * @throws IllegalArgumentException if the body has not had a step yet, and one of its colliders
   *     has an invalid field
   * @since 1.1.0
   */
  public float inertia() {
    return (float) measured().inertia();
  }

  /**
   * Where its center of mass is in the world.
   *
   * @throws IllegalArgumentException if the body has not had a step yet, and one of its colliders
   *     has an invalid field
   * @since 1.1.0
   */
  public Vector2f centerOfMass(Vector2f dest) {
    Body body = measured();
    return dest.set(body.centerX(), body.centerY());
  }

  /**
   * Where its colliders touched others at the end of the last physics step.
   *
   * @since 1.1.0
   */
  public List<Contact> contacts() {
    if (link == null) {
      return List.of();
    }
    Bodies bodies = link.bodies;
    bodies.update();
    return link.body.fixtures.stream()
        .flatMap(fixture -> bodies.shapes.contactsOf(fixture).stream())
        .toList();
  }

  /**
   * Applies a force at the center of mass during the next physics step.
   *
   * @throws IllegalArgumentException if a number is not finite
   */
  public RigidBody applyForce(float x, float y) {
    pushes.addForce(Checks.finite(this, "force", x), Checks.finite(this, "force", y));
    return changed();
  }

  /**
   * Applies an anticlockwise torque during the next physics step.
   *
   * @throws IllegalArgumentException if a number is not finite
   */
  public RigidBody applyTorque(float torque) {
    pushes.addTorque(Checks.finite(this, "torque", torque));
    return changed();
  }

  /**
   * Applies an impulse at the center of mass, which changes the velocity at once. A new body gets
   * the impulse in its first step.
   *
   * @throws IllegalArgumentException if a number is not finite
   */
  public RigidBody applyImpulse(float x, float y) {
    pushes.addImpulse(Checks.finite(this, "impulse", x), Checks.finite(this, "impulse", y));
    return impulseAdded();
  }

  /**
   * Like {@link #applyImpulse(float, float)}, but at a point of the world, which also spins it.
   *
   * @throws IllegalArgumentException if a number is not finite
   */
  public RigidBody applyImpulse(float x, float y, float atX, float atY) {
    pushes.addImpulseAt(
        Checks.finite(this, "impulse", x),
        Checks.finite(this, "impulse", y),
        Checks.finite(this, "point of impulse", atX),
        Checks.finite(this, "point of impulse", atY));
    return impulseAdded();
  }

  @Validates
  void checkOnlyMover() {
    Movers.checkOnlyOne(this);
  }

  /** Files and the editor write the fields without the setters. */
  @Validates
  void checkFields() {
    Checks.present(this, "motion", motion);
    Checks.finite(this, "velocity", Checks.present(this, "velocity", velocity).x);
    Checks.finite(this, "velocity", velocity.y);
    Checks.finite(this, "angularVelocity", angularVelocity);
    Checks.finite(this, "gravityScale", gravityScale);
    Checks.notNegative(this, "linearDamping", linearDamping);
    Checks.notNegative(this, "angularDamping", angularDamping);
  }

  /** Copies its fields to a body, and returns the fingerprint of all but the velocities. */
  long copyTo(Body to) {
    to.dynamic = motion == Motion.DYNAMIC;
    to.velocity.set(velocity.x, velocity.y, angularVelocity);
    to.gravityScale = gravityScale;
    to.linearDamping = linearDamping;
    to.angularDamping = angularDamping;
    to.fixedRotation = fixedRotation;
    to.bullet = bullet;
    to.canSleep = canSleep;
    to.reportsAllContacts = reportsAllContacts;
    long hash = Fingerprint.add(Fingerprint.add(Fingerprint.EMPTY, to.dynamic), fixedRotation);
    hash = Fingerprint.add(Fingerprint.add(hash, canSleep), reportsAllContacts);
    return Fingerprint.addPoint(
        Fingerprint.addNumber(hash, gravityScale), linearDamping, angularDamping);
  }

  /** Turns the pending impulses into velocity, for a body with this mass. */
  void takeImpulses(Body body) {
    if (motion == Motion.DYNAMIC && pushes.hasImpulse()) {
      setVelocities(
          velocity.x + pushes.impulseX() / body.mass(),
          velocity.y + pushes.impulseY() / body.mass(),
          angularVelocity + (fixedRotation ? 0 : pushes.angularImpulse(body) / body.inertia()));
    }
    pushes.clearImpulses();
  }

  void setVelocities(double x, double y, double angular) {
    velocity.set(Checks.toFloat(x), Checks.toFloat(y));
    angularVelocity = Checks.toFloat(angular);
  }

  /** Until its first step, more colliders may be added, so its mass is not final. */
  private RigidBody impulseAdded() {
    if (link != null && link.hasStepped()) {
      takeImpulses(measured());
    }
    return changed();
  }

  private Body measured() {
    if (link == null || !link.hasStepped()) {
      return LinkedBody.measure(owner());
    }
    link.bodies.update();
    return link.body;
  }

  private RigidBody changed() {
    if (link != null) {
      link.body.wake();
      markChanged();
    }
    return this;
  }
}
