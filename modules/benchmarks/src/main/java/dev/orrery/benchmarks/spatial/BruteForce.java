package dev.orrery.benchmarks.spatial;

import dev.orrery.benchmarks.workload.Subject;
import java.util.function.DoubleConsumer;

final class BruteForce implements Subject {
  private static final float REACH = Swarm.QUERY_RADIUS + Swarm.RADIUS;

  private final Swarm swarm;
  private long hits;

  BruteForce(Swarm swarm) {
    this.swarm = swarm;
  }

  @Override
  public void step() {
    swarm.advance();
    for (int query = 0; query < Swarm.QUERIES; query++) {
      hits += countNear(swarm.nextSearcher(), swarm.x, swarm.y, swarm.z);
    }
  }

  private static int countNear(int searcher, float[] x, float[] y, float[] z) {
    int count = 0;
    for (int i = 0; i < x.length; i++) {
      float dx = x[i] - x[searcher];
      float dy = y[i] - y[searcher];
      float dz = z[i] - z[searcher];
      if (dx * dx + dy * dy + dz * dz <= REACH * REACH) {
        count++;
      }
    }
    return count;
  }

  @Override
  public void observe(DoubleConsumer values) {
    values.accept((double) hits);
  }
}
