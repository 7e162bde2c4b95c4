package dev.orrery.physics;

/**
 * Where one collider touches another; see {@link RigidBody#contacts} and {@link
 * CharacterMover#moveAndSlide}.
 *
 * <pre>{@code
 * boolean grounded = body.contacts().stream().anyMatch(contact -> contact.normalY() > 0.7f);
 * }</pre>
 *
 * @param collider the collider that was asked about
 * @param other the one that it touches
 * @param x the x of a point of contact, in the world
 * @param y the y of that point
 * @param normalX the x of the direction, of length 1, in which {@code collider} is pushed
 * @param normalY the y of that direction
 * @since 1.1.0
 */
public record Contact(
    Collider collider, Collider other, float x, float y, float normalX, float normalY) {}
