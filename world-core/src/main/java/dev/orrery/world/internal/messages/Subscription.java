package dev.orrery.world.internal.messages;

import dev.orrery.world.Component;
import java.lang.ref.WeakReference;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/**
 * The events that one reader has yet to read.
 *
 * @param <E> the event type
 */
public final class Subscription<E> {
  private static final int MAX_UNREAD = 1 << 22;
  private static final int MAX_UNPRESENTED = 1 << 16;

  public final Deque<E> unread = new ArrayDeque<>(2);

  /** Distinguishes it from the other readers of the channel that the same component opened. */
  public final int number;

  final boolean presentation;

  @Nullable Subscription<E> previous;
  @Nullable Subscription<E> next;

  private final Channel<E> channel;
  private final @Nullable ReaderNumbers numbers;

  // Weak, so that a reader which a destroyed component has left open can be collected with it.
  private final WeakReference<Object> reader;
  private final @Nullable WeakReference<@Nullable Component> opener;

  private boolean ended;

  Subscription(
      Channel<E> channel,
      Object reader,
      boolean presentation,
      @Nullable WeakReference<@Nullable Component> opener,
      @Nullable ReaderNumbers numbers) {
    this.channel = channel;
    this.reader = new WeakReference<>(reader);
    this.presentation = presentation;
    this.opener = opener;
    this.numbers = numbers;
    this.number = numbers == null ? 0 : numbers.take();
  }

  public @Nullable Subscription<E> next() {
    return next;
  }

  /** The component in whose callback this was opened, if any. */
  public @Nullable Component opener() {
    return opener == null ? null : opener.get();
  }

  /** Whether its unread events are part of snapshots and saved games. */
  public boolean isState() {
    Component component = opener();
    return !presentation && (opener == null || (component != null && component.isAlive()));
  }

  /**
   * Whether its reader was garbage-collected and it is not state, so that it can be closed
   * unnoticed.
   */
  boolean isAbandoned() {
    return reader.refersTo(null) && !isState();
  }

  public void read(Consumer<? super E> action) {
    if (!(presentation && channel.guard.isPresenting())) {
      channel.guard.checkChange("read events (only a presentationReader() reads in PRESENT)");
    }
    for (int left = unread.size(); left > 0 && !unread.isEmpty(); left--) {
      action.accept(unread.removeFirst());
    }
  }

  public void close() {
    if (!channel.guard.isClosed()) {
      channel.guard.checkChange("close an event reader");
    }
    end();
  }

  void end() {
    if (!ended) {
      ended = true;
      channel.unlink(this);
      unread.clear();
      if (numbers != null) {
        numbers.giveBack(number);
      }
    }
  }

  /** True each time the unread events reach a multiple of the limit. */
  boolean isAtLimit() {
    return !unread.isEmpty() && unread.size() % MAX_UNREAD == 0;
  }

  void checkRoom() {
    if (unread.size() >= MAX_UNREAD) {
      throw new IllegalStateException(
          ("A reader of %s has left %d events unread, and events are kept until they are read. Read"
                  + " it every step, or close() it.")
              .formatted(channel.type.getName(), MAX_UNREAD));
    }
  }

  /** An event is repeated if it is sent in a restore, or was sent before a rollback too. */
  void add(E event, boolean repeated) {
    if (presentation && repeated) {
      return;
    }
    if (presentation && unread.size() == MAX_UNPRESENTED) {
      unread.removeFirst();
    }
    unread.addLast(event);
  }
}
