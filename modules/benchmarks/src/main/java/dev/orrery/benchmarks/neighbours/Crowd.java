package dev.orrery.benchmarks.neighbours;

import dev.orrery.benchmarks.workload.Subject;
import java.util.Random;

/**
 * Agents at random places in a square, one to a unit of area. They walk straight and wrap around.
 * Positions stay multiples of 1/64, so sums of offsets are exact in any order.
 */
final class Crowd {
  /** Finds ten others on average. No distance equals it, so no hit depends on rounding. */
  static final float RADIUS = 1.785f;

  final int side;
  final float[] x;
  final float[] y;
  final float[] velocityX;
  final float[] velocityY;

  Crowd(int size) {
    side = sideFor(size);
    x = new float[size];
    y = new float[size];
    velocityX = new float[size];
    velocityY = new float[size];
    Random random = new Random(3);
    for (int i = 0; i < size; i++) {
      x[i] = random.nextInt(side * 64) / 64f;
      y[i] = random.nextInt(side * 64) / 64f;
      velocityX[i] = random.nextInt(-6, 7);
      velocityY[i] = random.nextInt(-6, 7);
    }
  }

  static int sideFor(int size) {
    return (int) Math.ceil(Math.sqrt(size));
  }

  static float moved(float position, float velocity, int side) {
    float next = position + velocity * Subject.DT;
    return next < 0 ? next + side : next >= side ? next - side : next;
  }
}
