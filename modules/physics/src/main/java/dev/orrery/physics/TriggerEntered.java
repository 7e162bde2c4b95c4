package dev.orrery.physics;

import dev.orrery.world.Phase;

/**
 * The message that a collider has started to overlap a trigger. Both sides get it, at the start of
 * {@link Phase#POST_TRANSFORM} in the same step.
 *
 * <pre>
 * &#64;OnMessage void on(TriggerEntered entered) { entered.collider().owner().destroy(); }
 * </pre>
 *
 * @param trigger the area
 * @param collider the collider that entered
 */
public record TriggerEntered(Trigger trigger, Collider collider) {}
