package dev.orrery.world.spi.state;

import java.lang.reflect.Array;
import org.jspecify.annotations.Nullable;

/** Copies between arrays that are kept for the next time. */
public final class Buffers {
  private Buffers() {}

  /**
   * Copies the start of one array into another of its class, or into a longer one if that is too
   * short, and returns the array that was written.
   */
  @SuppressWarnings("unchecked") // The new array has the source's own class.
  public static <A> A copy(A from, int length, A into) {
    A target =
        Array.getLength(into) >= length
            ? into
            : (A) Array.newInstance(from.getClass().getComponentType(), length + length / 8);
    System.arraycopy(from, 0, target, 0, length);
    return target;
  }

  /** Like {@link #copy}, but the result is exactly as long as the source. */
  public static long[] mirror(long[] from, long @Nullable [] into) {
    if (into == null || into.length != from.length) {
      return from.clone();
    }
    System.arraycopy(from, 0, into, 0, from.length);
    return into;
  }
}
