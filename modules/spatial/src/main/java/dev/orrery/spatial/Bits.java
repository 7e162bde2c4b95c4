package dev.orrery.spatial;

/** Compares spheres as if their numbers were written out in fixed point and interleaved. */
final class Bits {
  /** The rank of two spheres that do not differ. */
  static final int SAME = 0;

  private static final int MANTISSA = 23;
  private static final int SIGN_WEIGHT = 300;

  private Bits() {}

  /**
   * The rank of the most significant bit in which two numbers differ. The lane, from 0 to 3, is x,
   * y, z or radius.
   */
  static int rank(float a, float b, int lane) {
    // Adding zero turns -0 into 0.
    int bitsA = Float.floatToRawIntBits(a + 0f);
    int bitsB = Float.floatToRawIntBits(b + 0f);
    int difference = bitsA ^ bitsB;
    if (difference == 0) {
      return SAME;
    }
    if (difference < 0) {
      return 4 * SIGN_WEIGHT + lane;
    }
    int exponent = Math.max(bitsA & Integer.MAX_VALUE, bitsB & Integer.MAX_VALUE) >>> MANTISSA;
    int bit = Math.min(MANTISSA, 31 - Integer.numberOfLeadingZeros(difference));
    return 4 * (Math.max(exponent, 1) + bit) + lane;
  }
}
