package dev.orrery.world.internal.base;

import java.util.random.RandomGenerator;
import org.jspecify.annotations.Nullable;

/**
 * SplitMix64. Its whole state is one long, and every common method is implemented here so that its
 * results do not change with the JDK.
 */
public final class SeededRandom implements RandomGenerator {
  private static final long GOLDEN_GAMMA = 0x9e3779b97f4a7c15L;

  private final @Nullable Guard guard;
  private long state;

  /** With a guard, drawing counts as changing the world. */
  public SeededRandom(long seed, @Nullable Guard guard) {
    this.state = mix(seed);
    this.guard = guard;
  }

  /** Folds a value into a seed, to derive an independent stream. */
  public static long derive(long seed, long value) {
    return mix(seed + GOLDEN_GAMMA * (value + 1));
  }

  private static long mix(long value) {
    long z = (value ^ value >>> 30) * 0xbf58476d1ce4e5b9L;
    z = (z ^ z >>> 27) * 0x94d049bb133111ebL;
    return z ^ z >>> 31;
  }

  public long state() {
    return state;
  }

  public void setState(long state) {
    this.state = state;
  }

  @Override
  public long nextLong() {
    if (guard != null) {
      guard.checkChange("draw from the world's random source");
    }
    state += GOLDEN_GAMMA;
    return mix(state);
  }

  @Override
  public long nextLong(long bound) {
    return nextLong(0, bound);
  }

  @Override
  public long nextLong(long origin, long bound) {
    checkRange(origin < bound);
    long last = bound - origin - 1;
    long mask = -1L >>> Long.numberOfLeadingZeros(last | 1);
    long draw;
    do {
      draw = nextLong() & mask;
    } while (Long.compareUnsigned(draw, last) > 0);
    return origin + draw;
  }

  @Override
  public int nextInt() {
    return (int) (nextLong() >>> 32);
  }

  @Override
  public int nextInt(int bound) {
    return (int) nextLong(0, bound);
  }

  @Override
  public int nextInt(int origin, int bound) {
    return (int) nextLong(origin, bound);
  }

  @Override
  public boolean nextBoolean() {
    return nextLong() < 0;
  }

  @Override
  public float nextFloat() {
    return (nextLong() >>> 40) * 0x1p-24f;
  }

  @Override
  public float nextFloat(float bound) {
    return nextFloat(0, bound);
  }

  @Override
  public float nextFloat(float origin, float bound) {
    checkRange(origin < bound && Float.isFinite(bound - origin));
    return Math.min(origin + nextFloat() * (bound - origin), Math.nextDown(bound));
  }

  @Override
  public double nextDouble() {
    return (nextLong() >>> 11) * 0x1p-53;
  }

  @Override
  public double nextDouble(double bound) {
    return nextDouble(0, bound);
  }

  @Override
  public double nextDouble(double origin, double bound) {
    checkRange(origin < bound && Double.isFinite(bound - origin));
    return Math.min(origin + nextDouble() * (bound - origin), Math.nextDown(bound));
  }

  @Override
  public double nextExponential() {
    return -StrictMath.log(1 - nextDouble());
  }

  @Override
  public double nextGaussian() {
    return Math.sqrt(2 * nextExponential()) * StrictMath.cos(2 * Math.PI * nextDouble());
  }

  @Override
  public double nextGaussian(double mean, double deviation) {
    return mean + deviation * nextGaussian();
  }

  private static void checkRange(boolean valid) {
    if (!valid) {
      throw new IllegalArgumentException(
          "A random range must be finite and not empty. Pass a bound above the origin.");
    }
  }
}
