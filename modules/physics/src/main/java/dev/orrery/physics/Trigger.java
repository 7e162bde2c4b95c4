package dev.orrery.physics;

import dev.orrery.world.SavedAs;

/**
 * An area that notices colliders, and neither stops them nor has mass.
 *
 * <pre>{@code
 * goal.add(Trigger.class).setBox(1, 4).setMeets(BALL);
 * }</pre>
 *
 * <p>Both objects get {@link TriggerEntered} and {@link TriggerExited}, provided that at least one
 * of the two shapes is part of a {@link RigidBody}. Triggers do not notice each other.
 */
@SavedAs("Trigger")
public final class Trigger extends PhysicsShape<Trigger> {
  /** A box of 1 by 1 that notices every category. */
  public Trigger() {}
}
