package dev.orrery.benchmarks.move;

import dev.dominion.ecs.api.Results;
import dev.orrery.benchmarks.peer.DominionMovers;
import dev.orrery.benchmarks.peer.Position;
import dev.orrery.benchmarks.peer.Velocity;
import dev.orrery.benchmarks.workload.Subject;
import java.util.function.DoubleConsumer;
import java.util.stream.IntStream;

final class DominionMove implements Subject {
  private final DominionMovers movers = new DominionMovers();

  DominionMove(int size) {
    IntStream.range(0, size).forEach(movers::spawn);
  }

  @Override
  public void step() {
    for (Results.With2<Position, Velocity> row : movers.all()) {
      Position position = row.comp1();
      Velocity velocity = row.comp2();
      position.x += velocity.x * DT;
      position.y += velocity.y * DT;
    }
  }

  @Override
  public void observe(DoubleConsumer values) {
    movers.observe(values);
  }

  @Override
  public void close() {
    movers.world.close();
  }
}
