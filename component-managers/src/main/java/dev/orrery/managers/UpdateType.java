package dev.orrery.managers;

import dev.orrery.world.UpdateFunction;

/** When a manager updates its components. */
public enum UpdateType {
  /** Only while time passes: not in the editor, and not while paused. */
  WHEN_SIMULATING,

  /** In every step; with a delta of 0 in the editor and while paused. */
  ALWAYS;

  UpdateFunction apply(UpdateFunction function) {
    return this == WHEN_SIMULATING ? function.whenSimulating() : function;
  }
}
