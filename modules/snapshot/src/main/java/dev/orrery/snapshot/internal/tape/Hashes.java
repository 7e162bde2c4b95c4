package dev.orrery.snapshot.internal.tape;

import java.lang.invoke.MethodHandles;
import java.lang.invoke.VarHandle;
import java.nio.ByteOrder;

/** Hashes that are alike in every run and on every JDK. Floats count bit for bit, with one NaN. */
public final class Hashes {
  private static final long ODD = 0x9E3779B97F4A7C15L;

  private Hashes() {}

  /** Folds a number into a running hash. */
  public static long mix(long hash, long number) {
    long mixed = (hash ^ number) * ODD + 0x632BE59BD9B4E019L;
    mixed = (mixed ^ (mixed >>> 32)) * 0xD6E8FEB86659FD93L;
    return mixed ^ (mixed >>> 29);
  }

  /**
   * A cheaper {@link #mix} for long loops, whose result goes through that in the end. The high half
   * of the product makes a changed sign bit reach all others.
   */
  public static long step(long hash, long number) {
    return fold((hash ^ number) + 0x632BE59BD9B4E019L, ODD);
  }

  public static long of(String text) {
    long hash = text.length();
    for (int i = 0; i < text.length(); i++) {
      hash = step(hash, text.charAt(i));
    }
    return mix(hash, 0);
  }

  /** Hashes the first elements of a primitive array. */
  public static long ofArray(Object array, int length) {
    long hash = length;
    if (array instanceof int[] ints) {
      hash = ofInts(ints, length);
    } else if (array instanceof float[] floats) {
      hash = ofFloats(floats, length);
    } else if (array instanceof long[] longs) {
      hash = ofColumn(longs, 0, 1, length, long.class);
    } else if (array instanceof byte[] bytes) {
      hash = ofBytes(bytes, length);
    } else if (array instanceof double[] doubles) {
      for (int i = 0; i < length; i++) {
        hash = step(hash, Double.doubleToLongBits(doubles[i]));
      }
    } else if (array instanceof boolean[] flags) {
      for (int i = 0; i < length; i++) {
        hash = step(hash, flags[i] ? 1 : 0);
      }
    } else if (array instanceof short[] shorts) {
      for (int i = 0; i < length; i++) {
        hash = step(hash, shorts[i]);
      }
    } else {
      for (int i = 0; i < length; i++) {
        hash = step(hash, ((char[]) array)[i]);
      }
    }
    return mix(hash, length);
  }

  // The loops below keep two running hashes, so that the processor can work on both at once.

  private static long ofInts(int[] ints, int length) {
    long even = 1;
    long odd = 2;
    int i = 0;
    for (; i + 3 < length; i += 4) {
      even = step(even, pair(ints[i], ints[i + 1]));
      odd = step(odd, pair(ints[i + 2], ints[i + 3]));
    }
    for (; i < length; i++) {
      even = step(even, ints[i]);
    }
    return mix(mix(0, even), odd);
  }

  /**
   * Hashes the ten floats of a transform. Multiplying the numbers with each other takes two at a
   * time.
   */
  public static long ofTransform(float[] floats, int at) {
    long a = rawPairAt(floats, at);
    long b = rawPairAt(floats, at + 2);
    long c = rawPairAt(floats, at + 4);
    long d = rawPairAt(floats, at + 6);
    long e = rawPairAt(floats, at + 8);
    if ((nanBits(a) | nanBits(b) | nanBits(c) | nanBits(d) | nanBits(e)) != 0) {
      a = pairAt(floats, at);
      b = pairAt(floats, at + 2);
      c = pairAt(floats, at + 4);
      d = pairAt(floats, at + 6);
      e = pairAt(floats, at + 8);
    }
    return fold(a ^ ODD, b ^ 0xD6E8FEB86659FD93L)
        + fold(c ^ 0x632BE59BD9B4E019L, d ^ 0xC2B2AE3D27D4EB4FL)
        + step(1, e);
  }

  private static long rawPairAt(float[] floats, int at) {
    return pair(Float.floatToRawIntBits(floats[at]), Float.floatToRawIntBits(floats[at + 1]));
  }

  /** Not 0 if either of two floats is a NaN: only then does the sum carry into its sign bit. */
  private static long nanBits(long pair) {
    return ((pair & 0x7FFFFFFF_7FFFFFFFL) + 0x007FFFFF_007FFFFFL) & 0x80000000_80000000L;
  }

  private static long pairAt(float[] floats, int at) {
    return pair(Float.floatToIntBits(floats[at]), Float.floatToIntBits(floats[at + 1]));
  }

  private static long fold(long left, long right) {
    return (left * right) ^ Math.multiplyHigh(left, right);
  }

  private static long ofFloats(float[] floats, int to) {
    long even = 1;
    long odd = 2;
    int i = 0;
    for (; i + 3 < to; i += 4) {
      even = step(even, pairAt(floats, i));
      odd = step(odd, pairAt(floats, i + 2));
    }
    for (; i < to; i++) {
      even = step(even, Float.floatToIntBits(floats[i]));
    }
    return step(step(0, even), odd);
  }

  private static final VarHandle EIGHT_BYTES =
      MethodHandles.byteArrayViewVarHandle(long[].class, ByteOrder.LITTLE_ENDIAN);

  private static long ofBytes(byte[] bytes, int length) {
    long hash = 1;
    int i = 0;
    for (; i + 7 < length; i += 8) {
      hash = step(hash, (long) EIGHT_BYTES.get(bytes, i));
    }
    for (; i < length; i++) {
      hash = step(hash, bytes[i]);
    }
    return hash;
  }

  /** Hashes the bits of one primitive field of many objects, which are {@code stride} apart. */
  static long ofColumn(long[] numbers, int first, int stride, int count, Class<?> type) {
    long even = 1;
    long odd = 2;
    int i = 0;
    if (type == float.class) {
      for (int at = first; i + 3 < count; i += 4, at += 4 * stride) {
        even = step(even, pair(oneNaN(numbers[at]), oneNaN(numbers[at + stride])));
        odd = step(odd, pair(oneNaN(numbers[at + 2 * stride]), oneNaN(numbers[at + 3 * stride])));
      }
    } else if (type != double.class) {
      for (int at = first; i + 1 < count; i += 2, at += 2 * stride) {
        even = step(even, numbers[at]);
        odd = step(odd, numbers[at + stride]);
      }
    }
    for (; i < count; i++) {
      even = step(even, canonical(numbers[first + i * stride], type));
    }
    return mix(mix(0, even), odd);
  }

  /** Returns the bits of a primitive, with all NaNs as one. */
  static long canonical(long bits, Class<?> type) {
    return type == float.class
        ? oneNaN(bits)
        : type == double.class ? Double.doubleToLongBits(Double.longBitsToDouble(bits)) : bits;
  }

  private static int oneNaN(long bits) {
    return ((int) bits & Integer.MAX_VALUE) > 0x7F800000 ? 0x7FC00000 : (int) bits;
  }

  public static long pair(int high, int low) {
    return (long) high << 32 | Integer.toUnsignedLong(low);
  }
}
