package dev.orrery.world.internal.base;

import dev.orrery.world.RunMode;

/** A world's mode and pause, and what they mean for the step that is running. */
public final class RunState {
  public RunMode mode;
  public boolean paused;
  public boolean restoring;

  /** The highest tick simulated so far; a rollback does not lower it. */
  public long furthestTick;

  private boolean stepping;
  private boolean stepSimulates;
  private boolean replaying;

  public RunState(RunMode mode) {
    this.mode = mode;
  }

  /** Whether time passes in the step that is running, or else would in the next. */
  public boolean isSimulating() {
    return stepping ? stepSimulates : mode == RunMode.SIMULATION && !paused;
  }

  public boolean isStepping() {
    return stepping;
  }

  public boolean isReplaying() {
    return replaying;
  }

  public void beginStep(boolean simulates, long tick) {
    stepping = true;
    stepSimulates = simulates;
    replaying = simulates && tick <= furthestTick;
    furthestTick = Math.max(furthestTick, tick);
  }

  /** Also for a step that an exception has cut short. */
  public void endStep() {
    stepping = false;
    replaying = false;
  }
}
