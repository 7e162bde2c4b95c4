package dev.orrery.libgdx;

/**
 * A {@link SpriteAnimator} has reached a frame that has an event. It is sent to the animator's
 * object, or else to the nearest ancestor that handles it.
 *
 * @param clip the name of the clip
 * @param name the name of the event
 * @since 1.1.0
 */
public record AnimationEvent(String clip, String name) {}
