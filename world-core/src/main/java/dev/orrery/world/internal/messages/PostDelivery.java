package dev.orrery.world.internal.messages;

import dev.orrery.world.Component;
import dev.orrery.world.GameObject;
import dev.orrery.world.Phase;
import dev.orrery.world.internal.base.Intervals;
import dev.orrery.world.internal.components.ComponentBits;
import dev.orrery.world.spi.DestroyOrder;
import dev.orrery.world.spi.Ids;
import org.jspecify.annotations.Nullable;

/** Hands the posts that are due to their receivers. */
public final class PostDelivery {
  private static final int MAX_PREFETCHED = 1024;
  private static final int MAX_ROUNDS = 1_000_000;

  private final Posts posts;
  private final PostTable table;
  private final Messenger messenger;

  @SuppressWarnings("UnusedVariable") // Written so that the JIT keeps the reads of prefetch.
  private int prefetched;

  public PostDelivery(Posts posts, Messenger messenger) {
    this.posts = posts;
    this.table = posts.table;
    this.messenger = messenger;
  }

  /** Delivers the timed posts that are due by this simulated time. */
  public void deliverDue(double now) {
    prefetch(now);
    deliver(posts.timed, now);
  }

  public void deliver(Phase phase) {
    deliver(posts.queueOf(phase), 0);
  }

  /** Destroys what waits for the end of the step, and what closing callbacks add to that. */
  public void deliverEndOfStep() {
    for (int round = 0; posts.endOfStep().peek() != PostTable.NONE; round++) {
      if (round == MAX_ROUNDS) {
        throw new IllegalStateException(
            "Endless destroying: closing callbacks have called destroyLater() %d times in a row. Give the chain an end."
                .formatted(MAX_ROUNDS));
      }
      deliver(posts.endOfStep(), 0);
    }
  }

  /**
   * Loads the receivers of the first due posts into the CPU cache. In this short loop the cache
   * misses overlap; during delivery they would happen one after another.
   */
  private void prefetch(double now) {
    int slot = posts.timed.peek();
    for (int n = 0; n < MAX_PREFETCHED && slot != PostTable.NONE && table.due(slot) <= now; n++) {
      if (table.target(slot) instanceof Component component && ComponentBits.isStored(component)) {
        prefetched += table.firstOf(ComponentBits.ownerIndex(component));
      }
      slot = table.successor(slot);
    }
  }

  private void deliver(PostQueue queue, double now) {
    long postedDuringDelivery = table.nextSequence();
    for (int slot = queue.peek(); slot != PostTable.NONE; slot = queue.peek()) {
      boolean repeats = table.interval(slot) > 0 && table.message(slot) != null;
      if (table.due(slot) > now
          || (table.sequence(slot) >= postedDuringDelivery && table.interval(slot) == 0)) {
        return;
      }
      queue.pop();
      if (repeats) {
        // Before the handler runs, so that it can cancel; and from when it was due, so that no time
        // is lost.
        table.schedule(slot, table.due(slot) + table.interval(slot) * Intervals.ROUNDING_FACTOR);
        queue.add(slot);
      } else {
        table.releaseForDelivery(slot);
      }
      try {
        send(table.message(slot), table.target(slot));
      } finally {
        table.forget(slot);
      }
    }
  }

  private void send(@Nullable Object message, @Nullable Object target) {
    if (message != null && target instanceof Component component) {
      messenger.sendTo(component, message);
    } else if (message instanceof DestroyOrder && target instanceof GameObject object) {
      object.destroy();
    } else if (message != null && target instanceof GameObject object) {
      messenger.send(Ids.index(object.id()), message);
    }
  }
}
