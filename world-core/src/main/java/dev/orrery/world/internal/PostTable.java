package dev.orrery.world.internal;

import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/**
 * The messages that wait, one slot each, linked by the object that they are for. Slots are reused,
 * so a steady flow of posts allocates nothing.
 */
public final class PostTable {
  public static final int NONE = -1;

  private double[] due = {};
  private long[] sequence = {};
  private @Nullable Object[] message = {};
  private @Nullable Object[] target = {};
  private int[] owner = {};
  private int[] nextOfOwner = {};
  private int[] previousOfOwner = {};

  // The next slot of a queue's sorted run, or of the free list.
  private int[] successor = {};

  // Slot + 1 by object index, so that fresh entries mean "none".
  private int[] firstOfObject = {};
  private int firstFree = NONE;
  private int extent;
  private int used;
  private int waiting;
  private long nextSequence;

  public int add(int object, Object to, Object what, double when) {
    int slot = firstFree;
    if (slot == NONE) {
      slot = extend();
    } else {
      firstFree = successor[slot];
    }
    if (object >= firstOfObject.length) {
      firstOfObject = Arrays.copyOf(firstOfObject, Capacity.above(object));
    }
    due[slot] = when;
    sequence[slot] = nextSequence++;
    message[slot] = what;
    target[slot] = to;
    owner[slot] = object;
    int first = firstOfObject[object] - 1;
    nextOfOwner[slot] = first;
    previousOfOwner[slot] = NONE;
    if (first != NONE) {
      previousOfOwner[first] = slot;
    }
    firstOfObject[object] = slot + 1;
    used++;
    waiting++;
    return slot;
  }

  private int extend() {
    if (extent == due.length) {
      int capacity = Capacity.above(extent);
      due = Arrays.copyOf(due, capacity);
      sequence = Arrays.copyOf(sequence, capacity);
      message = Arrays.copyOf(message, capacity);
      target = Arrays.copyOf(target, capacity);
      owner = Arrays.copyOf(owner, capacity);
      nextOfOwner = Arrays.copyOf(nextOfOwner, capacity);
      previousOfOwner = Arrays.copyOf(previousOfOwner, capacity);
      successor = Arrays.copyOf(successor, capacity);
    }
    return extent++;
  }

  /** Empties a slot. It stays in its queue, which skips it, until it is {@link #release}d. */
  public void cancel(int slot) {
    int next = nextOfOwner[slot];
    int previous = previousOfOwner[slot];
    if (previous == NONE) {
      firstOfObject[owner[slot]] = next + 1;
    } else {
      nextOfOwner[previous] = next;
    }
    if (next != NONE) {
      previousOfOwner[next] = previous;
    }
    message[slot] = null;
    target[slot] = null;
    waiting--;
  }

  /** Frees a slot that has left its queue. */
  public void release(int slot) {
    if (message[slot] != null) {
      cancel(slot);
    }
    successor[slot] = firstFree;
    firstFree = slot;
    used--;
  }

  /** Whether enough slots are cancelled to pay for purging the queues. */
  public boolean isLittered() {
    return used > 2 * waiting + 256;
  }

  public int firstOf(int object) {
    return object < firstOfObject.length ? firstOfObject[object] - 1 : NONE;
  }

  public int nextOfOwner(int slot) {
    return nextOfOwner[slot];
  }

  /** The message, or null once cancelled. */
  public @Nullable Object message(int slot) {
    return message[slot];
  }

  public @Nullable Object target(int slot) {
    return target[slot];
  }

  public double due(int slot) {
    return due[slot];
  }

  public long sequence(int slot) {
    return sequence[slot];
  }

  public long nextSequence() {
    return nextSequence;
  }

  boolean precedes(int a, int b) {
    return due[a] < due[b] || (due[a] == due[b] && sequence[a] < sequence[b]);
  }

  int successor(int slot) {
    return successor[slot];
  }

  void setSuccessor(int slot, int next) {
    successor[slot] = next;
  }
}
