package dev.orrery.benchmarks.lookup;

import dev.dominion.ecs.api.Entity;
import dev.orrery.benchmarks.peer.DominionMovers;
import dev.orrery.benchmarks.peer.Position;
import dev.orrery.benchmarks.workload.Seeds;
import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;

final class DominionLookup extends Lookup {
  private final DominionMovers movers = new DominionMovers();
  private final Entity[] entities;

  DominionLookup(int size) {
    List<Entity> spawned = IntStream.range(0, size).mapToObj(movers::spawn).toList();
    entities = Arrays.stream(Seeds.shuffled(size)).mapToObj(spawned::get).toArray(Entity[]::new);
  }

  @Override
  float sumOfX() {
    float sum = 0;
    for (Entity entity : entities) {
      sum += entity.get(Position.class).x;
    }
    return sum;
  }

  @Override
  public void close() {
    movers.world.close();
  }
}
