package dev.orrery.world.internal.messages;

import com.google.common.collect.MapMaker;
import dev.orrery.world.Component;
import dev.orrery.world.internal.base.DeferredWork;
import dev.orrery.world.internal.base.Guard;
import dev.orrery.world.internal.base.RunState;
import dev.orrery.world.internal.base.WorldTime;
import dev.orrery.world.internal.components.Lifecycle;
import java.lang.ref.WeakReference;
import java.util.Map;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/**
 * The readers of one event type, as a linked list in the order in which they were opened.
 *
 * @param <E> the event type
 */
public final class Channel<E> {
  private static final int FIRST_SWEEP = 64;

  public final Class<E> type;

  final Guard guard;

  private final PresentedEvents presented;
  private final Lifecycle lifecycle;
  private final DeferredWork deferred;

  // The numbers of the readers that were opened outside callbacks, and of each component's.
  private final ReaderNumbers ownNumbers = new ReaderNumbers();
  private final Map<Component, ReaderNumbers> numbersByOpener =
      new MapMaker().concurrencyLevel(1).weakKeys().makeMap();

  private @Nullable Subscription<E> first;
  private @Nullable Subscription<E> last;
  private Consumer<@Nullable Consumer<E>> source = sink -> {};
  private int size;
  private int presentationReaders;
  private int nextSweep = FIRST_SWEEP;

  public Channel(
      Class<E> type,
      Guard guard,
      RunState state,
      WorldTime time,
      Lifecycle lifecycle,
      DeferredWork deferred) {
    this.type = type;
    this.guard = guard;
    this.presented = new PresentedEvents(state, time);
    this.lifecycle = lifecycle;
    this.deferred = deferred;
  }

  public void send(E event) {
    if (guard.isAsync()) {
      sendAfterBatch(event);
      return;
    }
    guard.checkChange("send an event");
    closeAbandoned();
    for (Subscription<E> at = first; at != null; at = at.next) {
      at.checkRoom();
    }
    boolean repeated = !presented.add(event, presentationReaders > 0);
    for (Subscription<E> at = first; at != null; at = at.next) {
      at.add(event, repeated);
    }
  }

  /**
   * Like {@link #send}, for the middle of a change of the world: an error about too many unread
   * events comes later.
   */
  private void record(E event) {
    closeAbandoned();
    boolean repeated = !presented.add(event, presentationReaders > 0);
    for (Subscription<E> at = first; at != null; at = at.next) {
      at.add(event, repeated);
      if (at.isAtLimit()) {
        deferred.add("send an event", at::checkRoom);
      }
    }
  }

  /**
   * Sets a source of events. It is given a consumer when the first reader opens, and null when the
   * last one closes.
   */
  public void feedFrom(Consumer<@Nullable Consumer<E>> newSource) {
    source = newSource;
  }

  private void sendAfterBatch(E event) {
    deferred.add("send an event", () -> send(event));
  }

  /**
   * Opens a subscription for a reader. It belongs to the component whose callback is running, if
   * any.
   */
  public Subscription<E> open(Object reader, boolean presentation) {
    guard.checkChange("open an event reader");
    if (size >= nextSweep) {
      closeAbandoned();
      nextSweep = Math.max(FIRST_SWEEP, 2 * size);
    }
    Component opener = lifecycle.calling();
    ReaderNumbers numbers =
        opener != null
            ? numbersByOpener.computeIfAbsent(opener, key -> new ReaderNumbers())
            : ownNumbers;
    boolean numbered = !presentation && (opener != null || !lifecycle.isCalling());
    Subscription<E> subscription =
        new Subscription<>(
            this,
            reader,
            presentation,
            lifecycle.isCalling() ? new WeakReference<>(opener) : null,
            numbered ? numbers : null);
    subscription.previous = last;
    if (last == null) {
      first = subscription;
    } else {
      last.next = subscription;
    }
    last = subscription;
    presentationReaders += presentation ? 1 : 0;
    if (size++ == 0) {
      source.accept(this::record);
    }
    return subscription;
  }

  /** The oldest subscription; {@link Subscription#next} leads to the others. */
  public @Nullable Subscription<E> first() {
    return first;
  }

  void unlink(Subscription<E> subscription) {
    Subscription<E> previous = subscription.previous;
    Subscription<E> next = subscription.next;
    if (previous == null) {
      first = next;
    } else {
      previous.next = next;
    }
    if (next == null) {
      last = previous;
    } else {
      next.previous = previous;
    }
    subscription.previous = null;
    subscription.next = null;
    presentationReaders -= subscription.presentation ? 1 : 0;
    if (--size == 0) {
      source.accept(null);
    }
  }

  private void closeAbandoned() {
    Subscription<E> at = first;
    while (at != null) {
      Subscription<E> next = at.next;
      if (at.isAbandoned()) {
        at.end();
      }
      at = next;
    }
  }
}
