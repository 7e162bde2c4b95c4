package dev.orrery.world.internal.messages;

import dev.orrery.world.internal.base.Capacity;
import it.unimi.dsi.fastutil.ints.IntArrayList;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/**
 * The messages that wait, one slot each, linked by the object that they are for. Slots are reused,
 * so a steady flow of posts allocates nothing.
 *
 * <p>A slot is no longer in the CPU cache by the time it is due, so its fields are packed into
 * three arrays.
 */
public final class PostTable {
  public static final int NONE = -1;

  private static final int TIMES = 2;
  private static final int DUE = 0;
  private static final int SEQUENCE = 1;

  private static final int REFERENCES = 2;
  private static final int MESSAGE = 0;
  private static final int TARGET = 1;

  private static final int LINKS = 4;
  private static final int OWNER = 0;
  private static final int NEXT_OF_OWNER = 1;
  private static final int PREVIOUS_OF_OWNER = 2;

  /** The next slot of a queue's sorted run, or of the free list. */
  private static final int SUCCESSOR = 3;

  private long[] times = {};
  private @Nullable Object[] references = {};
  private int[] links = {};

  // Only as long as the repeating posts need, so that the others do not pay for it in cache misses.
  private double[] intervals = {};

  // Slot + 1 by object index, so that fresh entries mean "none".
  private int[] firstOfObject = {};
  private int firstFree = NONE;
  private int extent;
  private int used;
  private int waiting;
  private long nextSequence;

  private final PostIndex index = new PostIndex(this);

  public int add(int object, Object to, Object what, double when, double interval) {
    int slot = firstFree;
    if (slot == NONE) {
      slot = extend();
    } else {
      firstFree = successor(slot);
    }
    if (object >= firstOfObject.length) {
      firstOfObject = Arrays.copyOf(firstOfObject, Capacity.above(object));
    }
    schedule(slot, when);
    setInterval(slot, interval);
    setReference(slot * REFERENCES + MESSAGE, what);
    setReference(slot * REFERENCES + TARGET, to);
    int first = firstOfObject[object] - 1;
    links[slot * LINKS + OWNER] = object;
    links[slot * LINKS + NEXT_OF_OWNER] = first;
    links[slot * LINKS + PREVIOUS_OF_OWNER] = NONE;
    if (first != NONE) {
      links[first * LINKS + PREVIOUS_OF_OWNER] = slot;
    }
    firstOfObject[object] = slot + 1;
    used++;
    waiting++;
    index.added(object, slot);
    return slot;
  }

  /** Skips the store, and so the write barrier, when a timer is set again in the same slot. */
  private void setReference(int at, Object reference) {
    if (references[at] != reference) {
      references[at] = reference;
    }
  }

  private int extend() {
    if (extent * LINKS == links.length) {
      int capacity = Capacity.above(extent);
      times = Arrays.copyOf(times, capacity * TIMES);
      references = Arrays.copyOf(references, capacity * REFERENCES);
      links = Arrays.copyOf(links, capacity * LINKS);
    }
    return extent++;
  }

  /** Empties a slot. It stays in its queue, which skips it, until it is {@link #release}d. */
  public void cancel(int slot) {
    unlink(slot);
    forget(slot);
  }

  /**
   * Lists the object's slots that may match: at least all that do. A null target or message matches
   * any.
   */
  void candidates(
      int object, @Nullable Object target, @Nullable Object message, IntArrayList into) {
    index.candidates(object, target, message, into);
  }

  private void unlink(int slot) {
    index.removing(links[slot * LINKS + OWNER], slot);
    int next = nextOfOwner(slot);
    int previous = links[slot * LINKS + PREVIOUS_OF_OWNER];
    if (previous == NONE) {
      firstOfObject[links[slot * LINKS + OWNER]] = next + 1;
    } else {
      links[previous * LINKS + NEXT_OF_OWNER] = next;
    }
    if (next != NONE) {
      links[next * LINKS + PREVIOUS_OF_OWNER] = previous;
    }
    links[slot * LINKS + OWNER] = NONE;
    waiting--;
  }

  /** Frees a slot that has left its queue. */
  public void release(int slot) {
    releaseForDelivery(slot);
    forget(slot);
  }

  /** Like {@link #release}, but the slot keeps its references until {@link #forget}. */
  public void releaseForDelivery(int slot) {
    if (isWaiting(slot)) {
      unlink(slot);
    }
    setSuccessor(slot, firstFree);
    firstFree = slot;
    used--;
  }

  /** Clears a slot's message and target, unless it holds a new post by now. */
  public void forget(int slot) {
    if (!isWaiting(slot)) {
      references[slot * REFERENCES + MESSAGE] = null;
      references[slot * REFERENCES + TARGET] = null;
    }
  }

  private boolean isWaiting(int slot) {
    return links[slot * LINKS + OWNER] != NONE;
  }

  /** Whether enough slots are cancelled to make purging the queues worthwhile. */
  public boolean isMostlyCancelled() {
    return used > 2 * waiting + 256;
  }

  public int firstOf(int object) {
    return object < firstOfObject.length ? firstOfObject[object] - 1 : NONE;
  }

  public int nextOfOwner(int slot) {
    return links[slot * LINKS + NEXT_OF_OWNER];
  }

  /** The message, or null once cancelled. */
  public @Nullable Object message(int slot) {
    return references[slot * REFERENCES + MESSAGE];
  }

  public @Nullable Object target(int slot) {
    return references[slot * REFERENCES + TARGET];
  }

  public double due(int slot) {
    return Double.longBitsToDouble(times[slot * TIMES + DUE]);
  }

  /** The seconds after which it is posted again, or 0. */
  public double interval(int slot) {
    return slot < intervals.length ? intervals[slot] : 0;
  }

  private void setInterval(int slot, double interval) {
    if (interval != 0 && slot >= intervals.length) {
      intervals = Arrays.copyOf(intervals, Capacity.above(slot));
    }
    if (slot < intervals.length) {
      intervals[slot] = interval;
    }
  }

  /** Sets when a slot that is in no queue is due, and makes it the latest post. */
  void schedule(int slot, double when) {
    times[slot * TIMES + DUE] = Double.doubleToRawLongBits(when);
    times[slot * TIMES + SEQUENCE] = nextSequence++;
  }

  public long sequence(int slot) {
    return times[slot * TIMES + SEQUENCE];
  }

  public long nextSequence() {
    return nextSequence;
  }

  boolean precedes(int a, int b) {
    return due(a) < due(b) || (due(a) == due(b) && sequence(a) < sequence(b));
  }

  /** The next slot of a queue's sorted run. */
  public int successor(int slot) {
    return links[slot * LINKS + SUCCESSOR];
  }

  void setSuccessor(int slot, int next) {
    links[slot * LINKS + SUCCESSOR] = next;
  }
}
