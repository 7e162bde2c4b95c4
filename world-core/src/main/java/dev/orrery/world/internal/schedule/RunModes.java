package dev.orrery.world.internal.schedule;

import dev.orrery.world.RunMode;
import dev.orrery.world.internal.base.Faults;
import dev.orrery.world.internal.base.Guard;
import dev.orrery.world.internal.base.RunState;
import dev.orrery.world.internal.components.Activation;
import java.util.Objects;

/** Switches between the editor and the simulation, pauses, and decides whether a step simulates. */
public final class RunModes {
  private final String world;
  private final Guard guard;
  private final RunState state;
  private final Faults faults;
  private final ModuleList modules;
  private final Activation activation;
  private RunMode wantedMode;
  private boolean stepRequested;

  public RunModes(
      String world,
      Guard guard,
      RunState state,
      Faults faults,
      ModuleList modules,
      Activation activation) {
    this.world = world;
    this.guard = guard;
    this.state = state;
    this.faults = faults;
    this.modules = modules;
    this.activation = activation;
    this.wantedMode = state.mode;
  }

  public void setMode(RunMode mode) {
    guard.checkChange("switch the run mode");
    wantedMode = Objects.requireNonNull(mode, "The run mode cannot be null.");
    // Inside a step it waits, or a running WHEN_SIMULATING loop would meet stopped components.
    if (!guard.isBusy()) {
      guard.enter("switch the run mode");
      try {
        applyMode();
      } finally {
        guard.exit();
      }
    }
  }

  /** Switches to the mode that was last asked for. */
  void applyMode() {
    int mark = faults.mark();
    if (state.mode != wantedMode) {
      state.mode = wantedMode;
      if (state.mode == RunMode.EDITOR) {
        activation.stopAll();
        modules.stopSimulation();
        // A callback may have asked for the simulation again.
        state.mode = wantedMode;
      }
    }
    faults.throwSince(mark);
  }

  /** Returns whether time passes in the step that begins now. */
  boolean beginStep() {
    applyMode();
    boolean simulates = state.mode == RunMode.SIMULATION && (!state.paused || stepRequested);
    stepRequested = false;
    return simulates;
  }

  public void setPaused(boolean paused) {
    guard.checkChange("pause or resume");
    if (state.paused != paused) {
      state.paused = paused;
      stepRequested = false;
      int mark = faults.mark();
      modules.notifyAll(paused ? ModuleCallback.PAUSED : ModuleCallback.RESUMED);
      faults.throwSince(mark);
    }
  }

  public void stepOnce() {
    guard.checkChange("step once");
    if (wantedMode != RunMode.SIMULATION || !state.paused) {
      throw new IllegalStateException(
          "Cannot step %s once: only a paused simulation can be stepped. Call".formatted(world)
              + " setRunMode(RunMode.SIMULATION) and setPaused(true) first.");
    }
    stepRequested = true;
  }
}
