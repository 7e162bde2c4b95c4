package dev.orrery.physics;

import dev.orrery.world.Phase;

/**
 * The message that two colliders have started to touch. Each side gets its own.
 *
 * <pre>
 * &#64;OnMessage void on(ContactBegan contact) {
 *   if (contact.speed() &gt; 8) { owner().destroy(); }
 * }
 * </pre>
 *
 * <p>It goes to the collider's object, and to its body's object if that is a different one, at the
 * start of {@link Phase#POST_TRANSFORM} in the same step. A handler may change anything, so an
 * earlier one may have destroyed {@code other}.
 *
 * @param collider the receiver's collider
 * @param other the one that it touches
 * @param x the x of a point of contact, in the world
 * @param y the y of that point
 * @param normalX the x of the direction, of length 1, in which the receiver is pushed
 * @param normalY the y of that direction
 * @param speed how fast the two were approaching each other along that direction
 */
public record ContactBegan(
    Collider collider,
    Collider other,
    float x,
    float y,
    float normalX,
    float normalY,
    float speed) {}
