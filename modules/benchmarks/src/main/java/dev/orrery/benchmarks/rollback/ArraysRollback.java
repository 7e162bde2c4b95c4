package dev.orrery.benchmarks.rollback;

import dev.orrery.benchmarks.workload.RoundTrip;
import dev.orrery.benchmarks.workload.Seeds;
import java.util.function.DoubleConsumer;

/** Copies the least that restores the objects: their ids and their four floats. */
final class ArraysRollback implements RoundTrip {
  private final Rows live;
  private final Rows saved;
  private final int changeEvery;

  private static final class Rows {
    final long[] ids;
    final float[][] columns;

    Rows(int size) {
      ids = new long[size];
      columns = new float[4][size];
    }

    void copyTo(Rows other) {
      System.arraycopy(ids, 0, other.ids, 0, ids.length);
      for (int i = 0; i < columns.length; i++) {
        System.arraycopy(columns[i], 0, other.columns[i], 0, ids.length);
      }
    }
  }

  ArraysRollback(int size, int changeEvery) {
    this.changeEvery = changeEvery;
    live = new Rows(size);
    saved = new Rows(size);
    for (int i = 0; i < size; i++) {
      live.ids[i] = i;
      live.columns[0][i] = Seeds.x(i);
      live.columns[1][i] = Seeds.y(i);
      live.columns[2][i] = Seeds.speed(i);
      live.columns[3][i] = 1;
    }
  }

  @Override
  public void change() {
    live.copyTo(saved);
    for (int i = 0; i < live.ids.length; i += changeEvery) {
      live.columns[0][i] = RollbackWorkload.CHANGED_X;
    }
  }

  @Override
  public void changeBack() {
    saved.copyTo(live);
  }

  @Override
  public void state(DoubleConsumer values) {
    float[][] c = live.columns;
    for (int i = 0; i < live.ids.length; i++) {
      values.accept(Seeds.digest(c[0][i], c[1][i], c[2][i], c[3][i]));
    }
  }
}
