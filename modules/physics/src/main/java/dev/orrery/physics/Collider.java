package dev.orrery.physics;

import dev.orrery.world.SavedAs;

/**
 * A solid shape. With no {@link RigidBody} on its object or above, it is a wall.
 *
 * <pre>{@code
 * floor.add(Collider.class).setBox(40, 1).setFriction(0.8f);
 * ball.add(Collider.class).setCircle(0.5f).setRestitution(0.9f);
 * }</pre>
 *
 * <p>Its object gets {@link ContactBegan} and {@link ContactEnded}.
 */
@SavedAs("Collider")
public final class Collider extends PhysicsShape<Collider> {
  private float density = 1;
  private float friction = 0.5f;
  private float restitution;

  /** A box of 1 by 1, with a density of 1, a friction of 0.5 and no bounce. */
  public Collider() {}

  /** The mass of a unit of its area. */
  public float density() {
    return density;
  }

  /** Sets the mass of a unit of its area. */
  public Collider setDensity(float density) {
    this.density = Checks.positive(this, "density", density);
    return changed();
  }

  /** How well it grips. */
  public float friction() {
    return friction;
  }

  /** Sets how well it grips; 0 is ice. A contact uses the geometric mean of its two sides. */
  public Collider setFriction(float friction) {
    this.friction = Checks.notNegative(this, "friction", friction);
    return changed();
  }

  /** The share of speed that a bounce keeps. */
  public float restitution() {
    return restitution;
  }

  /** Sets the share of speed that a bounce keeps. A contact uses the greater of its two sides. */
  public Collider setRestitution(float restitution) {
    this.restitution = Checks.notNegative(this, "restitution", restitution);
    return changed();
  }

  @Override
  void checkFields() {
    super.checkFields();
    Checks.positive(this, "density", density);
    Checks.notNegative(this, "friction", friction);
    Checks.notNegative(this, "restitution", restitution);
  }
}
