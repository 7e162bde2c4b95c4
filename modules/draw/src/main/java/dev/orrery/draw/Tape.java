package dev.orrery.draw;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;

/**
 * Recorded drawing commands, as a flat run of numbers that keeps its capacity when cleared.
 *
 * <p>A command is its kind, its space and its colour, followed by what {@link Pen} writes for that
 * kind and {@link Playback} reads in the same order.
 */
final class Tape {
  static final int OPEN_LINE = 0;
  static final int CLOSED_LINE = 1;
  static final int FILLED_POLYGON = 2;
  static final int ELLIPSE = 3;
  static final int FILLED_ELLIPSE = 4;
  static final int DOT = 5;
  static final int TEXT = 6;
  static final int IMAGE = 7;

  /** The space of world pens. That of a screen pen is the ordinal of its anchor. */
  static final int WORLD = Anchor.values().length;

  private final List<Object> references = new ArrayList<>();
  private int[] words = new int[16];
  private int size;

  void begin(int kind, int space, int argb) {
    add(kind | space << 8);
    add(argb);
  }

  static int kind(int header) {
    return header & 0xff;
  }

  static int space(int header) {
    return header >> 8;
  }

  void add(int word) {
    if (size == words.length) {
      words = Arrays.copyOf(words, size * 2);
    }
    words[size++] = word;
  }

  void addFloat(float value) {
    add(Float.floatToRawIntBits(value));
  }

  void addReference(Object reference) {
    add(references.size());
    references.add(reference);
  }

  int size() {
    return size;
  }

  int word(int index) {
    return words[index];
  }

  Object reference(int index) {
    return references.get(words[index]);
  }

  void clear() {
    size = 0;
    references.clear();
  }
}
