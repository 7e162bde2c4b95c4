package dev.orrery.benchmarks.move;

import dev.orrery.benchmarks.workload.Seeds;
import dev.orrery.benchmarks.workload.Subject;
import java.util.function.DoubleConsumer;

final class ArraysMove implements Subject {
  private final float[] x;
  private final float[] y;
  private final float[] velocityX;
  private final float[] velocityY;

  ArraysMove(int size) {
    x = new float[size];
    y = new float[size];
    velocityX = new float[size];
    velocityY = new float[size];
    for (int i = 0; i < size; i++) {
      x[i] = Seeds.x(i);
      y[i] = Seeds.y(i);
      velocityX[i] = Seeds.speed(i);
      velocityY[i] = 1;
    }
  }

  @Override
  public void step() {
    for (int i = 0; i < x.length; i++) {
      x[i] += velocityX[i] * DT;
      y[i] += velocityY[i] * DT;
    }
  }

  @Override
  public void observe(DoubleConsumer values) {
    for (int i = 0; i < x.length; i++) {
      values.accept(Seeds.digest(x[i], y[i], velocityX[i], velocityY[i]));
    }
  }
}
