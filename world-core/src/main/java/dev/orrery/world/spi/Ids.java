package dev.orrery.world.spi;

/** The layout of an object id: the generation in the high half, the index in the low half. */
public final class Ids {
  /** Both parts are kept narrow so that a generation, a table and a row fit in one long. */
  public static final int INDEX_BITS = 26;

  public static final int GENERATION_BITS = 22;

  private Ids() {}

  public static long of(int index, int generation) {
    return (long) generation << 32 | index;
  }

  public static int index(long id) {
    return (int) id;
  }

  public static int generation(long id) {
    return (int) (id >>> 32);
  }

  /** The form in which messages show an id. */
  public static String format(long id) {
    return "#" + index(id) + "v" + generation(id);
  }
}
