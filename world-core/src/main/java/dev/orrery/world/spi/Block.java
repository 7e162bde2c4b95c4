package dev.orrery.world.spi;

import dev.orrery.world.Component;
import org.jspecify.annotations.Nullable;

/** A fixed number of slots of one component class. Managers only read it. */
public abstract class Block {
  public static final int BITS = 10;
  public static final int SIZE = 1 << BITS;
  public static final int MASK = SIZE - 1;

  /** The length of an array that has a bit for each slot. */
  protected static final int WORDS = SIZE / Long.SIZE;

  public final @Nullable Component[] components = new Component[SIZE];

  /** A bit for each slot that loops visit. */
  public final long[] running = new long[WORDS];

  /** Counts changes of {@link #running}, so that a loop can tell cheaply that there was none. */
  public int runningChanges;

  /** Only the world extends this. */
  protected Block() {}

  /** The first slot at or above this one that is not running, or {@link #SIZE}. */
  public final int endOfRun(int slot) {
    int word = slot >>> 6;
    long gaps = ~running[word] & (-1L << slot);
    while (gaps == 0 && ++word < WORDS) {
      gaps = ~running[word];
    }
    return gaps == 0 ? SIZE : word * Long.SIZE + Long.numberOfTrailingZeros(gaps);
  }
}
