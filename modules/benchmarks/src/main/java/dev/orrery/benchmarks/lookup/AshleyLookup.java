package dev.orrery.benchmarks.lookup;

import com.badlogic.ashley.core.Entity;
import dev.orrery.benchmarks.peer.AshleyMovers;
import dev.orrery.benchmarks.workload.Seeds;
import java.util.Arrays;
import java.util.stream.IntStream;

final class AshleyLookup extends Lookup {
  private final AshleyMovers movers = new AshleyMovers();
  private final Entity[] entities;

  AshleyLookup(int size) {
    IntStream.range(0, size).forEach(movers::spawn);
    entities = Arrays.stream(Seeds.shuffled(size)).mapToObj(movers.all::get).toArray(Entity[]::new);
  }

  @Override
  float sumOfX() {
    float sum = 0;
    for (Entity entity : entities) {
      sum += AshleyMovers.POSITIONS.get(entity).x;
    }
    return sum;
  }
}
