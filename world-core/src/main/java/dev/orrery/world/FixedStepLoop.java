package dev.orrery.world;

import dev.orrery.world.internal.base.WorldTime;
import java.util.Objects;

/**
 * Turns real time into equal steps, so that a game behaves the same at any frame rate.
 *
 * <pre>{@code
 * FixedStepLoop loop = new FixedStepLoop(world, 1 / 60f);
 * while (running) {
 *   loop.advance(secondsSinceLastFrame());
 * }
 * }</pre>
 */
public final class FixedStepLoop {
  private static final int DEFAULT_MAX_STEPS = 8;

  // A float step is a hair off the fraction it stands for; without slack, 1/60.0 would fall short.
  private static final double TOLERANCE = 1e-6;

  private final World world;
  private final float step;
  private final int maxSteps;
  private Runnable beforeEachStep = () -> {};
  private double pendingSteps;

  /** A loop that runs at most 8 steps a frame. */
  public FixedStepLoop(World world, float stepSeconds) {
    this(world, stepSeconds, DEFAULT_MAX_STEPS);
  }

  /** A loop that drops the time beyond {@code maxSteps} a frame, and so recovers from a stall. */
  public FixedStepLoop(World world, float stepSeconds, int maxSteps) {
    if (!(stepSeconds > 0 && Float.isFinite(stepSeconds)) || maxSteps < 1) {
      throw new IllegalArgumentException(
          "A FixedStepLoop needs a positive step and cap, but got %s s and %d. Try 1 / 60f and 8."
              .formatted(stepSeconds, maxSteps));
    }
    this.world = world;
    this.step = stepSeconds;
    this.maxSteps = maxSteps;
  }

  /**
   * Sets what runs just before each step. It runs outside the update, so it may capture or restore
   * a snapshot, or feed that step's recorded input.
   */
  public FixedStepLoop beforeEachStep(Runnable action) {
    beforeEachStep = Objects.requireNonNull(action, "action");
    return this;
  }

  /** Runs every step that is owed, up to the cap, then presents once. Returns the steps run. */
  public int advance(double realSeconds) {
    WorldTime.checkAmount("A frame's time", realSeconds);
    pendingSteps += realSeconds / step;
    if (pendingSteps >= maxSteps + 1) {
      pendingSteps = maxSteps;
    }
    int steps = 0;
    while (steps < maxSteps && pendingSteps >= 1 - TOLERANCE * maxSteps) {
      pendingSteps = Math.max(0, pendingSteps - 1);
      steps++;
      beforeEachStep.run();
      world.update(step);
    }
    world.present((float) realSeconds, alpha());
    return steps;
  }

  /** The fraction of a step that is left over, from 0 to 1. */
  public float alpha() {
    return (float) Math.min(pendingSteps, 1);
  }
}
