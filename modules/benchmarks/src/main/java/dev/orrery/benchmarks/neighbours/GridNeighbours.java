package dev.orrery.benchmarks.neighbours;

import dev.orrery.benchmarks.workload.Subject;
import java.util.Arrays;
import java.util.function.DoubleConsumer;

/**
 * Bare arrays and a grid that knows the size of the world and the radius. It sorts copies of the
 * positions by cell, so that a search reads three runs of memory.
 */
final class GridNeighbours implements Subject {
  private static final float CELLS_PER_UNIT = 1 / Crowd.RADIUS;

  private final Crowd crowd;
  private final int width;
  private final int[] starts;
  private final float[] sorted;
  private double total;

  GridNeighbours(int size) {
    crowd = new Crowd(size);
    width = (int) (crowd.side * CELLS_PER_UNIT) + 3; // With an empty cell at each edge.
    starts = new int[width * width + 2];
    sorted = new float[2 * size];
  }

  @Override
  public void step() {
    sort();
    float[] x = crowd.x;
    float[] y = crowd.y;
    for (int i = 0; i < x.length; i++) {
      total += offsetsAround(x[i], y[i]);
      x[i] = Crowd.moved(x[i], crowd.velocityX[i], crowd.side);
      y[i] = Crowd.moved(y[i], crowd.velocityY[i], crowd.side);
    }
  }

  private void sort() {
    float[] x = crowd.x;
    float[] y = crowd.y;
    Arrays.fill(starts, 0);
    for (int i = 0; i < x.length; i++) {
      starts[cell(x[i], y[i]) + 2]++;
    }
    for (int cell = 1; cell < starts.length; cell++) {
      starts[cell] += starts[cell - 1];
    }
    for (int i = 0; i < x.length; i++) {
      int at = starts[cell(x[i], y[i]) + 1]++;
      sorted[2 * at] = x[i];
      sorted[2 * at + 1] = y[i];
    }
  }

  private float offsetsAround(float x, float y) {
    float sum = 0;
    int own = cell(x, y);
    for (int middle = own - width; middle <= own + width; middle += width) {
      for (int at = starts[middle - 1], end = starts[middle + 2]; at < end; at++) {
        float dx = sorted[2 * at] - x;
        float dy = sorted[2 * at + 1] - y;
        if (dx * dx + dy * dy <= Crowd.RADIUS * Crowd.RADIUS) {
          sum += Math.abs(dx) + Math.abs(dy);
        }
      }
    }
    return sum;
  }

  private int cell(float x, float y) {
    return ((int) (y * CELLS_PER_UNIT) + 1) * width + (int) (x * CELLS_PER_UNIT) + 1;
  }

  @Override
  public void observe(DoubleConsumer values) {
    values.accept(total);
  }
}
