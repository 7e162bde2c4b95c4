package dev.orrery.libgdx;

/**
 * A clip that plays once has shown its last frame for its full time. It is sent to the animator's
 * object, or else to the nearest ancestor that handles it.
 *
 * @param clip the name of the clip
 * @since 1.1.0
 */
public record AnimationFinished(String clip) {}
