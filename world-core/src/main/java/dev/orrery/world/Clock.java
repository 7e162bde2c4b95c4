package dev.orrery.world;

import dev.orrery.world.internal.base.Guard;
import dev.orrery.world.internal.base.WorldTime;

/**
 * A world's simulated time. It stands still in the editor and while paused.
 *
 * <pre>{@code
 * world.clock().setSpeed(0.25f); // slow motion
 * boolean blink = world.clock().tick() % 30 < 15;
 * }</pre>
 */
public final class Clock {
  private final Guard guard;
  private final WorldTime time;

  Clock(Guard guard, WorldTime time) {
    this.guard = guard;
    this.time = time;
  }

  /** How many steps have been simulated, counting the one that is running. */
  public long tick() {
    return time.tick;
  }

  /** The simulated seconds so far, to the end of the step that is running. */
  public double time() {
    return time.time;
  }

  /** The factor between the time given to {@link World#update} and simulated time. */
  public float speed() {
    return time.speed;
  }

  /**
   * Scales the delta of every step from the next one on.
   *
   * @throws IllegalArgumentException if the speed is negative or not finite
   * @throws IllegalStateException if the world {@linkplain World cannot be changed now}
   */
  public void setSpeed(float speed) {
    guard.checkChange("set the clock's speed");
    WorldTime.checkAmount("A clock's speed", speed);
    time.speed = speed;
  }
}
