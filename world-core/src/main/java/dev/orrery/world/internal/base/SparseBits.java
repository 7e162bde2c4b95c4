package dev.orrery.world.internal.base;

import java.util.Arrays;

/** A bit set with a summary level, so that finding the next bit skips 4,096 clear ones at once. */
public final class SparseBits {
  private long[] words = {};
  private long[] summary = {};
  // So that polling an empty set costs the same in a world of any size.
  private int usedWords;

  public boolean get(int bit) {
    int word = bit >>> 6;
    return word < words.length && (words[word] & 1L << bit) != 0;
  }

  public void set(int bit) {
    setWord(bit >>> 6, 1L << bit);
  }

  /** Sets one or more bits of a word. */
  public void setWord(int word, long bits) {
    if (word >= words.length) {
      reserve(word << 6);
    }
    long before = words[word];
    words[word] = before | bits;
    if (before == 0) {
      usedWords++;
      summary[word >>> 6] |= 1L << word;
    }
  }

  /** Makes room for a bit, so that setting it need not. */
  public void reserve(int bit) {
    if (bit >>> 6 >= words.length) {
      words = Arrays.copyOf(words, Capacity.above(bit >>> 6));
      summary = Arrays.copyOf(summary, (words.length >>> 6) + 1);
    }
  }

  public void clear(int bit) {
    clearWord(bit >>> 6, 1L << bit);
  }

  public void clearWord(int word, long bits) {
    if (word < words.length && words[word] != 0 && (words[word] &= ~bits) == 0) {
      usedWords--;
      summary[word >>> 6] &= ~(1L << word);
    }
  }

  /** The bits, 64 to a word, for reading only. */
  public long[] words() {
    return words;
  }

  /** The lowest set bit at or above {@code from}, or -1. */
  public int next(int from) {
    int word = from >>> 6;
    if (usedWords == 0 || word >= words.length) {
      return -1;
    }
    long rest = words[word] & -1L << from;
    if (rest == 0) {
      word = nextWord(word + 1);
      if (word < 0) {
        return -1;
      }
      rest = words[word];
    }
    return word << 6 | Long.numberOfTrailingZeros(rest);
  }

  private int nextWord(int from) {
    long mask = -1L << from;
    for (int group = from >>> 6; group < summary.length; group++) {
      long found = summary[group] & mask;
      if (found != 0) {
        return group << 6 | Long.numberOfTrailingZeros(found);
      }
      mask = -1L;
    }
    return -1;
  }
}
