package dev.orrery.world.spi;

/** The port by which a world tells the data tables what happens to objects. */
public interface ObjectObserver {
  /** Whether {@link #dying} does anything. */
  boolean runsHooksOnDying();

  /**
   * Sets whether some object is dying, and so still has rows that must not match. Runs no user
   * code.
   */
  void setDestroying(boolean destroying);

  /** Sets whether anything reads the world's changes; see {@link ChangePort}. Runs no user code. */
  void setWatched(boolean watched);

  /** The object is dying and still readable. May run user code, and may be called again. */
  void dying(long id);

  /** The object is gone. Runs no user code. */
  void destroyed(long id);

  /** The same for each id in a range, the last first. */
  void destroyed(long[] ids, int from, int to);

  /** The object became active or inactive. Runs no user code. */
  void activeChanged(long id, boolean active);
}
