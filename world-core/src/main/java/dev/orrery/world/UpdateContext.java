package dev.orrery.world;

import dev.orrery.world.internal.SeededRandom;
import java.util.random.RandomGenerator;

/**
 * What an update function is told about its step. It is reused, so do not keep it.
 *
 * <pre>{@code
 * private void fly(UpdateContext step) {
 *   for (Shot shot : active(step)) {
 *     if (shot.advance(step.delta())) { step.defer(shot.owner()::destroy); }
 *   }
 * }
 * }</pre>
 */
public final class UpdateContext {
  final SeededRandom ownRandom = new SeededRandom(0, null);
  int batch;
  int batches = 1;

  /** The object that the exception now leaving the function is about, or 0. */
  long blamed;

  private final World world;

  UpdateContext(World world) {
    this.world = world;
  }

  /** The world that is being updated. */
  public World world() {
    return world;
  }

  /** The simulated seconds of this step: 0 in the editor, while paused and in PRESENT. */
  public float delta() {
    return world.guard.isPresenting() ? 0 : world.clock().delta;
  }

  /** The seconds given to {@link World#update} or {@link World#present}. */
  public float realDelta() {
    return world.scheduler.realDelta;
  }

  /** In {@link Phase#PRESENT}, the fraction of the last step's motion to show; otherwise 1. */
  public float alpha() {
    return world.scheduler.alpha;
  }

  /**
   * The random source to use here: in {@link Phase#ASYNC} this batch's own seeded stream, in {@link
   * Phase#PRESENT} one apart from the simulation, and otherwise the world's.
   */
  public RandomGenerator random() {
    if (world.guard.isPresenting()) {
      return world.scheduler.presentRandom;
    }
    return world.guard.isAsync() ? ownRandom : world.random();
  }

  /** The first of {@code total} items that is this batch's; 0 outside {@link Phase#ASYNC}. */
  public int batchStart(int total) {
    return (int) ((long) total * batch / batches);
  }

  /** One past this batch's last item; {@code total} outside {@link Phase#ASYNC}. */
  public int batchEnd(int total) {
    return (int) ((long) total * (batch + 1) / batches);
  }

  /**
   * Runs an action on the updating thread when this function has ended, or in {@link Phase#ASYNC}
   * when that phase has: in batch order, and then in the order asked. It may make any change, and
   * defer more.
   */
  public void defer(Runnable action) {
    world.scheduler.defer(action);
  }
}
