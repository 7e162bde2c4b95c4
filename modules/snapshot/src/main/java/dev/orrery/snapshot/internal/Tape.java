package dev.orrery.snapshot.internal;

import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/** Field values, one after another: primitives as bits in one array, and the rest in another. */
public final class Tape {
  long[] numbers = {};
  @Nullable Object[] values = {};
  int nextNumber;
  int nextValue;

  void rewind() {
    nextNumber = 0;
    nextValue = 0;
  }

  void reserve(int moreNumbers, int moreValues) {
    if (nextNumber + moreNumbers > numbers.length) {
      numbers = Arrays.copyOf(numbers, 16 + moreNumbers + nextNumber + nextNumber / 2);
    }
    if (nextValue + moreValues > values.length) {
      values = Arrays.copyOf(values, 16 + moreValues + nextValue + nextValue / 2);
    }
  }

  /** Lets go of what an earlier, longer recording left behind. */
  void cut() {
    Arrays.fill(values, nextValue, values.length, null);
  }
}
