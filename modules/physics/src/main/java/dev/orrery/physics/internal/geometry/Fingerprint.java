package dev.orrery.physics.internal.geometry;

/**
 * Hashes values into 64 bits, to tell whether they have changed since the last step. A dirty flag
 * would not do: it would also depend on which queries cleared it in between, which a snapshot does
 * not record.
 */
public final class Fingerprint {
  /** The fingerprint of no values. */
  public static final long EMPTY = 1;

  private Fingerprint() {}

  public static long add(long fingerprint, long value) {
    long mixed = (fingerprint ^ value) * 0x9E3779B97F4A7C15L;
    return (mixed ^ (mixed >>> 29)) + 1;
  }

  public static long add(long fingerprint, boolean value) {
    return add(fingerprint, value ? 1L : 0L);
  }

  public static long addNumber(long fingerprint, double value) {
    // Adding 0 turns -0.0 into 0.0.
    return add(fingerprint, Double.doubleToRawLongBits(value + 0.0));
  }

  public static long addPoint(long fingerprint, double x, double y) {
    return addNumber(addNumber(fingerprint, x), y);
  }
}
