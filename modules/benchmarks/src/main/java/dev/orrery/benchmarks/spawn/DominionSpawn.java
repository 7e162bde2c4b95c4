package dev.orrery.benchmarks.spawn;

import dev.dominion.ecs.api.Entity;
import dev.orrery.benchmarks.peer.DominionMovers;
import dev.orrery.benchmarks.workload.RoundTrip;
import java.util.function.DoubleConsumer;

class DominionSpawn implements RoundTrip {
  private final DominionMovers movers = new DominionMovers();
  private final Entity[] entities;

  DominionSpawn(int size) {
    entities = new Entity[size];
  }

  @Override
  public void change() {
    for (int i = 0; i < entities.length; i++) {
      entities[i] = spawn(i);
    }
  }

  @Override
  public void changeBack() {
    for (Entity entity : entities) {
      delete(entity);
    }
  }

  Entity spawn(int object) {
    return movers.spawn(object);
  }

  void delete(Entity entity) {
    movers.world.deleteEntity(entity);
  }

  @Override
  public void state(DoubleConsumer values) {
    movers.observe(values);
  }

  @Override
  public void close() {
    movers.world.close();
  }

  /** Dominion has no callbacks, so its user makes the calls, one for each component. */
  static final class WithCallbacks extends DominionSpawn {
    private final Callbacks callbacks = new Callbacks();

    WithCallbacks(int size) {
      super(size);
    }

    @Override
    Entity spawn(int object) {
      callbacks.opened();
      callbacks.opened();
      return super.spawn(object);
    }

    @Override
    void delete(Entity entity) {
      callbacks.closed();
      callbacks.closed();
      super.delete(entity);
    }

    @Override
    public void state(DoubleConsumer values) {
      super.state(values);
      callbacks.observe(values);
    }
  }
}
