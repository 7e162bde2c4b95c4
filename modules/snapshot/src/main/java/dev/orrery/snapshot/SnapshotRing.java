package dev.orrery.snapshot;

import java.util.ArrayDeque;
import java.util.Deque;
import java.util.Iterator;
import java.util.NoSuchElementException;
import org.jspecify.annotations.Nullable;

/**
 * Keeps a world's last few snapshots, by tick, and reuses the buffers of those that drop out.
 *
 * <pre>{@code
 * SnapshotRing history = snapshots.ring(600);
 *
 * if (rewindKeyIsDown) {
 *   history.rewind();
 * } else {
 *   history.capture();
 *   world.update(1 / 60f);
 * }
 * }</pre>
 */
public final class SnapshotRing {
  private final Snapshots snapshots;
  private final int capacity;

  // By ascending tick.
  private final Deque<Snapshot> kept = new ArrayDeque<>();
  private final Deque<Snapshot> spare = new ArrayDeque<>();

  SnapshotRing(Snapshots snapshots, int capacity) {
    if (capacity < 1) {
      throw new IllegalArgumentException(
          "A ring keeps at least 1 snapshot, but was asked to keep "
              + capacity
              + ". Pass the number of steps to go back.");
    }
    this.snapshots = snapshots;
    this.capacity = capacity;
  }

  /**
   * Captures the world as it is now, and throws what {@link Snapshots#capture()} throws. Snapshots
   * of this tick and later ones are dropped, since those steps are about to run again. So is the
   * oldest, if the ring is full.
   */
  public void capture() {
    if (spare.isEmpty()) {
      spare.addLast(new Snapshot(snapshots));
    }
    // Into a spare one, so that a capture that fails loses nothing.
    snapshots.capture(spare.getLast());
    Snapshot newest = spare.removeLast();
    while (!kept.isEmpty() && kept.getLast().tick() >= newest.tick()) {
      spare.addLast(kept.removeLast());
    }
    if (kept.size() == capacity) {
      spare.addLast(kept.removeFirst());
    }
    kept.addLast(newest);
  }

  /**
   * Rolls back to a tick, so that the steps since can be replayed with other inputs. Later
   * snapshots stay until the next {@link #capture}. It also throws what {@link
   * Snapshots#restore(Snapshot)} throws.
   *
   * @throws NoSuchElementException if the ring does not {@link #contains contain} the tick
   */
  public void restore(long tick) {
    Snapshot found = newestUpTo(tick);
    if (found == null || found.tick() != tick) {
      String held =
          kept.isEmpty()
              ? "is empty"
              : "has ticks from " + kept.getFirst().tick() + " to " + kept.getLast().tick();
      throw new NoSuchElementException(
          "Cannot restore tick %d: the ring %s. Capture every step, and keep a ring as long as the longest rollback."
              .formatted(tick, held));
    }
    snapshots.restore(found);
  }

  /**
   * Restores the newest snapshot from before the current tick, and returns whether there was one.
   * This is for a rewind key: the steps that follow count as new ones, not as replays. It throws
   * what {@link Snapshots#restore(Snapshot)} throws.
   */
  public boolean rewind() {
    Snapshot found = newestUpTo(snapshots.world().clock().tick() - 1);
    if (found != null) {
      snapshots.restore(found);
      snapshots.endReplay();
    }
    return found != null;
  }

  /** Whether {@link #restore} can go to this tick. */
  public boolean contains(long tick) {
    Snapshot found = newestUpTo(tick);
    return found != null && found.tick() == tick;
  }

  /** How many snapshots there are. */
  public int size() {
    return kept.size();
  }

  /** Drops every snapshot, and frees its memory. */
  public void clear() {
    kept.clear();
    spare.clear();
  }

  private @Nullable Snapshot newestUpTo(long tick) {
    for (Iterator<Snapshot> newestFirst = kept.descendingIterator(); newestFirst.hasNext(); ) {
      Snapshot snapshot = newestFirst.next();
      if (snapshot.tick() <= tick) {
        return snapshot;
      }
    }
    return null;
  }
}
