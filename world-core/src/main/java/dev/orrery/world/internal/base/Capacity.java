package dev.orrery.world.internal.base;

/** The growth policy of arrays that are indexed by object or slot. */
public final class Capacity {
  private Capacity() {}

  /** A length that has room for this index and some more. */
  public static int above(int index) {
    return Math.max(16, index + 1 + (index >> 1));
  }
}
