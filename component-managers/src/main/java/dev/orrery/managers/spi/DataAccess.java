package dev.orrery.managers.spi;

import dev.orrery.world.spi.Ids;

/**
 * The rows of one data component type in one world, as generated managers reach them.
 *
 * <p>A place is a {@link #table} and a {@link #row} in one long. It holds until the next structural
 * change. A negative place is no row.
 *
 * <p>Games' jars hold compiled calls to these methods. So unlike the rest of this package, they may
 * not change in a later release.
 */
public abstract class DataAccess {
  /** The place of no row. */
  public static final long NOWHERE = -1;

  /** Only Orrery extends this. */
  protected DataAccess() {}

  /** The object's place, or {@link #NOWHERE} if the id is stale or it lacks this component. */
  public abstract long find(long id);

  /** Like {@link #find}, but throws instead of returning {@link #NOWHERE}. */
  public abstract long require(long id);

  /**
   * Like {@link #find}, but throws if no value may be written now. Follow with {@link #written}.
   */
  public abstract long findForWrite(long id);

  /** Stamps a row that was written, and fires the change hooks. */
  public abstract void written(long id, long place);

  /**
   * Gives the object a row unless it has one, and returns its place. Write every field, and follow
   * at once with {@link #added}.
   */
  public abstract long beginAdd(long id);

  /** Fires the add hooks, or the change hooks if the row was there before. */
  public abstract void added(long id, long place);

  /**
   * The arrays of a field, numbered as in the record, by table: a {@code float[][]} for a float.
   * The caller's cast is then the same forevery object, and the JIT lifts it out of a loop.
   */
  public abstract Object[] arrays(int field);

  /** The table of a place. */
  public static int table(long place) {
    return (int) (place >>> Ids.INDEX_BITS);
  }

  /** The row of a place. */
  public static int row(long place) {
    return (int) place & ((1 << Ids.INDEX_BITS) - 1);
  }
}
