package dev.orrery.benchmarks.spawn;

import com.artemis.Aspect;
import com.artemis.EntitySubscription;
import com.artemis.utils.IntBag;
import dev.orrery.benchmarks.peer.ArtemisMovers;
import dev.orrery.benchmarks.peer.ArtemisWorlds;
import dev.orrery.benchmarks.peer.PeerComponent;
import dev.orrery.benchmarks.peer.Position;
import dev.orrery.benchmarks.peer.Velocity;
import dev.orrery.benchmarks.workload.RoundTrip;
import java.util.List;
import java.util.function.DoubleConsumer;

class ArtemisSpawn implements RoundTrip {
  final ArtemisMovers movers;
  private final int[] ids;

  ArtemisSpawn(int size) {
    movers = new ArtemisMovers(ArtemisWorlds.create(size, List.of()));
    ids = new int[size];
  }

  @Override
  public void change() {
    for (int i = 0; i < ids.length; i++) {
      ids[i] = movers.spawn(i);
    }
    movers.world.process();
  }

  @Override
  public void changeBack() {
    for (int id : ids) {
      movers.world.delete(id);
    }
    movers.world.process();
  }

  @Override
  public void state(DoubleConsumer values) {
    movers.observe(values);
  }

  static final class WithCallbacks extends ArtemisSpawn
      implements EntitySubscription.SubscriptionListener {
    private final Callbacks callbacks = new Callbacks();

    WithCallbacks(int size) {
      super(size);
      for (Class<? extends PeerComponent> type : List.of(Position.class, Velocity.class)) {
        movers
            .world
            .getAspectSubscriptionManager()
            .get(Aspect.all(List.of(type)))
            .addSubscriptionListener(this);
      }
    }

    @Override
    public void inserted(IntBag entities) {
      for (int i = 0; i < entities.size(); i++) {
        callbacks.opened();
      }
    }

    @Override
    public void removed(IntBag entities) {
      for (int i = 0; i < entities.size(); i++) {
        callbacks.closed();
      }
    }

    @Override
    public void state(DoubleConsumer values) {
      super.state(values);
      callbacks.observe(values);
    }
  }
}
