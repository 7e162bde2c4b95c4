package dev.orrery.benchmarks.spawn;

import com.badlogic.ashley.core.Entity;
import com.badlogic.ashley.core.EntityListener;
import com.badlogic.ashley.core.Family;
import dev.orrery.benchmarks.peer.AshleyMovers;
import dev.orrery.benchmarks.peer.Position;
import dev.orrery.benchmarks.peer.Velocity;
import dev.orrery.benchmarks.workload.RoundTrip;
import java.util.function.DoubleConsumer;

class AshleySpawn implements RoundTrip {
  final AshleyMovers movers = new AshleyMovers();
  private final int size;

  AshleySpawn(int size) {
    this.size = size;
  }

  @Override
  public void change() {
    for (int i = 0; i < size; i++) {
      movers.spawn(i);
    }
    movers.engine.update(DT);
  }

  // Ashley searches its lists from the front, so removing in any other order takes quadratic time.
  @Override
  public void changeBack() {
    movers.engine.removeAllEntities();
    movers.engine.update(DT);
  }

  @Override
  public void state(DoubleConsumer values) {
    movers.observe(values);
  }

  static final class WithCallbacks extends AshleySpawn implements EntityListener {
    private final Callbacks callbacks = new Callbacks();

    WithCallbacks(int size) {
      super(size);
      movers.engine.addEntityListener(Family.all(Position.class).get(), this);
      movers.engine.addEntityListener(Family.all(Velocity.class).get(), this);
    }

    @Override
    public void entityAdded(Entity entity) {
      callbacks.opened();
    }

    @Override
    public void entityRemoved(Entity entity) {
      callbacks.closed();
    }

    @Override
    public void state(DoubleConsumer values) {
      super.state(values);
      callbacks.observe(values);
    }
  }
}
