package dev.orrery.physics;

/**
 * The message that two triggers no longer overlap. It follows {@link TriggerOverlapBegan} as {@link
 * ContactEnded} follows {@link ContactBegan}.
 *
 * @param trigger the receiver's trigger
 * @param other the one that it overlapped, which may be destroyed
 * @since 1.1.0
 */
public record TriggerOverlapEnded(Trigger trigger, Trigger other) {}
