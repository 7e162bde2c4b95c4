package dev.orrery.snapshot.internal.binary;

import dev.orrery.scene.spi.value.PrimitiveArrays;
import dev.orrery.snapshot.internal.MemoryBudget;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Objects;
import java.util.zip.CRC32C;
import org.jspecify.annotations.Nullable;

/** Reads untrusted bytes. Whatever is wrong is an {@link IllegalArgumentException}. */
final class BytesIn {
  /** A full run takes two bytes. */
  private static final int NUMBERS_PER_BYTE = BytesOut.MAX_GROUP / 2;

  final MemoryBudget budget = new MemoryBudget();

  private final byte[] bytes;
  private final int end;
  private final List<String> texts = new ArrayList<>();
  private int at;
  private long unclaimed;
  private long[] column = {};

  /** Checks the CRC. */
  BytesIn(byte[] bytes) {
    this.bytes = bytes;
    this.end = bytes.length - Integer.BYTES;
    check(end >= 0, "it is too short");
    CRC32C crc = new CRC32C();
    crc.update(bytes, 0, end);
    check(
        (int) crc.getValue() == ByteBuffer.wrap(bytes).getInt(end),
        "its CRC is wrong, so it was cut off or changed, or is no snapshot");
    unclaimed = (long) NUMBERS_PER_BYTE * end;
    budget.addFileBytes(bytes.length);
  }

  static void check(boolean condition, String otherwise) {
    if (!condition) {
      throw new IllegalArgumentException("The snapshot is damaged: " + otherwise + ".");
    }
  }

  int position() {
    return at;
  }

  void checkAtEnd() {
    check(at == end, "there is more after its end");
  }

  private int nextByte() {
    check(at < end, "it ends too early");
    return bytes[at++];
  }

  boolean flag() {
    return below(2) == 1;
  }

  long number() {
    long rest = 0;
    for (int shift = 0; ; shift += 7) {
      check(shift < Long.SIZE, "a number is too long");
      int next = nextByte();
      rest |= (next & 0x7FL) << shift;
      if (next >= 0) {
        return rest >>> 1 ^ -(rest & 1);
      }
    }
  }

  static long within(long number, long min, long max) {
    check(number >= min && number <= max, "a number is out of range");
    return number;
  }

  /** Reads a number from 0 up to, but not including, a bound. */
  int below(int bound) {
    return (int) within(number(), 0, bound - 1L);
  }

  double real() {
    return Double.longBitsToDouble(Long.reverseBytes(number()));
  }

  static double amount(double number) {
    check(number >= 0 && number < Double.POSITIVE_INFINITY, "a time is negative or not finite");
    return number;
  }

  /**
   * Reads how many things follow, each in at least this many columns, and refuses more than the
   * bytes could hold.
   */
  int rows(int columns) {
    int count = below(Integer.MAX_VALUE);
    claim((long) count * columns);
    return count;
  }

  /** Reads how many things follow, each in at least one byte. */
  int count() {
    return rows(NUMBERS_PER_BYTE);
  }

  /**
   * Checks that the bytes could hold this many more numbers, before memory is allocated for them.
   */
  void claim(long numbers) {
    unclaimed -= numbers;
    check(unclaimed >= 0, "it announces more than it holds");
  }

  @Nullable String text() {
    long number = number();
    return number < 0 ? define(number) : textOf(number);
  }

  String requiredText() {
    String text = text();
    check(text != null, "a name is missing");
    return Objects.requireNonNull(text);
  }

  private String define(long mark) {
    char[] chars = new char[(int) within(-1 - mark, 0, end - at)];
    for (int i = 0; i < chars.length; i++) {
      chars[i] = (char) (number() + 'A');
    }
    texts.add(new String(chars));
    return texts.get(texts.size() - 1);
  }

  private @Nullable String textOf(long number) {
    return within(number, 0, texts.size()) == 0 ? null : texts.get((int) number - 1);
  }

  @Nullable String[] texts(int count) {
    for (long mark = number(); mark != 0; mark = number()) {
      define(mark);
    }
    long[] numbers = column(count);
    @Nullable String[] all = new String[count];
    for (int i = 0; i < count; i++) {
      all[i] = textOf(numbers[i]);
    }
    return all;
  }

  /** Returns an array that starts with the numbers, and that the next call overwrites. */
  long[] column(int count) {
    check(count <= (long) NUMBERS_PER_BYTE * (end - at), "it ends too early");
    column = column.length < count ? new long[count] : column;
    long last = 0;
    for (int from = 0; from < count; ) {
      int group = nextByte();
      int to = from + (group & (BytesOut.MAX_GROUP - 1)) + 1;
      check(to <= count, "a column is too long");
      boolean run = (group & BytesOut.RUN) != 0;
      long delta = run ? number() : 0;
      for (; from < to; from++) {
        last += run ? delta : number();
        column[from] = last;
      }
    }
    return column;
  }

  int[] ints(int count, long min, long max) {
    long[] numbers = column(count);
    int[] ints = new int[count];
    for (int i = 0; i < count; i++) {
      ints[i] = (int) within(numbers[i], min, max);
    }
    return ints;
  }

  long[] longs() {
    return longs(rows(1));
  }

  long[] longs(int count) {
    return Arrays.copyOf(column(count), count);
  }

  /** Checks that numbers are ticks, which must be far from overflowing. */
  static long[] ticks(long... ticks) {
    for (long tick : ticks) {
      within(tick, 0, Long.MAX_VALUE / 2);
    }
    return ticks;
  }

  long tick() {
    return ticks(number())[0];
  }

  Object array(Class<?> element, int length) {
    check((long) length * PrimitiveArrays.width(element) <= end - at, "it ends too early");
    ByteBuffer buffer = ByteBuffer.wrap(bytes).order(ByteOrder.LITTLE_ENDIAN).position(at);
    Object array = PrimitiveArrays.read(element, length, buffer);
    at = buffer.position();
    return array;
  }
}
