package dev.orrery.managers;

import static dev.orrery.managers.Data.FROZEN;
import static dev.orrery.managers.Data.HEALTH;
import static dev.orrery.managers.Data.POINTS;
import static dev.orrery.managers.Data.POSITION;
import static dev.orrery.managers.Data.X;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.orrery.managers.Data.Health;
import dev.orrery.world.Phase;
import dev.orrery.world.Tag;
import dev.orrery.world.Update;
import dev.orrery.world.World;
import java.util.ArrayList;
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
        .hasMessageContaining("no change ticks");
    assertThatThrownBy(() -> Worlds.simulation(Data::bind).module(Entities.class).destroy(query))
        .hasMessageContaining("of another world");
    assertThatThrownBy(
            () ->
                Worlds.stepWith(
                    world, Phase.PRE_ASYNC, step -> query.eachObject((id, same) -> {}).run(step)))
        .hasMessageContaining("called by hand");
    Query changed = query.changed(HEALTH);
    assertThatThrownBy(() -> Worlds.stepWith(world, Phase.ASYNC, step -> Data.visited(changed)))
        .hasMessageContaining("has one cursor");
  }
}
