package dev.orrery.physics;

/**
 * The message that two colliders no longer touch, which arrives like {@link ContactBegan}.
 *
 * <pre>
 * &#64;OnMessage void on(ContactEnded contact) { supports--; }
 * </pre>
 *
 * <p>If one of them is destroyed or deactivated, it comes in the next physics step. An object that
 * is inactive then gets it once it is active again.
 *
 * @param collider the receiver's collider
 * @param other the one that it touched, which may be destroyed
 */
public record ContactEnded(Collider collider, Collider other) {}
