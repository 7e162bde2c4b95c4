package dev.orrery.draw;

import dev.orrery.world.GameObject;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Recorded drawing commands, as a flat run of numbers that keeps its capacity when cleared.
 *
 * <p>A command is a header (kind, space, blend mode and filtering), its colour and perhaps its
 * owner, followed by what {@link Pen} writes for that kind and {@link Playback} reads in the same
 * order.
 */
@SuppressWarnings("EnumOrdinal") // Ordinals index arrays in memory, and are never saved.
final class CommandList {
  static final int OPEN_LINE = 0;
  static final int CLOSED_LINE = 1;
  static final int FILLED_POLYGON = 2;
  static final int ELLIPSE = 3;
  static final int FILLED_ELLIPSE = 4;
  static final int DOT = 5;
  static final int TEXT = 6;
  static final int IMAGE = 7;
  static final int TEXT_BLOCK = 8;
  static final int PAINTER = 9;

  /** The space of world pens. That of a screen pen is the ordinal of its anchor. */
  static final int WORLD = Anchor.values().length;

  private static final int HAS_OWNER = 1 << 24;
  private static final BlendMode[] BLENDS = BlendMode.values();
  private static final Filtering[] FILTERINGS = Filtering.values();

  private final List<Object> references = new ArrayList<>();
  private int[] words = new int[16];
  private int size;

  void begin(
      int kind,
      int space,
      BlendMode blend,
      Filtering filtering,
      int argb,
      @Nullable GameObject owner) {
    add(
        kind
            | space << 8
            | blend.ordinal() << 16
            | filtering.ordinal() << 20
            | (owner == null ? 0 : HAS_OWNER));
    add(argb);
    if (owner != null) {
      addReference(owner);
    }
  }

  static int kind(int header) {
    return header & 0xff;
  }

  static int space(int header) {
    return header >> 8 & 0xff;
  }

  static BlendMode blend(int header) {
    return BLENDS[header >> 16 & 0xf];
  }

  static Filtering filtering(int header) {
    return FILTERINGS[header >> 20 & 0xf];
  }

  static boolean hasOwner(int header) {
    return (header & HAS_OWNER) != 0;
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
