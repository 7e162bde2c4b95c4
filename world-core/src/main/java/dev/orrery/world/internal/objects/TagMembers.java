package dev.orrery.world.internal.objects;

import dev.orrery.world.Tag;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/** The objects that have one tag: a bit for each index, in pages that are made on demand. */
final class TagMembers {
  private static final int PAGE_BITS = 6;
  private static final int PAGE_WORDS = 1 << PAGE_BITS;

  final Tag tag;
  private long[] @Nullable [] pages = {};
  private int count;

  TagMembers(Tag tag) {
    this.tag = tag;
  }

  int size() {
    return count;
  }

  boolean isEmpty() {
    return count == 0;
  }

  boolean contains(int index) {
    return (word(index >>> 6) & 1L << index) != 0;
  }

  /** The bits of 64 indices. */
  long word(int word) {
    int number = word >>> PAGE_BITS;
    long[] page = number < pages.length ? pages[number] : null;
    return page == null ? 0 : page[word & (PAGE_WORDS - 1)];
  }

  /** Adds an index that is missing, or removes one that is there. */
  void flip(int index) {
    int number = index >>> 6 >>> PAGE_BITS;
    if (number >= pages.length) {
      pages = Arrays.copyOf(pages, number + 1);
    }
    long[] page = pages[number];
    if (page == null) {
      page = new long[PAGE_WORDS];
      pages[number] = page;
    }
    count += contains(index) ? -1 : 1;
    page[(index >>> 6) & (PAGE_WORDS - 1)] ^= 1L << index;
  }

  /** The lowest member at or above {@code from}, or -1. */
  int next(int from) {
    long rest = word(from >>> 6) & -1L << from;
    int word = rest != 0 ? from >>> 6 : nextWord((from >>> 6) + 1);
    return word < 0 ? -1 : word << 6 | Long.numberOfTrailingZeros(rest != 0 ? rest : word(word));
  }

  /** The lowest word at or above {@code from} that has a member, or -1. */
  int nextWord(int from) {
    for (int word = from; word >>> PAGE_BITS < pages.length; word++) {
      long[] page = pages[word >>> PAGE_BITS];
      if (page == null) {
        word |= PAGE_WORDS - 1;
      } else if (page[word & (PAGE_WORDS - 1)] != 0) {
        return word;
      }
    }
    return -1;
  }
}
