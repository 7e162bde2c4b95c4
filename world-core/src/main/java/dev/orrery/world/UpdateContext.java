package dev.orrery.world;

import dev.orrery.world.internal.schedule.BatchContext;
import java.util.random.RandomGenerator;

/**
 * Tells an update function about the running step. The instance is reused, so do not keep it.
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
  private final World world;
  private final BatchContext batch;

  UpdateContext(World world, BatchContext batch) {
    this.world = world;
    this.batch = batch;
  }

  /** The world that is being updated. */
  public World world() {
    return world;
  }

  /** The simulated seconds of this step: 0 in the editor, while paused and in PRESENT. */
  public float delta() {
    return batch.delta();
  }

  /** The seconds given to {@link World#update} or {@link World#present}. */
  public float realDelta() {
    return batch.realDelta();
  }

  /** In {@link Phase#PRESENT}, the fraction of the last step's motion to show; otherwise 1. */
  public float alpha() {
    return batch.alpha();
  }

  /**
   * The random source to use here: in {@link Phase#ASYNC} this batch's own seeded stream, in {@link
   * Phase#PRESENT} one that does not affect the simulation, and otherwise the world's.
   */
  public RandomGenerator random() {
    return batch.random();
  }

  /**
   * Returns the index of this batch's first item, out of {@code total} items. Outside {@link
   * Phase#ASYNC} it is 0.
   */
  public int batchStart(int total) {
    return batch.start(total);
  }

  /** One past this batch's last item; {@code total} outside {@link Phase#ASYNC}. */
  public int batchEnd(int total) {
    return batch.end(total);
  }

  /**
   * Runs an action later, on the updating thread: when this function has ended, or in {@link
   * Phase#ASYNC} when that phase has ended. Actions run in batch order, and then in the order
   * deferred. An action may make any change, and may defer more.
   *
   * @throws IllegalStateException in {@link Phase#PRESENT}
   */
  public void defer(Runnable action) {
    batch.defer(action);
  }
}
