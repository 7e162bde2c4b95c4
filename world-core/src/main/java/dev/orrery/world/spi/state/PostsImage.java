package dev.orrery.world.spi.state;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;

/** The messages that wait. */
public final class PostsImage {
  /** The queue of messages that wait for a time. The others have their phase's ordinal. */
  public static final int TIMED = -1;

  /**
   * The queue of the objects that are destroyed when a step ends. It follows those of the phases of
   * a step.
   */
  public static final int END_OF_STEP = 4;

  /** The shortest {@link #interval} that is not 0. */
  public static final double MIN_INTERVAL = 1e-4;

  /** What files call the queues from 0 on. */
  public static final List<String> QUEUE_NAMES =
      List.of("PRE_ASYNC", "ASYNC", "POST_ASYNC", "POST_TRANSFORM", "END_OF_STEP");

  public final List<Object> messages = new ArrayList<>();

  /** A {@code GameObject} or a component for each message. */
  public final List<Object> targets = new ArrayList<>();

  public int[] queue = {};
  public double[] due = {};

  /** The seconds after which a message is posted again, or 0. */
  public double[] interval = {};

  private long[] sequence = {};

  /** Whether a message that is read from outside may have this interval. */
  public static boolean canRepeat(int queue, double due, double interval) {
    return queue == TIMED && interval >= MIN_INTERVAL && due + interval > due;
  }

  public int size() {
    return messages.size();
  }

  public void clear() {
    messages.clear();
    targets.clear();
  }

  /** Of two messages that are due together, the one with the lower order arrives first. */
  public void add(
      int inQueue, double when, double every, long order, Object target, Object message) {
    int entry = size();
    if (entry == due.length) {
      int capacity = 16 + entry + entry / 2;
      queue = Arrays.copyOf(queue, capacity);
      due = Arrays.copyOf(due, capacity);
      interval = Arrays.copyOf(interval, capacity);
      sequence = Arrays.copyOf(sequence, capacity);
    }
    queue[entry] = inQueue;
    due[entry] = when;
    interval[entry] = every;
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
    it.unimi.dsi.fastutil.doubles.DoubleArrays.swap(interval, a, b);
    it.unimi.dsi.fastutil.longs.LongArrays.swap(sequence, a, b);
    Collections.swap(targets, a, b);
    Collections.swap(messages, a, b);
  }
}
