package dev.orrery.physics;

import dev.orrery.physics.internal.checks.Checks;
import dev.orrery.physics.internal.engine.Fixture;
import dev.orrery.physics.internal.geometry.Fingerprint;
import dev.orrery.world.SavedAs;
import dev.orrery.world.field.Help;
import dev.orrery.world.field.InRange;
import dev.orrery.world.field.MeasuredIn;
import java.util.List;

/**
 * A solid shape. If neither its object nor an ancestor has a {@link RigidBody} or {@link
 * CharacterMover}, it is fixed, like a wall or a floor.
 *
 * <pre>{@code
 * floor.add(Collider.class).setBox(40, 1).setFriction(0.8f);
 * ball.add(Collider.class).setCircle(0.5f).setRestitution(0.9f);
 * }</pre>
 *
 * <p>Its object gets {@link ContactBegan} and {@link ContactEnded}.
 */
@SavedAs("Collider")
@Help("A solid shape. With no RigidBody on its object or above, it is a wall.")
public final class Collider extends PhysicsShape<Collider> {

  @InRange(above = 0)
  @MeasuredIn("kg/m²")
  private float density = 1;

  @InRange(min = 0)
  @Help("How well it grips. 0 is ice.")
  private float friction = 0.5f;

  @InRange(min = 0)
  @Help(
      "The fraction of its speed that it keeps in a bounce. 0 does not bounce, and 1 loses nothing.")
  private float restitution;

  @Help("Stops only what comes down on it, along the object's y axis.")
  private boolean oneWay;

  /** A box of 1 by 1, with a density of 1, a friction of 0.5 and no bounce. */
  public Collider() {}

  /** Returns its mass per unit of area. */
  public float density() {
    return density;
  }

  /**
   * Sets its mass per unit of area.
   *
   * @throws IllegalArgumentException unless it is finite and above 0
   */
  public Collider setDensity(float density) {
    this.density = Checks.positive(this, "density", density);
    return changed();
  }

  /** Returns its coefficient of friction. */
  public float friction() {
    return friction;
  }

  /**
   * Sets its coefficient of friction; 0 is ice. A contact uses the geometric mean of the two
   * colliders' values.
   *
   * @throws IllegalArgumentException unless it is finite and not negative
   */
  public Collider setFriction(float friction) {
    this.friction = Checks.notNegative(this, "friction", friction);
    return changed();
  }

  /** Returns the fraction of its speed that it keeps in a bounce. */
  public float restitution() {
    return restitution;
  }

  /**
   * Sets the fraction of its speed that it keeps in a bounce: 0 does not bounce, and 1 loses
   * nothing. A contact uses the greater of the two colliders' values.
   *
   * @throws IllegalArgumentException unless it is finite and not negative
   */
  public Collider setRestitution(float restitution) {
    this.restitution = Checks.notNegative(this, "restitution", restitution);
    return changed();
  }

  /**
   * Whether it is solid only from above.
   *
   * @since 1.1.0
   */
  public boolean isOneWay() {
    return oneWay;
  }

  /**
   * Makes it a platform that stops only what comes down on it, along its owner's y axis. That is
   * decided for each contact, so one body can rest on it while another jumps through.
   *
   * @since 1.1.0
   */
  public Collider setOneWay(boolean oneWay) {
    this.oneWay = oneWay;
    return changed();
  }

  /**
   * Where it touched other colliders at the end of the last physics step.
   *
   * @since 1.1.0
   */
  public List<Contact> contacts() {
    return fixture == null ? List.of() : world().module(Bodies.class).shapes.contactsOf(fixture);
  }

  @Override
  long copyTo(Fixture to) {
    to.density = density;
    to.friction = friction;
    to.restitution = restitution;
    to.oneWay = oneWay;
    long hash = Fingerprint.addPoint(super.copyTo(to), density, friction);
    return Fingerprint.add(Fingerprint.addNumber(hash, restitution), oneWay);
  }

  @Override
  void checkFields() {
    super.checkFields();
    Checks.positive(this, "density", density);
    Checks.notNegative(this, "friction", friction);
    Checks.notNegative(this, "restitution", restitution);
  }
}
