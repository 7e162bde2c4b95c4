package dev.orrery.snapshot.internal.binary;

import dev.orrery.scene.spi.value.PrimitiveArrays;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.util.Arrays;
import java.util.HashMap;
import java.util.Map;
import java.util.Objects;
import java.util.function.IntFunction;
import java.util.function.IntToLongFunction;
import java.util.zip.CRC32C;
import org.jspecify.annotations.Nullable;

/** Writes what {@link BytesIn} reads. It keeps its buffer for the next time. */
final class BytesOut {
  /**
   * A group of a column has at most this many numbers, which limits what a few bytes can ask for.
   */
  static final int MAX_GROUP = 64;

  /**
   * In the first byte of a group, says that its numbers all differ from the one before by the same
   * amount.
   */
  static final int RUN = 0x80;

  private static final int MAX_NUMBER_BYTES = 10;

  private final Map<String, Integer> texts = new HashMap<>();
  private byte[] bytes = new byte[1024];
  private int size;
  private long[] deltas = {};

  void reset() {
    size = 0;
    texts.clear();
  }

  /** Returns the bytes, with their CRC at the end. */
  byte[] finish() {
    CRC32C crc = new CRC32C();
    crc.update(bytes, 0, size);
    byte[] whole = Arrays.copyOf(bytes, size + Integer.BYTES);
    ByteBuffer.wrap(whole).putInt(size, (int) crc.getValue());
    return whole;
  }

  private void reserve(long more) {
    if (size + more > bytes.length) {
      bytes = Arrays.copyOf(bytes, Math.toIntExact(size + more + size / 2));
    }
  }

  void flag(boolean flag) {
    number(flag ? 1 : 0);
  }

  /** Takes one byte for a number near 0, and up to ten. */
  void number(long number) {
    reserve(MAX_NUMBER_BYTES);
    long rest = number << 1 ^ number >> 63;
    for (; (rest & ~0x7FL) != 0; rest >>>= 7) {
      bytes[size++] = (byte) (rest | 0x80);
    }
    bytes[size++] = (byte) rest;
  }

  void real(double number) {
    number(Long.reverseBytes(Double.doubleToRawLongBits(number)));
  }

  /**
   * Returns the number of a text, from 1, and 0 for null. The first time, the text itself is
   * written.
   */
  private int define(@Nullable String text) {
    Integer known = text == null ? Integer.valueOf(0) : texts.get(text);
    if (text == null || known != null) {
      return Objects.requireNonNull(known);
    }
    texts.put(text, texts.size() + 1);
    // By char, since UTF-8 would change half a surrogate pair.
    number(-1L - text.length());
    for (int i = 0; i < text.length(); i++) {
      number(text.charAt(i) - 'A');
    }
    return -texts.size();
  }

  void text(@Nullable String text) {
    int number = define(text);
    if (number >= 0) {
      number(number);
    }
  }

  /** Writes many texts, of which most are likely to be repeats. */
  void texts(int count, IntFunction<@Nullable String> text) {
    int[] numbers = new int[count];
    String last = null;
    for (int i = 0; i < count; i++) {
      String next = text.apply(i);
      numbers[i] = i > 0 && Objects.equals(next, last) ? numbers[i - 1] : Math.abs(define(next));
      last = next;
    }
    number(0);
    column(count, i -> numbers[i]);
  }

  /** Writes numbers as the differences between them, and a run of equal differences as one. */
  void column(int count, IntToLongFunction value) {
    deltas = deltas.length < count ? new long[count] : deltas;
    long last = 0;
    for (int i = 0; i < count; i++) {
      long next = value.applyAsLong(i);
      deltas[i] = next - last;
      last = next;
    }
    for (int from = 0; from < count; ) {
      int limit = Math.min(count, from + MAX_GROUP);
      boolean run = startsRun(from, count);
      int to = from + 1;
      while (to < limit && (run ? deltas[to] == deltas[from] : !startsRun(to, count))) {
        to++;
      }
      reserve(1);
      bytes[size++] = (byte) ((run ? RUN : 0) | (to - from - 1));
      for (int i = from; i < (run ? from + 1 : to); i++) {
        number(deltas[i]);
      }
      from = to;
    }
  }

  private boolean startsRun(int at, int count) {
    return at + 2 < count && deltas[at] == deltas[at + 1] && deltas[at] == deltas[at + 2];
  }

  /** Writes a column after its length. */
  void longs(long[] numbers) {
    number(numbers.length);
    column(numbers.length, i -> numbers[i]);
  }

  /** Writes the first elements of a primitive array as they are. */
  void array(Object array, int length) {
    reserve((long) length * PrimitiveArrays.width(array.getClass().getComponentType()));
    ByteBuffer buffer = ByteBuffer.wrap(bytes).order(ByteOrder.LITTLE_ENDIAN).position(size);
    PrimitiveArrays.write(array, length, buffer);
    size = buffer.position();
  }
}
