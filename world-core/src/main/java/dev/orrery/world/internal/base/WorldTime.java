package dev.orrery.world.internal.base;

/** A world's simulated time, the real time of its step or frame, and its random source. */
public final class WorldTime {
  public final SeededRandom random;
  public long seed;
  public long tick;
  public float speed = 1;

  /** The simulated seconds at the end of the running step, at its start, and between the two. */
  public double time;

  public double stepStart;
  public float delta;

  public float realDelta;
  public float alpha = 1;

  public WorldTime(long seed, Guard guard) {
    this.seed = seed;
    this.random = new SeededRandom(seed, guard);
  }

  public void advance(float realSeconds, boolean simulating) {
    realDelta = realSeconds;
    alpha = 1;
    delta = simulating ? Math.min(realSeconds * speed, Float.MAX_VALUE) : 0;
    stepStart = time;
    if (simulating) {
      tick++;
      time += delta;
    }
  }

  public static void checkAmount(String what, double amount) {
    if (!(amount >= 0 && amount < Double.POSITIVE_INFINITY)) {
      throw new IllegalArgumentException(
          what + " must be finite and not negative, but was " + amount + ". Pass 0 or more.");
    }
  }
}
