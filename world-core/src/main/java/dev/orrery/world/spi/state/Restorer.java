package dev.orrery.world.spi.state;

/**
 * Restores what lies outside the core, together with it.
 *
 * <p>A restore goes in rounds: remove what the image lacks, with closing callbacks; overwrite all
 * state, with no callback; and run the opening callbacks of what was revived. Callbacks may change
 * anything, so a round that ran any is followed by another.
 */
public interface Restorer {

  /**
   * Removes what the image lacks. It is called after such class components have been removed.
   * Returns whether that may have changed anything else, and is then called again.
   */
  boolean close(InstanceMapping instances);

  /** Overwrites state. Objects and components are in place by now. It runs no callback. */
  void overwrite(InstanceMapping instances);

  /**
   * Calls the {@code onAdd} hooks, and with {@code withChanges} the {@code onChange} hooks. Returns
   * whether it called any.
   */
  boolean open(boolean withChanges);

  /** The message or event to put in the world for one that an image holds. */
  Object toLive(Object message);
}
