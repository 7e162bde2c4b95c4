package dev.orrery.world;

import java.util.Objects;

/** A world's mode and pause, and what they mean for the step that is running. */
final class RunState {
  RunMode mode;
  boolean paused;
  boolean stepping;
  boolean restoring;
  boolean replaying;

  /** The highest tick simulated so far; a rollback does not lower it. */
  long furthestTick;

  private final World world;
  private RunMode wantedMode;
  private boolean stepRequested;
  private boolean stepSimulates;

  RunState(World world, RunMode mode) {
    this.world = world;
    this.mode = mode;
    this.wantedMode = mode;
  }

  boolean isSimulating() {
    return stepping ? stepSimulates : mode == RunMode.SIMULATION && !paused;
  }

  void beginStep() {
    applyMode();
    stepSimulates = mode == RunMode.SIMULATION && (!paused || stepRequested);
    stepRequested = false;
    stepping = true;
  }

  void noteTick(long tick) {
    replaying = stepSimulates && tick <= furthestTick;
    furthestTick = Math.max(furthestTick, tick);
  }

  void endStep() {
    leaveStep();
    applyMode();
  }

  /** Also for a step that an exception has cut short. */
  void leaveStep() {
    stepping = false;
    replaying = false;
  }

  void setMode(RunMode newMode) {
    world.guard.checkChange("switch the run mode");
    wantedMode = Objects.requireNonNull(newMode, "The run mode cannot be null.");
    // Inside a step it waits, or a running WHEN_SIMULATING loop would meet stopped components.
    if (!world.guard.isBusy()) {
      world.guard.enter("switch the run mode");
      try {
        applyMode();
      } finally {
        world.guard.exit();
      }
    }
  }

  private void applyMode() {
    int mark = world.faults.mark();
    if (mode != wantedMode) {
      mode = wantedMode;
      if (mode == RunMode.EDITOR) {
        world.activation.stopSimulation();
        mode = wantedMode;
      }
    }
    world.faults.throwSince(mark);
  }

  void setPaused(boolean pause) {
    world.guard.checkChange("pause or resume");
    if (paused != pause) {
      paused = pause;
      stepRequested = false;
      int mark = world.faults.mark();
      world.modules.tell("onPauseChanged", module -> module.onPauseChanged(pause));
      world.faults.throwSince(mark);
    }
  }

  void stepOnce() {
    world.guard.checkChange("step once");
    if (wantedMode != RunMode.SIMULATION || !paused) {
      throw new IllegalStateException(
          "Cannot step %s once: only a paused simulation can be stepped. Call".formatted(world)
              + " setRunMode(RunMode.SIMULATION) and setPaused(true) first.");
    }
    stepRequested = true;
  }
}
