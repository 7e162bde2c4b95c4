package dev.orrery.managers;

import static org.assertj.core.api.Assertions.assertThat;

import dev.orrery.world.Tag;
import dev.orrery.world.World;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

class QueryOrderTest {
  private final World world = Worlds.simulation(Data::bind);
  private final Entities entities = world.module(Entities.class);
  private final DataManager<Data.Health> health = entities.manager(Data.HEALTH);

  @Test
  void theFirstMatchIsTheFirstOfTheIds() {
    Tag red = new Tag("red");
    List<Query> queries =
        List.of(
            entities.query(),
            entities.query(Data.HEALTH),
            entities.query(Data.HEALTH).with(red),
            entities.query().with(red),
            entities.query().with(Probe.class),
            entities.query().changed(Data.HEALTH));
    assertThat(queries).allMatch(query -> query.first() == 0);
    entities.spawn(Data.POSITION, 2);
    entities.spawn(Data.HEALTH, 2);
    entities.spawn(Data.HEALTH.and(Data.FROZEN).and(red).and(Probe.class), 2);
    world.update(1);

    assertThat(queries).allSatisfy(query -> assertThat(query.first()).isEqualTo(query.ids()[0]));
  }

  @Test
  void aSortedLoopIsStableAndSkipsWhatHasStoppedMatching() {
    long[] ids = entities.spawn(Data.HEALTH, 4);
    int[] points = {5, 1, 5, 3};
    IntStream.range(0, 4).forEach(i -> health.set(ids[i], new Data.Health(points[i])));
    List<Long> visited = new ArrayList<>();

    entities
        .query(Data.HEALTH)
        .forEachSorted(
            id -> health.require(id).points(),
            id -> {
              visited.add(id);
              entities.destroy(ids[3]);
            });

    assertThat(visited).containsExactly(ids[1], ids[0], ids[2]);
  }

  @Test
  void componentsAreSortedByAComparator() {
    Stream.of("b", "c", "a").forEach(name -> Probe.named(world, name));
    world.update(1);
    List<String> names = new ArrayList<>();

    entities
        .query()
        .with(Probe.class)
        .forEachSorted(
            Probe.class,
            Comparator.comparing(probe -> probe.owner().name()),
            probe -> names.add(probe.owner().name()));

    assertThat(names).containsExactly("a", "b", "c");
  }
}
