package dev.orrery.world.spi.state;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;

/** The messages that wait. */
public final class PostsImage {
  /** The queue of messages that wait for a time. The others have their phase's ordinal. */
  public static final int TIMED = -1;

  public final List<Object> messages = new ArrayList<>();

  /** A {@code GameObject} or a component for each message. */
  public final List<Object> targets = new ArrayList<>();

  public int[] queue = {};
  public double[] due = {};
  private long[] sequence = {};

  public int size() {
    return messages.size();
  }

  public void clear() {
    messages.clear();
    targets.clear();
  }

  /** Of two messages that are due together, the one with the lower order arrives first. */
  public void add(int inQueue, double when, long order, Object target, Object message) {
    int entry = size();
    if (entry == due.length) {
      int capacity = 16 + entry + entry / 2;
      queue = Arrays.copyOf(queue, capacity);
      due = Arrays.copyOf(due, capacity);
      sequence = Arrays.copyOf(sequence, capacity);
    }
    queue[entry] = inQueue;
    due[entry] = when;
    sequence[entry] = order;
    targets.add(target);
    messages.add(message);
  }

  /** Sorts by queue, then by arrival. Capturing leaves this to the few images that get used. */
  public void sort() {
    for (int entry = 1; entry < size(); entry++) {
      if (compare(entry - 1, entry) > 0) {
        it.unimi.dsi.fastutil.Arrays.quickSort(0, size(), this::compare, this::swap);
        return;
      }
    }
  }

  private int compare(int a, int b) {
    if (queue[a] != queue[b]) {
      return Integer.compare(queue[a], queue[b]);
    }
    return due[a] != due[b]
        ? Double.compare(due[a], due[b])
        : Long.compare(sequence[a], sequence[b]);
  }

  private void swap(int a, int b) {
    it.unimi.dsi.fastutil.ints.IntArrays.swap(queue, a, b);
    it.unimi.dsi.fastutil.doubles.DoubleArrays.swap(due, a, b);
    it.unimi.dsi.fastutil.longs.LongArrays.swap(sequence, a, b);
    Collections.swap(targets, a, b);
    Collections.swap(messages, a, b);
  }
}
