package dev.orrery.snapshot.net;

import java.util.Arrays;
import java.util.BitSet;

/**
 * One player's known inputs, with no gaps. The input of a tick leads from that tick to the next.
 */
final class InputLog {
  private final long start;
  private final BitSet present = new BitSet();
  private long[] values = new long[256];
  private int size;

  InputLog(long start) {
    this.start = start;
  }

  /** Returns the first tick whose input is not known. */
  long end() {
    return start + size;
  }

  /** Returns a tick's input. Past the end, it predicts that the last one goes on. */
  Input at(long tick) {
    int index = (int) Math.min(tick - start, size - 1);
    return index < 0 ? Input.ABSENT : new Input(present.get(index), values[index]);
  }

  /** Gives this input to every tick from the end up to and including the last one. */
  void fill(long lastTick, Input input) {
    for (; end() <= lastTick; size++) {
      if (size == values.length) {
        values = Arrays.copyOf(values, 2 * size);
      }
      values[size] = input.value();
      present.set(size, input.present());
    }
  }

  /** Returns whether a run leaves no gap, and agrees with what is known. */
  boolean fits(Packet.Run run) {
    if (run.firstTick() < start || run.firstTick() > end()) {
      return false;
    }
    for (long tick = run.firstTick(); tick < Math.min(end(), run.end()); tick++) {
      if (!at(tick).equals(run.at(tick))) {
        return false;
      }
    }
    return true;
  }

  void add(Packet.Run run) {
    while (end() < run.end()) {
      fill(end(), run.at(end()));
    }
  }
}
