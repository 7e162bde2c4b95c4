package dev.orrery.managers.internal;

import dev.orrery.world.Component;
import org.jspecify.annotations.Nullable;

/** A fixed number of component slots. */
public final class Block {
  public static final int BITS = 10;
  public static final int SIZE = 1 << BITS;
  public static final int MASK = SIZE - 1;
  static final int WORDS = SIZE / Long.SIZE;

  public final @Nullable Component[] components = new Component[SIZE];

  /** A bit for each slot that loops visit. */
  public final long[] running = new long[WORDS];

  /** A bit for each slot that holds a component. */
  final long[] used = new long[WORDS];

  /** Counts changes of {@link #running}, so that a loop can tell cheaply that there was none. */
  public int switches;

  int count;

  /** The first slot at or above this one that is not running, or {@link #SIZE}. */
  public int endOfRun(int slot) {
    int word = slot >>> 6;
    long gaps = ~running[word] & (-1L << slot);
    while (gaps == 0 && ++word < WORDS) {
      gaps = ~running[word];
    }
    return gaps == 0 ? SIZE : word * Long.SIZE + Long.numberOfTrailingZeros(gaps);
  }

  int lowestFree() {
    int word = 0;
    while (used[word] == -1L) {
      word++;
    }
    return word * Long.SIZE + Long.numberOfTrailingZeros(~used[word]);
  }

  int highestUsed() {
    int word = WORDS - 1;
    while (used[word] == 0) {
      word--;
    }
    return word * Long.SIZE + Long.SIZE - 1 - Long.numberOfLeadingZeros(used[word]);
  }
}
