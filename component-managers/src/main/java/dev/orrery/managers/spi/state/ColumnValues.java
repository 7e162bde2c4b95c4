package dev.orrery.managers.spi.state;

import org.jspecify.annotations.Nullable;

/**
 * Restores the values of data fields that are not primitive, since they may be mutable or refer to
 * objects.
 */
public interface ColumnValues {

  /** Replaces, in place, an image's values at the start of an array by ones for the world. */
  void toLive(Class<?> type, int field, @Nullable Object[] values, int count);

  /** Whether a live value is what {@link #toLive} would give for a captured one. */
  boolean same(Class<?> type, int field, @Nullable Object captured, @Nullable Object live);
}
