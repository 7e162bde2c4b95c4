package dev.orrery.world;

import dev.orrery.world.spi.Ids;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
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
  final Class<E> type;
  final List<EventReader<E>> readers = new ArrayList<>();

  /** The simulation's readers, by the names under which their unread events are captured. */
  final Map<String, EventReader<E>> readersByName = new HashMap<>();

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
    EventReader<E> reader =
        new EventReader<>(world, this, presentation, presentation ? "" : freeName());
    readers.add(reader);
    if (!presentation) {
      readersByName.put(reader.name, reader);
    }
    return reader;
  }

  /** A component that a restore brings back opens its reader again, and gets the same name. */
  private String freeName() {
    Component opener = world.lifecycle.calling;
    String prefix =
        opener == null
            ? ""
            : Ids.format(opener.owner().id()) + "/" + opener.getClass().getSimpleName() + "/";
    int number = 1;
    while (readersByName.containsKey(prefix + number)) {
      number++;
    }
    return prefix + number;
  }
}
