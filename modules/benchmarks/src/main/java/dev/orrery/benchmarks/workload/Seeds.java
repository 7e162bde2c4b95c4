package dev.orrery.benchmarks.workload;

import java.util.Random;
import java.util.stream.IntStream;

/** The starting values and random orders that all subjects share. */
public final class Seeds {
  private Seeds() {}

  public static float x(int object) {
    return object % 101;
  }

  public static float y(int object) {
    return object % 37;
  }

  public static float speed(int object) {
    return 1 + object % 7;
  }

  /** Folds a position and a velocity into one value, so that a mix-up between objects shows. */
  public static double digest(float x, float y, float velocityX, float velocityY) {
    return x + 3.0 * y + 5.0 * velocityX + 7.0 * velocityY;
  }

  /** Returns the numbers below {@code size} in a random order, the same one every time. */
  public static int[] shuffled(int size) {
    int[] order = IntStream.range(0, size).toArray();
    it.unimi.dsi.fastutil.ints.IntArrays.shuffle(order, new Random(1));
    return order;
  }
}
