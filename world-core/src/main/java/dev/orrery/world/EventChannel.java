package dev.orrery.world;

import dev.orrery.world.internal.messages.Channel;
import java.util.Objects;

/**
 * Carries events of one type to any number of readers, each of which gets each event once, in
 * order, whenever it next reads.
 *
 * <pre>{@code
 * WorldBinder.on(binder()).events(Scored.class);            // in a Guice module
 *
 * EventReader<Scored> scores = channel.reader();            // in a world module's constructor
 * channel.send(new Scored(50));                             // anywhere
 * scores.read(scored -> total += scored.points());          // in an update function
 * }</pre>
 *
 * <p>Inject an {@code EventChannel<E>}, or call {@link World#events}.
 *
 * @param <E> the event type, which should be immutable
 */
public final class EventChannel<E> {
  private final Channel<E> channel;

  EventChannel(Channel<E> channel) {
    this.channel = channel;
  }

  /**
   * Gives the event to every reader that is open now. Events sent in {@link Phase#ASYNC} are added
   * when that phase ends, in batch order.
   *
   * @throws IllegalStateException if a reader has 4,194,304 unread events, or the world {@linkplain
   *     World cannot be changed now}
   */
  public void send(E event) {
    Objects.requireNonNull(event, "An event cannot be null. Send an object, such as a record.");
    channel.send(event);
  }

  /**
   * Opens a reader for game logic. Its unread events are part of the world's state.
   *
   * @throws IllegalStateException if the world {@linkplain World cannot be changed now}
   */
  public EventReader<E> reader() {
    return new EventReader<>(channel, false);
  }

  /**
   * Opens a reader for sound and graphics. It may be read in {@link Phase#PRESENT}, and is not part
   * of the world's state. Past 65,536 unread events, it drops the oldest.
   *
   * <p>When a step is replayed after a rollback, it gets only the events that the step had not sent
   * before. Events are compared by their fields, with objects by id, or by their {@code hashCode}
   * if their class declares one. A channel remembers 1,024 steps and 65,536 events; a replay of
   * older steps gives nothing.
   *
   * @throws IllegalStateException if the world {@linkplain World cannot be changed now}
   */
  public EventReader<E> presentationReader() {
    return new EventReader<>(channel, true);
  }
}
