package dev.orrery.managers;

import static dev.orrery.managers.Data.FROZEN;
import static dev.orrery.managers.Data.HEALTH;
import static dev.orrery.managers.Data.POINTS;
import static dev.orrery.managers.Data.POSITION;
import static dev.orrery.managers.Data.X;
import static dev.orrery.managers.Data.chunked;
import static dev.orrery.managers.Data.visited;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.orrery.managers.Data.Health;
import dev.orrery.managers.Data.Position;
import dev.orrery.world.Phase;
import dev.orrery.world.Tag;
import dev.orrery.world.Update;
import dev.orrery.world.World;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import java.util.stream.LongStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

class QueryTest {
  private final World world = Worlds.simulation(Data::bind, Worlds.threads(4));
  private final Entities entities = world.module(Entities.class);
  private final DataManager<Health> healths = entities.manager(HEALTH);

  private static void heal(Chunk chunk) {
    int[] points = chunk.write(POINTS);
    for (int row = chunk.start(); row < chunk.end(); row++) {
      points[row]++;
    }
  }

  @Test
  void aTypeThatWasNeverUsedMatchesNothing() {
    entities.spawn(POSITION);
    assertThat(entities.query(HEALTH).count()).isZero();
    assertThat(Data.chunked(entities.query(HEALTH))).isEmpty();
    assertThat(entities.query().with(Probe.class).ids()).isEmpty();
    assertThat(entities.query().with(new Tag("unused")).ids()).isEmpty();
  }

  @Test
  void aClassMatchesItsSubtypesOnceTheyAreOpen() {
    Probe base = Probe.named(world, "base");
    Probe derived = world.createObject("derived").add(Probe.Always.class);
    derived.owner().add(Probe.class).setEnabled(false);
    Query query = entities.query().with(Updatable.class);
    assertThat(query.count()).isZero();
    world.update(1);
    List<Probe> given = new ArrayList<>();
    query.forEach(Probe.class, given::add);
    assertThat(given).containsExactlyInAnyOrder(base, derived);
  }

  @Test
  void aChunkHasAnOptionalTypeOnlyWhereItsRowsDo() {
    entities.spawn(HEALTH, 2);
    entities.spawn(HEALTH.and(POSITION), 3);
    Map<Boolean, Integer> rows = new HashMap<>();
    entities
        .query(HEALTH)
        .optional(POSITION)
        .forEachChunk(chunk -> rows.put(chunk.has(POSITION), chunk.end() - chunk.start()));
    assertThat(rows).isEqualTo(Map.of(false, 2, true, 3));
  }

  @Test
  void inAChunkLoopLookupsSeeAChangeAtOnceAndNoWriteIsLost() {
    long[] ids = entities.spawn(HEALTH, 4);
    Query all = entities.query(HEALTH);
    all.forEachChunk(
        outer -> {
          all.forEachChunk(
              inner -> {
                entities.destroy(ids[0]);
                entities.manager(POSITION).add(ids[1], new Data.Position(1, 2));
                healths.set(ids[2], new Health(10));
                healths.add(entities.spawn(FROZEN), new Health(50));
              });
          assertThat(healths.has(ids[0])).isFalse();
          assertThat(entities.query(POSITION).ids()).containsExactly(ids[1]);
          assertThat(IntStream.range(0, 4).mapToLong(outer::id).toArray()).isEqualTo(ids);
          heal(outer);
        });
    assertThat(LongStream.of(all.ids()).mapToObj(id -> healths.require(id).points()))
        .containsExactlyInAnyOrder(1, 11, 1, 50);
    assertThat(entities.manager(POSITION).get(ids[1])).isEqualTo(new Data.Position(1, 2));
  }

  @Test
  void rowsMoveAgainAfterAChunkLoopThatThrew() {
    long id = entities.spawn(HEALTH);
    assertThatThrownBy(
            () ->
                entities
                    .query(HEALTH)
                    .forEachChunk(
                        chunk -> {
                          entities.add(id, FROZEN);
                          throw new IllegalStateException("broken");
                        }))
        .hasMessage("broken");
    assertThat(Data.chunked(entities.query(FROZEN))).containsExactly(id);
  }

  @Test
  void batchesCoverEveryActiveRowOfEveryTableOnce() {
    long[] ids =
        LongStream.concat(
                LongStream.of(entities.spawn(HEALTH, 1000)),
                LongStream.of(entities.spawn(HEALTH.and(FROZEN), 333)))
            .toArray();
    world.require(ids[5]).setEnabled(false);
    Query query = entities.query(HEALTH);
    Worlds.schedule(world, "chunks", query.eachChunk((chunk, step) -> heal(chunk)))
        .in(Phase.ASYNC)
        .batchSize(64);
    Worlds.schedule(
            world,
            "objects",
            query.eachObject(
                (id, step) -> healths.set(id, new Health(healths.require(id).points() + 10))))
        .in(Phase.ASYNC)
        .batchSize(64);
    world.update(1);
    assertThat(LongStream.of(ids))
        .allMatch(id -> healths.require(id).points() == (id == ids[5] ? 0 : 11));
  }

  @ParameterizedTest
  @EnumSource(names = {"PRE_ASYNC", "ASYNC"})
  void anExceptionInALoopOverObjectsNamesTheObject(Phase phase) {
    healths.add(world.createObject("culprit").id(), new Health(0));
    Update broken =
        entities
            .query(HEALTH)
            .eachObject(
                (id, step) -> {
                  throw new IllegalStateException("broken");
                });
    assertThatThrownBy(() -> Worlds.stepWith(world, phase, broken))
        .hasMessageContaining("object \"culprit\"");
  }

  @Test
  void misusedQueriesAndChunksSayWhatIsWrong() {
    entities.spawn(HEALTH);
    Query query = entities.query(HEALTH);
    List<Chunk> kept = new ArrayList<>();
    query.forEachChunk(kept::add);
    assertThatThrownBy(() -> kept.get(0).read(POINTS))
        .hasMessageContaining("kept after its callback");
    assertThatThrownBy(() -> query.forEachChunk(chunk -> chunk.read(X)))
        .hasMessageContaining("types that its query names");
    assertThatThrownBy(() -> query.optional(POSITION).forEachChunk(chunk -> chunk.read(X)))
        .hasMessageContaining("chunk.has(");
    assertThatThrownBy(() -> query.forEachChunk(chunk -> chunk.id(chunk.end())))
        .hasMessageContaining("not in this chunk");
    assertThatThrownBy(() -> entities.query().forEachChunk(kept::add))
        .hasMessageContaining("asks for no data component");
    assertThatThrownBy(() -> query.changed(ComponentSet.ofTag(new Tag("tag"))))
        .hasMessageContaining("are not tracked");
    assertThatThrownBy(() -> Worlds.simulation(Data::bind).module(Entities.class).destroy(query))
        .hasMessageContaining("of another world");
    assertThatThrownBy(
            () ->
                Worlds.stepWith(
                    world, Phase.PRE_ASYNC, step -> query.eachObject((id, same) -> {}).run(step)))
        .hasMessageContaining("called by hand");
    Query changed = query.changed(HEALTH);
    assertThatThrownBy(() -> Worlds.stepWith(world, Phase.ASYNC, step -> Data.visited(changed)))
        .hasMessageContaining("reports each change once");
  }

  @Test
  void tagsAndClassesNarrowAQueryEitherWay() {
    Tag red = new Tag("red");
    long plain = entities.spawn(HEALTH);
    long tagged = entities.spawn(HEALTH.and(red));
    long probed = entities.spawn(HEALTH.and(Probe.class));
    world.require(probed).add(Probe.Always.class);
    world.require(entities.spawn(HEALTH.and(red).and(Probe.class))).setEnabled(false);
    world.update(1);

    assertThat(entities.query().with(red).ids()).containsExactly(tagged);
    assertThat(entities.query().with(Probe.class).ids()).containsExactly(probed);
    assertThat(chunked(entities.query(HEALTH).without(red))).containsExactly(plain, probed);
    assertThat(entities.query(HEALTH).without(red).without(Probe.class).ids())
        .containsExactly(plain);
    Query either = entities.query().anyOf(ComponentSet.ofTag(red).and(Probe.class));
    assertThat(either.ids()).containsExactly(tagged, probed);
    assertThat(List.of(plain, tagged, probed))
        .filteredOn(either::matches)
        .containsExactly(tagged, probed);
  }

  @Test
  void aKeptQueryFindsTablesThatAreMadeLaterInAnOrderThatOwesNothingToWhen() {
    Query query = entities.query(HEALTH);
    long frozen = entities.spawn(HEALTH.and(FROZEN));
    assertThat(query.ids()).containsExactly(frozen);
    long plain = entities.spawn(HEALTH);

    Entities other = Worlds.simulation(Data::bind).module(Entities.class);
    long otherPlain = other.spawn(HEALTH);
    other.spawn(HEALTH.and(FROZEN));
    assertThat(query.ids()).containsExactlyInAnyOrder(frozen, plain);
    assertThat(visited(query).indexOf(plain))
        .isEqualTo(visited(other.query(HEALTH)).indexOf(otherPlain));
  }

  @Test
  void aLoopSkipsWhatHasStoppedMatchingWhenItsTurnComes() {
    long[] ids = entities.spawn(HEALTH.and(Probe.class), 4);
    world.update(1);
    Query query = entities.query(HEALTH);
    List<Long> given = new ArrayList<>();
    query.forEach(
        id -> {
          given.add(id);
          healths.remove(ids[1]);
        });
    assertThat(given).containsExactly(ids[0], ids[2], ids[3]);

    given.clear();
    query.forEach(
        Probe.class,
        probe -> {
          given.add(probe.owner().id());
          healths.remove(ids[2]);
          world.require(ids[3]).require(Probe.class).setEnabled(false);
        });
    query.forEach(Probe.class, probe -> given.add(probe.owner().id()));
    assertThat(given).containsExactly(ids[0], ids[0]);
  }

  @Test
  void anExceptionInALoopOverComponentsNamesTheObject() {
    Probe.named(world, "culprit");
    Update broken =
        step ->
            entities
                .query()
                .forEach(
                    Probe.class,
                    probe -> {
                      throw new IllegalStateException("broken");
                    });
    assertThatThrownBy(() -> Worlds.stepWith(world, Phase.PRE_ASYNC, broken))
        .hasMessageContaining("object \"culprit\"");
  }

  @Test
  void manyChangesInAChunkLoopKeepEveryValueWithItsObject() {
    long[] ids = entities.spawn(HEALTH, 60);
    DataManager<Position> positions = entities.manager(POSITION);
    List<Long> born = new ArrayList<>();
    entities
        .query(HEALTH)
        .forEachChunk(
            chunk -> {
              for (int i = 0; i < 60; i++) {
                chunk.write(POINTS)[chunk.start() + i] = i;
                switch (i % 5) {
                  case 0 -> positions.add(ids[i], new Position(i, -i));
                  case 1 -> entities.destroy(ids[i]);
                  case 2 -> healths.remove(ids[i]);
                  case 3 -> {
                    entities.add(ids[i], FROZEN);
                    entities.remove(ids[i], FROZEN);
                  }
                  default ->
                      born.add(
                          entities
                              .spawn(HEALTH, 1, rows -> rows.write(POINTS)[rows.start()] = -1)[0]);
                }
              }
              assertThat(entities.query(HEALTH).count()).isEqualTo(48);
            });

    for (int i = 0; i < 60; i++) {
      assertThat(healths.get(ids[i])).isEqualTo(i % 5 == 1 || i % 5 == 2 ? null : new Health(i));
      assertThat(positions.get(ids[i])).isEqualTo(i % 5 == 0 ? new Position(i, -i) : null);
    }
    assertThat(born).map(healths::get).containsOnly(new Health(-1));
    assertThat(chunked(entities.query(HEALTH)))
        .hasSize(48)
        .doesNotHaveDuplicates()
        .allMatch(healths::has);
  }

  @Test
  void aTypeRemovedAndAddedAgainInAChunkLoopStartsBlank() {
    long id = entities.spawn(FROZEN);
    healths.add(id, new Health(9));
    entities
        .query(FROZEN)
        .forEachChunk(
            chunk -> {
              entities.remove(entities.query(FROZEN), HEALTH);
              entities.add(entities.query(FROZEN), HEALTH);
            });
    assertThat(healths.get(id)).isEqualTo(new Health(0));
  }

  @Test
  void aChunkLoopSkipsTheRowsOfALaterTableThatItHasEnded() {
    long[] plain = entities.spawn(HEALTH, 3);
    long[] frozen = entities.spawn(HEALTH.and(FROZEN), 3);
    List<Long> given = new ArrayList<>();
    entities
        .query(HEALTH)
        .forEachChunk(
            chunk -> {
              IntStream.range(chunk.start(), chunk.end()).forEach(row -> given.add(chunk.id(row)));
              entities.destroy(new long[] {plain[1], frozen[1]});
            });
    assertThat(given).hasSize(5).contains(plain[0], plain[2], frozen[0], frozen[2]);
  }

  @Test
  void anInitializerIsGivenTheIdsOfItsRowsForAsLongAsItRuns() {
    entities.spawn(HEALTH, 2);
    List<Chunk> kept = new ArrayList<>();
    long[] seen = new long[3];
    long[] ids =
        entities.spawn(
            HEALTH,
            3,
            chunk -> {
              kept.add(chunk);
              Arrays.setAll(seen, i -> chunk.id(chunk.start() + i));
              assertThatThrownBy(() -> chunk.id(chunk.start() - 1))
                  .hasMessageContaining("not in this chunk");
            });
    assertThat(seen).isEqualTo(ids);
    assertThatThrownBy(() -> kept.get(0).read(POINTS))
        .hasMessageContaining("kept after its callback");
    assertThatThrownBy(() -> kept.get(0).id(2)).hasMessageContaining("not in this chunk");
  }

  @Test
  void aQueryDescribesItself() {
    assertThat(entities.query(HEALTH).without(FROZEN.and(Probe.class)))
        .hasToString("query(with Health, without Frozen and Probe)");
    assertThatThrownBy(
            () ->
                Worlds.stepWith(
                    world, Phase.PRE_ASYNC, entities.query().eachChunk((chunk, step) -> {})))
        .hasMessageContaining("query() has no chunks");
  }

  @Test
  void aBulkChangeTakesOnlyTheRowsThatATagAdmits() {
    Tag red = new Tag("red");
    long tagged = entities.spawn(HEALTH.and(red));
    entities.spawn(HEALTH);
    entities.add(entities.query(HEALTH).with(red), FROZEN);
    assertThat(entities.query(FROZEN).ids()).containsExactly(tagged);
  }
}
