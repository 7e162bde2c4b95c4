package dev.orrery.world;

import dev.orrery.world.internal.messages.Channel;
import dev.orrery.world.internal.messages.Subscription;
import java.lang.ref.Reference;
import java.util.function.Consumer;

/**
 * One reader's place in an {@link EventChannel}.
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

  /** Gives each unread event to the action. Those sent meanwhile wait for the next read. */
  public void read(Consumer<? super E> action) {
    try {
      subscription.read(action);
    } finally {
      Reference.reachabilityFence(this);
    }
  }

  /** Gives up this reader, so that events are no longer kept for it. */
  @Override
  public void close() {
    subscription.close();
  }
}
