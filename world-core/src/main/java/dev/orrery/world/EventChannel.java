package dev.orrery.world;

import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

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
  final Class<E> type;
  final List<EventReader<E>> readers = new ArrayList<>();
  private final World world;

  EventChannel(World world, Class<E> type) {
    this.world = world;
    this.type = type;
  }

  /** Gives the event to every reader there is now. From ASYNC it follows in batch order. */
  public void send(E event) {
    Objects.requireNonNull(event, "An event cannot be null. Send an object, such as a record.");
    if (world.guard.isAsync()) {
      sendAfterBatch(event);
      return;
    }
    world.guard.checkChange("send an event");
    for (int i = 0; i < readers.size(); i++) {
      readers.get(i).checkRoom();
    }
    for (int i = 0; i < readers.size(); i++) {
      readers.get(i).add(event);
    }
  }

  private void sendAfterBatch(E event) {
    world.scheduler.async().defer("send an event", () -> send(event));
  }

  /** A reader for the simulation. What it has not read yet is part of the world's state. */
  public EventReader<E> reader() {
    return open(false);
  }

  /**
   * A reader for sound and pictures. It may be read in {@link Phase#PRESENT}, is no part of the
   * world's state, gets nothing from replayed steps, and drops its oldest events if never read.
   */
  public EventReader<E> presentationReader() {
    return open(true);
  }

  private EventReader<E> open(boolean presentation) {
    world.guard.checkChange("open an event reader");
    Component opener = world.lifecycle.calling;
    EventReader<E> reader =
        new EventReader<>(world, this, presentation, opener, freeNumber(opener));
    readers.add(reader);
    return reader;
  }

  /** The lowest, so that a reader which a restore opens again gets the number that it had. */
  @SuppressWarnings("ReferenceEquality")
  private int freeNumber(@Nullable Component opener) {
    BitSet taken = new BitSet();
    for (EventReader<E> reader : readers) {
      if (reader.opener == opener && !reader.presentation) {
        taken.set(reader.number);
      }
    }
    return taken.nextClearBit(1);
  }
}
