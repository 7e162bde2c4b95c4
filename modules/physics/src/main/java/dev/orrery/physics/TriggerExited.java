package dev.orrery.physics;

/**
 * The message that a collider no longer overlaps a trigger, also because either is destroyed or
 * deactivated. It arrives like {@link TriggerEntered}.
 *
 * <pre>
 * &#64;OnMessage void on(TriggerExited exited) { visitors--; }
 * </pre>
 *
 * @param trigger the area
 * @param collider the collider that left
 */
public record TriggerExited(Trigger trigger, Collider collider) {}
