package dev.orrery.benchmarks.simple;

import com.artemis.BaseSystem;
import com.artemis.ComponentMapper;
import com.artemis.World;
import dev.orrery.benchmarks.peer.ArtemisWorlds;
import dev.orrery.benchmarks.workload.Seeds;
import java.util.List;
import java.util.function.DoubleConsumer;

final class ArtemisSimple implements Population {
  private final World world;
  private final int[] entities;
  private final byte[] types;

  ArtemisSimple(int size, List<BaseSystem> systems) {
    world = ArtemisWorlds.create(size, systems);
    entities = new int[size];
    types = new byte[size];
  }

  @Override
  public void create(int place, int type) {
    entities[place] = world.create();
    types[place] = (byte) type;
    mapper(place).create(entities[place]).value = Seeds.x(place);
  }

  @Override
  public void destroy(int place) {
    world.delete(entities[place]);
  }

  @Override
  public void deactivate(int place) {
    world.getMapper(ArtemisSystems.Inactive.class).create(entities[place]);
  }

  @Override
  public void step() {
    world.process();
  }

  @Override
  public void observe(DoubleConsumer values) {
    for (int place = 0; place < entities.length; place++) {
      values.accept(mapper(place).get(entities[place]).value);
    }
  }

  private ComponentMapper<? extends PeerCounter> mapper(int place) {
    return world.getMapper(PeerCounter.TYPES.get(types[place]));
  }
}
