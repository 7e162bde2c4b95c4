package dev.orrery.benchmarks.lookup;

import com.artemis.ComponentMapper;
import dev.orrery.benchmarks.peer.ArtemisMovers;
import dev.orrery.benchmarks.peer.ArtemisWorlds;
import dev.orrery.benchmarks.peer.Position;
import dev.orrery.benchmarks.workload.Seeds;
import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;

final class ArtemisLookup extends Lookup {
  private final ArtemisMovers movers;
  private final int[] ids;

  ArtemisLookup(int size) {
    movers = new ArtemisMovers(ArtemisWorlds.create(size, List.of()));
    int[] spawned = IntStream.range(0, size).map(movers::spawn).toArray();
    ids = Arrays.stream(Seeds.shuffled(size)).map(i -> spawned[i]).toArray();
    movers.world.process();
  }

  @Override
  float sumOfX() {
    ComponentMapper<Position> positions = movers.positions;
    float sum = 0;
    for (int id : ids) {
      sum += positions.get(id).x;
    }
    return sum;
  }
}
