package dev.orrery.world;

import dev.orrery.world.internal.schedule.BatchContext;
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
   * Phase#PRESENT} one apart from the simulation, and otherwise the world's.
   */
  public RandomGenerator random() {
    return batch.random();
  }

  /** The first of {@code total} items that is this batch's; 0 outside {@link Phase#ASYNC}. */
  public int batchStart(int total) {
    return batch.start(total);
  }

  /** One past this batch's last item; {@code total} outside {@link Phase#ASYNC}. */
  public int batchEnd(int total) {
    return batch.end(total);
  }

  /**
   * Runs an action on the updating thread when this function has ended, or in {@link Phase#ASYNC}
   * when that phase has: in batch order, and then in the order asked. It may make any change, and
   * defer more.
   */
  public void defer(Runnable action) {
    batch.defer(action);
  }
}
