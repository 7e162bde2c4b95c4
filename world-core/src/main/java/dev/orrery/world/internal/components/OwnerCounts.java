package dev.orrery.world.internal.components;

import dev.orrery.world.internal.base.Capacity;
import it.unimi.dsi.fastutil.ints.Int2IntOpenHashMap;
import java.util.Arrays;

/** Counts the components of one class on each object, to know whether any object has several. */
final class OwnerCounts {
  // A bit for each object that has at least one. For objects with several, "extra" counts the rest.
  private long[] present = {};
  private final Int2IntOpenHashMap extra = new Int2IntOpenHashMap(0);

  private int duplicateCount;

  boolean hasDuplicates() {
    return duplicateCount > 0;
  }

  void add(int owner) {
    int word = owner >>> 6;
    if (word >= present.length) {
      present = Arrays.copyOf(present, Capacity.above(word));
    }
    if ((present[word] & 1L << owner) == 0) {
      present[word] |= 1L << owner;
    } else {
      extra.addTo(owner, 1);
      duplicateCount++;
    }
  }

  void remove(int owner) {
    if (duplicateCount == 0 || !extra.containsKey(owner)) {
      present[owner >>> 6] &= ~(1L << owner);
    } else {
      duplicateCount--;
      if (extra.addTo(owner, -1) == 1) {
        extra.remove(owner);
      }
    }
  }
}
