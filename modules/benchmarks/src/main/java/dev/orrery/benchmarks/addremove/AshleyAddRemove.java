package dev.orrery.benchmarks.addremove;

import com.badlogic.ashley.core.Entity;
import com.badlogic.ashley.core.Family;
import com.badlogic.ashley.utils.ImmutableArray;
import dev.orrery.benchmarks.peer.AshleyMovers;
import dev.orrery.benchmarks.peer.Health;
import dev.orrery.benchmarks.peer.Position;
import dev.orrery.benchmarks.workload.RoundTrip;
import java.util.function.DoubleConsumer;
import java.util.stream.IntStream;

final class AshleyAddRemove implements RoundTrip {
  private final AshleyMovers movers = new AshleyMovers();
  private final ImmutableArray<Entity> living =
      movers.engine.getEntitiesFor(Family.all(Position.class, Health.class).get());

  AshleyAddRemove(int size) {
    IntStream.range(0, size).forEach(movers::spawn);
  }

  @Override
  public void change() {
    for (int i = 0; i < movers.all.size(); i++) {
      movers.all.get(i).add(new Health().set(AddRemoveWorkloads.POINTS));
    }
    movers.engine.update(DT);
  }

  // Always the first, for Ashley searches the family from the front.
  @Override
  public void changeBack() {
    while (living.size() > 0) {
      living.first().remove(Health.class);
    }
    movers.engine.update(DT);
  }

  @Override
  public void state(DoubleConsumer values) {
    movers.observe(values);
    living.forEach(entity -> values.accept(entity.getComponent(Health.class).points));
  }
}
