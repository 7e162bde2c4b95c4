package dev.orrery.world.internal.base;

import dev.orrery.world.RunMode;
import java.util.ArrayList;
import java.util.List;
import java.util.function.LongConsumer;

/** A world's mode and pause, and what they mean for the step that is running. */
public final class RunState {
  public RunMode mode;
  public boolean paused;
  public boolean restoring;

  /** The highest tick simulated so far; a rollback does not lower it. */
  public long furthestTick;

  /** Until the first capture, no step can be replayed. */
  public boolean everCaptured;

  public long restoreCount;

  private final List<LongConsumer> replayListeners = new ArrayList<>();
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

  /** Makes the steps after this tick count as new ones, not as replays. */
  public void endReplay(long tick) {
    furthestTick = tick;
    for (int i = 0; i < replayListeners.size(); i++) {
      replayListeners.get(i).accept(tick);
    }
  }

  /** Adds a listener that is given the tick of each {@link #endReplay}. */
  public void onReplayEnded(LongConsumer listener) {
    replayListeners.add(listener);
  }

  public void beginStep(boolean simulates, long tick) {
    stepping = true;
    stepSimulates = simulates;
    replaying = simulates && tick <= furthestTick;
    furthestTick = Math.max(furthestTick, tick);
  }

  /** Ends the step, also one that an exception has cut short. */
  public void endStep() {
    stepping = false;
    replaying = false;
  }
}
