package dev.orrery.benchmarks.move;

import com.badlogic.ashley.core.Entity;
import com.badlogic.ashley.core.EntitySystem;
import com.badlogic.ashley.utils.ImmutableArray;
import dev.orrery.benchmarks.peer.AshleyMovers;
import dev.orrery.benchmarks.peer.Position;
import dev.orrery.benchmarks.peer.Velocity;
import dev.orrery.benchmarks.workload.Subject;
import java.util.function.DoubleConsumer;
import java.util.stream.IntStream;

final class AshleyMove extends EntitySystem implements Subject {
  private final AshleyMovers movers = new AshleyMovers();

  AshleyMove(int size) {
    IntStream.range(0, size).forEach(movers::spawn);
    movers.engine.addSystem(this);
  }

  @Override
  public void update(float dt) {
    ImmutableArray<Entity> entities = movers.all;
    for (int i = 0, count = entities.size(); i < count; i++) {
      Entity entity = entities.get(i);
      Position position = AshleyMovers.POSITIONS.get(entity);
      Velocity velocity = AshleyMovers.VELOCITIES.get(entity);
      position.x += velocity.x * dt;
      position.y += velocity.y * dt;
    }
  }

  @Override
  public void step() {
    movers.engine.update(DT);
  }

  @Override
  public void observe(DoubleConsumer values) {
    movers.observe(values);
  }
}
