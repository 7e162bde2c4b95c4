package dev.orrery.world;

import dev.orrery.world.internal.Guard;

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
  long tick;
  double time;
  double stepStart;
  float speed = 1;
  float delta;

  Clock(Guard guard) {
    this.guard = guard;
  }

  /** How many steps have been simulated, counting the one that is running. */
  public long tick() {
    return tick;
  }

  /** The simulated seconds so far, to the end of the step that is running. */
  public double time() {
    return time;
  }

  /** The factor between the time given to {@link World#update} and simulated time. */
  public float speed() {
    return speed;
  }

  /** Scales the delta of every step from the next one on. */
  public void setSpeed(float speed) {
    guard.checkChange("set the clock's speed");
    checkAmount("A clock's speed", speed);
    this.speed = speed;
  }

  void advance(float realDelta, boolean simulating) {
    delta = simulating ? Math.min(realDelta * speed, Float.MAX_VALUE) : 0;
    stepStart = time;
    if (simulating) {
      tick++;
      time += delta;
    }
  }

  static void checkAmount(String what, double amount) {
    if (!(amount >= 0 && amount < Double.POSITIVE_INFINITY)) {
      throw new IllegalArgumentException(
          what + " must be finite and not negative, but was " + amount + ". Pass 0 or more.");
    }
  }
}
