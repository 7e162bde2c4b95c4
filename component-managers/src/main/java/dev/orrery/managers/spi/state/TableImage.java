package dev.orrery.managers.spi.state;

import java.lang.reflect.Array;
import java.util.Arrays;
import java.util.List;

/** The rows of one table of data components. */
public final class TableImage {
  /** The table, as the managers know it. */
  public final Object table;

  public final boolean active;

  /** The record classes. */
  public final List<Class<?>> types;

  /**
   * By type, an array for each field of the record. A type that has change ticks by row has two
   * more, for when each row was changed and added.
   */
  public final Object[][] columns;

  /** By type, the latest stamp of any row. */
  public final long[] changedAt;

  public final long[] addedAt;

  public long[] ids = {};
  public int size;

  public TableImage(Object table, boolean active, List<Class<?>> types, Object[][] columns) {
    this.table = table;
    this.active = active;
    this.types = types;
    this.columns = columns;
    this.changedAt = new long[types.size()];
    this.addedAt = new long[types.size()];
  }

  /** Adds a row whose values are still to be set, and returns its number. */
  public int append(long id) {
    if (size == ids.length) {
      ids = Arrays.copyOf(ids, 8 + size + size / 2);
      for (Object[] ofType : columns) {
        for (int i = 0; i < ofType.length; i++) {
          Object longer = Array.newInstance(ofType[i].getClass().getComponentType(), ids.length);
          System.arraycopy(ofType[i], 0, longer, 0, size);
          ofType[i] = longer;
        }
      }
    }
    ids[size] = id;
    return size++;
  }
}
