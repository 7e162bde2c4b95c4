package dev.orrery.benchmarks.move;

import com.artemis.ComponentMapper;
import com.artemis.utils.IntBag;
import dev.orrery.benchmarks.peer.ArtemisMovers;
import dev.orrery.benchmarks.peer.ArtemisWorlds;
import dev.orrery.benchmarks.peer.Position;
import dev.orrery.benchmarks.peer.Velocity;
import dev.orrery.benchmarks.workload.Subject;
import java.util.function.DoubleConsumer;
import java.util.stream.IntStream;

final class ArtemisMove implements Subject {
  private final ArtemisMovers movers;

  ArtemisMove(int size) {
    movers = new ArtemisMovers(ArtemisWorlds.running(size, this::move));
    IntStream.range(0, size).forEach(movers::spawn);
  }

  private void move() {
    ComponentMapper<Position> positions = movers.positions;
    ComponentMapper<Velocity> velocities = movers.velocities;
    IntBag entities = movers.all.getEntities();
    int[] ids = entities.getData();
    for (int i = 0, count = entities.size(); i < count; i++) {
      Position position = positions.get(ids[i]);
      Velocity velocity = velocities.get(ids[i]);
      position.x += velocity.x * DT;
      position.y += velocity.y * DT;
    }
  }

  @Override
  public void step() {
    movers.world.process();
  }

  @Override
  public void observe(DoubleConsumer values) {
    movers.observe(values);
  }
}
