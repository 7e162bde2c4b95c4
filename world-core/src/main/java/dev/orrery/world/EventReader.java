package dev.orrery.world;

import dev.orrery.world.internal.messages.Channel;
import dev.orrery.world.internal.messages.Subscription;
import java.lang.ref.Reference;
import java.util.function.Consumer;

/**
 * Reads the events of an {@link EventChannel}, each of them once.
 *
 * <pre>{@code
 * EventReader<Scored> scores = channel.reader();   // once, and keep it
 * scores.read(scored -> total += scored.points()); // those sent since the last read
 * }</pre>
 *
 * @param <E> the event type
 */
public final class EventReader<E> implements AutoCloseable {
  private final Subscription<E> subscription;

  EventReader(Channel<E> channel, boolean presentation) {
    subscription = channel.open(this, presentation);
  }

  /**
   * Passes each unread event to the action. Events that are sent meanwhile wait for the next read.
   *
   * @throws IllegalStateException if the world {@linkplain World cannot be changed now}, except
   *     that a presentation reader may read in {@link Phase#PRESENT}
   */
  public void read(Consumer<? super E> action) {
    try {
      subscription.read(action);
    } finally {
      Reference.reachabilityFence(this);
    }
  }

  /**
   * Closes this reader, so that events are no longer kept for it.
   *
   * @throws IllegalStateException in {@link Phase#ASYNC} or {@link Phase#PRESENT}, or while another
   *     thread updates the world
   */
  @Override
  public void close() {
    subscription.close();
  }
}
