package dev.orrery.world.spi.state;

import it.unimi.dsi.fastutil.ints.IntArrayList;
import it.unimi.dsi.fastutil.longs.LongArrayList;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/**
 * The members of tags. An entry is a tag and a word of bits, one for each of 64 object indices. No
 * word is 0, and the entries are in no particular order.
 */
public final class TagsImage {
  private final List<String> names = new ArrayList<>();
  private final IntArrayList words = new IntArrayList(0);
  private final LongArrayList bits = new LongArrayList(0);

  public int size() {
    return names.size();
  }

  public String name(int entry) {
    return names.get(entry);
  }

  /** The index of the entry's first object, divided by 64. */
  public int word(int entry) {
    return words.getInt(entry);
  }

  public long bits(int entry) {
    return bits.getLong(entry);
  }

  /** A new map from the index of each object that has tags to their names, sorted. */
  public Map<Integer, List<String>> namesByObject() {
    Map<Integer, List<String>> byObject = new HashMap<>();
    for (int entry = 0; entry < size(); entry++) {
      for (long left = bits(entry); left != 0; left &= left - 1) {
        byObject
            .computeIfAbsent(
                word(entry) << 6 | Long.numberOfTrailingZeros(left), unused -> new ArrayList<>())
            .add(name(entry));
      }
    }
    byObject.values().forEach(Collections::sort);
    return byObject;
  }

  public void clear() {
    names.clear();
    words.clear();
    bits.clear();
  }

  /** Adds an entry for a tag and word that have none yet. */
  public void add(String name, int word, long members) {
    names.add(name);
    words.add(word);
    bits.add(members);
  }
}
