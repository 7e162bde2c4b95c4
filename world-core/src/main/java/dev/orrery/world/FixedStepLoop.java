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

  // 1 / 60f is slightly more than 1 / 60.0, so without this such a frame would run no step.
  private static final double TOLERANCE = 1e-6;

  private final World world;
  private final float step;
  private final int maxSteps;
  private Runnable beforeEachStep = () -> {};
  private double pendingSteps;

  /**
   * Creates a loop that runs at most 8 steps a frame.
   *
   * @throws IllegalArgumentException unless the step is positive and finite
   */
  public FixedStepLoop(World world, float stepSeconds) {
    this(world, stepSeconds, DEFAULT_MAX_STEPS);
  }

  /**
   * Creates a loop that runs at most {@code maxSteps} steps a frame. It drops any further time, so
   * that the game recovers from a stall.
   *
   * @throws IllegalArgumentException unless the step is positive and finite, and {@code maxSteps}
   *     is at least 1
   */
  public FixedStepLoop(World world, float stepSeconds, int maxSteps) {
    if (!(stepSeconds > 0 && Float.isFinite(stepSeconds)) || maxSteps < 1) {
      throw new IllegalArgumentException(
          "A FixedStepLoop needs a positive step and maxSteps, but got %s s and %d. Try 1 / 60f and 8."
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

  /**
   * Runs as many whole steps as have become due, up to the maximum, and then calls {@link
   * World#present} once.
   *
   * @param realSeconds the time since the last frame
   * @return the number of steps that ran
   * @throws IllegalArgumentException if the time is negative or not finite
   * @throws IllegalStateException if the world is closed, or is being updated already
   * @throws WorldException if user code throws
   */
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
