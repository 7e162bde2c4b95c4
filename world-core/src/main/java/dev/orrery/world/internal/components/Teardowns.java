package dev.orrery.world.internal.components;

import dev.orrery.world.internal.base.Changes;
import dev.orrery.world.internal.base.Faults;
import java.util.ArrayDeque;
import java.util.Deque;

/**
 * Keeps a long chain of closing callbacks, each of which destroys or disables the next thing, from
 * overflowing the stack. Past a fixed depth, the next thing is only marked, and its callbacks wait
 * until the outermost teardown has ended. That still happens before the outermost call returns.
 */
public final class Teardowns {
  private static final int MAX_DEPTH = 100;
  private static final int MAX_ROUNDS = 10_000;

  private final Faults faults;
  private final Changes changes;
  private final Deque<Runnable> postponed = new ArrayDeque<>();
  private int depth;
  private int rounds;

  public Teardowns(Faults faults, Changes changes) {
    this.changes = changes;
    this.faults = faults;
  }

  /**
   * Whether a teardown that begins now must {@link #postpone} its callbacks. Ask before changing
   * anything.
   *
   * @throws IllegalStateException if the chain has no end
   */
  boolean isTooDeep() {
    if (depth >= MAX_DEPTH && rounds >= MAX_ROUNDS) {
      throw new IllegalStateException(
          "Endless teardown: closing callbacks or hooks have destroyed or disabled %d things in a row, each from inside the last."
                  .formatted(MAX_DEPTH * MAX_ROUNDS)
              + " They keep making more, so give the chain an end.");
    }
    return depth >= MAX_DEPTH;
  }

  /** The work must report what user code throws, and not throw it. */
  void postpone(Runnable work) {
    postponed.addLast(work);
  }

  /** Begins a teardown, and returns what {@link #end} needs. */
  int begin() {
    depth++;
    return faults.mark();
  }

  /**
   * Ends a teardown, and throws the first exception of its callbacks. Call it in a finally block.
   */
  void end(int mark) {
    try {
      if (depth <= MAX_DEPTH) {
        changes.notifyListenersReporting();
      }
      if (depth == 1 && !postponed.isEmpty()) {
        runPostponed();
      }
    } finally {
      depth--;
    }
    faults.throwSince(mark);
  }

  private void runPostponed() {
    for (rounds = 1; !postponed.isEmpty(); rounds++) {
      for (int left = postponed.size(); left > 0; left--) {
        postponed.removeFirst().run();
        changes.notifyListenersReporting();
      }
    }
    rounds = 0;
  }
}
