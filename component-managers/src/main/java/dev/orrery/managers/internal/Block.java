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

  int count;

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
