package dev.orrery.world;

import dev.orrery.world.internal.PostQueue;
import dev.orrery.world.internal.PostTable;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/** The messages that wait for a time or for a phase. */
final class Posts {
  // Float deltas add up a hair short: without this, 50 steps of 0.02f would not make a second.
  private static final double EARLY = 1 - 1e-6;
  private static final int MOST_WARMED = 1024;

  final PostTable table = new PostTable();
  final PostQueue timed = new PostQueue(table);
  final PostQueue[] byPhase = new PostQueue[Phase.PRESENT.index()];
  private final World world;

  @SuppressWarnings("UnusedVariable") // Written so that the JIT keeps the reads of warmUp.
  private int warmed;

  Posts(World world) {
    this.world = world;
    Arrays.setAll(byPhase, phase -> new PostQueue(table));
  }

  /** The target is the owner or one of its components. An index spares a timer two cache misses. */
  void post(int owner, Object target, Object message, double seconds) {
    Clock.checkAmount("A message's delay", seconds);
    add(timed, owner, target, message, world.clock().time() + seconds * EARLY);
  }

  void post(int owner, Object target, Object message, Phase phase) {
    if (phase == Phase.PRESENT) {
      throw new IllegalArgumentException(
          "Cannot post a message to the PRESENT phase, which must not change the simulation. Post"
              + " it to a phase of the step, or use an event channel's presentation reader.");
    }
    add(byPhase[phase.index()], owner, target, message, 0);
  }

  private void add(PostQueue queue, int owner, Object target, Object message, double due) {
    Messenger.checkMessage(message);
    if (world.guard.isAsync()) {
      addAfterBatch(queue, owner, target, message, due);
    } else {
      world.guard.checkChange("post a message");
      queue.add(table.add(owner, target, message, due));
    }
  }

  private void addAfterBatch(
      PostQueue queue, int owner, Object target, Object message, double due) {
    world
        .scheduler
        .async()
        .defer(
            "post a message",
            () -> {
              if (canReceive(target)) {
                add(queue, owner, target, message, due);
              }
            });
  }

  private static boolean canReceive(Object target) {
    return (target instanceof Component component && component.isActive())
        || (target instanceof GameObject object && object.isAlive());
  }

  boolean cancel(GameObject owner, Object target, Object message) {
    world.guard.checkChange("cancel a post");
    Messenger.checkMessage(message);
    return cancelMatching(owner.index(), target, message);
  }

  void drop(Component component) {
    cancelMatching(component.ownerIndex(), component, null);
  }

  void dropAll(int object) {
    cancelMatching(object, null, null);
  }

  /** A null target or message matches any. */
  private boolean cancelMatching(int object, @Nullable Object target, @Nullable Object message) {
    boolean any = false;
    for (int slot = table.firstOf(object); slot != PostTable.NONE; slot = table.nextOfOwner(slot)) {
      if ((target == null || table.target(slot) == target)
          && (message == null || message.equals(table.message(slot)))) {
        table.cancel(slot);
        any = true;
      }
    }
    if (any && table.isLittered()) {
      timed.purge();
      for (PostQueue queue : byPhase) {
        queue.purge();
      }
    }
    return any;
  }

  void deliverDue() {
    double now = world.clock().time();
    warmUp(now);
    deliver(timed, now);
  }

  /**
   * Reads what the first deliveries will need. Sleepers have left the cache, and in so short a loop
   * their misses overlap, where between handlers each would wait for the last.
   */
  private void warmUp(double now) {
    int slot = timed.peek();
    for (int n = 0; n < MOST_WARMED && slot != PostTable.NONE && table.due(slot) <= now; n++) {
      if (table.target(slot) instanceof Component component && component.isStored()) {
        warmed += table.firstOf(component.ownerIndex());
      }
      slot = table.successor(slot);
    }
  }

  void deliver(Phase phase) {
    deliver(byPhase[phase.index()], 0);
  }

  private void deliver(PostQueue queue, double now) {
    long postedDuringDelivery = table.nextSequence();
    for (int slot = queue.peek(); slot != PostTable.NONE; slot = queue.peek()) {
      if (table.due(slot) > now || table.sequence(slot) >= postedDuringDelivery) {
        return;
      }
      table.releaseForDelivery(queue.pop());
      try {
        hand(table.message(slot), table.target(slot));
      } finally {
        table.forget(slot);
      }
    }
  }

  private void hand(@Nullable Object message, @Nullable Object target) {
    if (message != null && target instanceof Component component) {
      int mark = world.faults.mark();
      world.messenger.deliver(component, message);
      world.faults.throwSince(mark);
    } else if (message != null && target instanceof GameObject object) {
      world.messenger.send(object, message);
    }
  }
}
