package dev.orrery.world.internal.components;

import dev.orrery.world.spi.Callback;

/**
 * The life of a component. It enters these stages from the top down, and leaves them from the
 * bottom up. A component's level is that of the last stage which it has entered and not left, or 0.
 */
public enum Stage {
  // level, whose callbacks, the one that enters the stage, the one that leaves it
  MANAGER_INITIALIZED(1, Receiver.MANAGER, Callback.INITIALIZE, Callback.DEINITIALIZE),
  INITIALIZED(2, Receiver.COMPONENT, Callback.INITIALIZE, Callback.DEINITIALIZE),
  MANAGER_ACTIVATED(3, Receiver.MANAGER, Callback.ACTIVATED, Callback.DEACTIVATED),
  ACTIVATED(4, Receiver.COMPONENT, Callback.ACTIVATED, Callback.DEACTIVATED),
  MANAGER_STARTED(5, Receiver.MANAGER, Callback.STARTED, Callback.STOPPED),
  STARTED(6, Receiver.COMPONENT, Callback.STARTED, Callback.STOPPED);

  enum Receiver {
    MANAGER,
    COMPONENT
  }

  /** Saved games store this number. */
  public final int level;

  final Receiver receiver;
  final Callback opening;
  final Callback closing;

  Stage(int level, Receiver receiver, Callback opening, Callback closing) {
    this.level = level;
    this.receiver = receiver;
    this.opening = opening;
    this.closing = closing;
  }
}
