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

  /** Gives the event to every reader there is now. From ASYNC it follows in batch order. */
  public void send(E event) {
    Objects.requireNonNull(event, "An event cannot be null. Send an object, such as a record.");
    channel.send(event);
  }

  /** A reader for the simulation. What it has not read yet is part of the world's state. */
  public EventReader<E> reader() {
    return new EventReader<>(channel, false);
  }

  /**
   * A reader for sound and pictures. It may be read in {@link Phase#PRESENT}, is no part of the
   * world's state, and drops its oldest events if never read.
   *
   * <p>When a step is replayed after a rollback, it gets only the events that the step had not sent
   * before. Events are compared by their fields, with objects by id, or by their {@code hashCode}
   * if their class declares one. A channel remembers 1,024 steps and 65,536 events; a replay of
   * older steps gives nothing.
   */
  public EventReader<E> presentationReader() {
    return new EventReader<>(channel, true);
  }
}
