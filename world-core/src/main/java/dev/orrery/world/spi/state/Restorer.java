package dev.orrery.world.spi.state;

/**
 * Restores what lies outside the core, in step with it.
 *
 * <p>A restore goes in rounds: close what must go, overwrite all state without a callback, and open
 * what has come. Callbacks may change anything, so after a round that made any there is another.
 */
public interface Restorer {

  /**
   * Takes away what the image lacks, once no class component is left that it lacks. Returns whether
   * that may have changed anything else, and is then called again.
   */
  boolean close(InstanceMapping instances);

  /** Overwrites state. Objects and components are in place by now. It runs no callback. */
  void overwrite(InstanceMapping instances);

  /** Tells hooks of what has come, and if asked of what has changed. Says whether it told any. */
  boolean open(boolean withChanges);

  /** The message or event to put in the world for one that an image holds. */
  Object toLive(Object message);
}
