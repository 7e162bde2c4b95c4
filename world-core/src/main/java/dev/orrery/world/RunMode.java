package dev.orrery.world;

/** Whether a world is being edited or simulated. */
public enum RunMode {
  /**
   * Components are activated but not started, functions that always run get a delta of 0, and the
   * clock stands still.
   */
  EDITOR,

  /** Time passes and every function runs, unless the world is paused. */
  SIMULATION
}
