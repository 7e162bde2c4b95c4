package dev.orrery.benchmarks.simple;

import dev.dominion.ecs.api.Dominion;
import dev.dominion.ecs.api.Entity;
import dev.orrery.benchmarks.peer.DominionWorlds;
import dev.orrery.benchmarks.workload.Seeds;
import java.util.List;
import java.util.function.DoubleConsumer;
import java.util.function.Supplier;

final class DominionSimple implements Population {
  private static final List<Supplier<PeerCounter>> CONSTRUCTORS =
      List.of(
          PeerCounter.A::new,
          PeerCounter.B::new,
          PeerCounter.C::new,
          PeerCounter.D::new,
          PeerCounter.E::new,
          PeerCounter.F::new,
          PeerCounter.G::new,
          PeerCounter.H::new);

  private final Dominion world = DominionWorlds.create();
  private final Entity[] entities;
  private final List<Runnable> systems =
      List.of(
          () -> {
            for (PeerCounter.A counter : world.findCompositionsWith(PeerCounter.A.class)) {
              counter.update(DT);
            }
          },
          () -> {
            for (PeerCounter.B counter : world.findCompositionsWith(PeerCounter.B.class)) {
              counter.update(DT);
            }
          },
          () -> {
            for (PeerCounter.C counter : world.findCompositionsWith(PeerCounter.C.class)) {
              counter.update(DT);
            }
          },
          () -> {
            for (PeerCounter.D counter : world.findCompositionsWith(PeerCounter.D.class)) {
              counter.update(DT);
            }
          },
          () -> {
            for (PeerCounter.E counter : world.findCompositionsWith(PeerCounter.E.class)) {
              counter.update(DT);
            }
          },
          () -> {
            for (PeerCounter.F counter : world.findCompositionsWith(PeerCounter.F.class)) {
              counter.update(DT);
            }
          },
          () -> {
            for (PeerCounter.G counter : world.findCompositionsWith(PeerCounter.G.class)) {
              counter.update(DT);
            }
          },
          () -> {
            for (PeerCounter.H counter : world.findCompositionsWith(PeerCounter.H.class)) {
              counter.update(DT);
            }
          });

  DominionSimple(int size) {
    entities = new Entity[size];
  }

  @Override
  public void create(int place, int type) {
    PeerCounter counter = CONSTRUCTORS.get(type).get();
    counter.value = Seeds.x(place);
    entities[place] = world.createEntity(counter);
  }

  @Override
  public void destroy(int place) {
    world.deleteEntity(entities[place]);
  }

  @Override
  public void deactivate(int place) {
    entities[place].setEnabled(false);
  }

  @Override
  public void step() {
    for (int i = 0; i < systems.size(); i++) {
      systems.get(i).run();
    }
  }

  @Override
  public void observe(DoubleConsumer values) {
    PeerCounter.TYPES.forEach(
        type -> world.findCompositionsWith(type).forEach(counter -> values.accept(counter.value)));
  }

  @Override
  public void close() {
    world.close();
  }
}
