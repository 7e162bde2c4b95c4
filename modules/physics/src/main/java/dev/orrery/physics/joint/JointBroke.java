package dev.orrery.physics.joint;

import dev.orrery.world.Phase;

/**
 * The message that a joint has broken under its load, or that its other object has been destroyed.
 * It goes to the joint's object at the start of {@link Phase#POST_TRANSFORM}.
 *
 * <pre>
 * &#64;OnMessage void on(JointBroke broke) { broke.joint().destroy(); }
 * </pre>
 *
 * @param joint the joint, which is disabled now
 * @since 1.1.0
 */
public record JointBroke(Joint<?> joint) {}
