package dev.orrery.physics;

/**
 * The message that two triggers have started to overlap, of which at least one {@linkplain
 * Trigger#setNoticesTriggers notices triggers}. Each side gets its own, like {@link ContactBegan}.
 *
 * <pre>
 * &#64;OnMessage void on(TriggerOverlapBegan overlap) { overlap.other().owner().send(new Slash()); }
 * </pre>
 *
 * @param trigger the receiver's trigger
 * @param other the one that it overlaps
 * @since 1.1.0
 */
public record TriggerOverlapBegan(Trigger trigger, Trigger other) {}
