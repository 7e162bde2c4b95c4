package dev.orrery.world;

import java.util.ArrayDeque;
import java.util.Deque;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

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
  private static final int MOST_UNREAD = 1 << 22;
  private static final int MOST_UNPRESENTED = 1 << 16;

  final boolean presentation;

  /** The component in whose callback this was opened, if any. */
  final @Nullable Component opener;

  /** Tells it from its opener's other readers of the channel. */
  final int number;

  final Deque<E> unread = new ArrayDeque<>();
  private final World world;
  private final EventChannel<E> channel;

  EventReader(
      World world,
      EventChannel<E> channel,
      boolean presentation,
      @Nullable Component opener,
      int number) {
    this.opener = opener;
    this.number = number;
    this.world = world;
    this.channel = channel;
    this.presentation = presentation;
  }

  /** Gives each unread event to the action. Those sent meanwhile wait for the next read. */
  public void read(Consumer<? super E> action) {
    if (!(presentation && world.guard.isPresenting())) {
      world.guard.checkChange("read events (only a presentationReader() reads in PRESENT)");
    }
    for (int left = unread.size(); left > 0 && !unread.isEmpty(); left--) {
      action.accept(unread.removeFirst());
    }
  }

  /** Gives up this reader, so that events are no longer kept for it. */
  @Override
  public void close() {
    if (!world.isClosed()) {
      world.guard.checkChange("close an event reader");
    }
    channel.readers.remove(this);
    unread.clear();
  }

  void checkRoom() {
    if (unread.size() >= MOST_UNREAD) {
      throw new IllegalStateException(
          ("A reader of %s has left %d events unread, and events are kept until they are read. Read"
                  + " it every step, or close() it.")
              .formatted(channel.type.getName(), MOST_UNREAD));
    }
  }

  void add(E event) {
    if (presentation && (world.isReplaying() || world.isRestoring())) {
      return;
    }
    if (presentation && unread.size() == MOST_UNPRESENTED) {
      unread.removeFirst();
    }
    unread.addLast(event);
  }
}
