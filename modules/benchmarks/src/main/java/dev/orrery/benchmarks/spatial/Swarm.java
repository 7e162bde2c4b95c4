package dev.orrery.benchmarks.spatial;

import java.util.Arrays;
import java.util.Random;

/** Spheres in a cube, at a fixed density. The first few fly straight and bounce off its walls. */
final class Swarm {
  static final int QUERIES = 1000;
  static final float RADIUS = 0.5f;

  /** Finds about ten objects. Positions lie on a grid and this does not, so no hit is a tie. */
  static final float QUERY_RADIUS = 5.001f;

  private static final int SPACING = 4;
  private static final int GRID = 64;
  private static final int TOP_SPEED = 6;

  final int size;
  final int moving;
  final float[] x;
  final float[] y;
  final float[] z;
  private final float[][] velocities;
  private final int side;
  private int searcher;

  Swarm(int size, int moving) {
    this.size = size;
    this.moving = moving;
    side = (int) (SPACING * StrictMath.cbrt(size));
    Random random = new Random(3);
    x = onGrid(random, size, 0, side * GRID);
    y = onGrid(random, size, 0, side * GRID);
    z = onGrid(random, size, 0, side * GRID);
    velocities = new float[3][];
    Arrays.setAll(velocities, axis -> onGrid(random, moving, -TOP_SPEED, TOP_SPEED + 1));
  }

  private static float[] onGrid(Random random, int count, int from, int to) {
    float[] values = new float[count];
    for (int i = 0; i < count; i++) {
      values[i] = (float) random.nextInt(from, to) / GRID;
    }
    return values;
  }

  void advance() {
    advance(x, velocities[0]);
    advance(y, velocities[1]);
    advance(z, velocities[2]);
  }

  private void advance(float[] position, float[] velocity) {
    for (int i = 0; i < moving; i++) {
      position[i] += velocity[i];
      if (position[i] < 0 || position[i] > side) {
        velocity[i] = -velocity[i];
      }
    }
  }

  /** The objects take turns to look around, so that no query finds its answer in the cache. */
  int nextSearcher() {
    searcher = (searcher + 1) % size;
    return searcher;
  }
}
