package dev.orrery.managers;

import static dev.orrery.managers.Data.FROZEN;
import static dev.orrery.managers.Data.HEALTH;
import static dev.orrery.managers.Data.POINTS;
import static dev.orrery.managers.Data.POSITION;
import static dev.orrery.managers.Data.chunked;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.orrery.managers.Data.Health;
import dev.orrery.managers.Data.Position;
import dev.orrery.world.GameObject;
import dev.orrery.world.RunMode;
import dev.orrery.world.Tag;
import dev.orrery.world.World;
import java.lang.ref.WeakReference;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.function.Function;
import java.util.function.Supplier;
import java.util.stream.IntStream;
import java.util.stream.LongStream;
import java.util.stream.Stream;
import org.assertj.core.api.ThrowableAssert.ThrowingCallable;
import org.junit.jupiter.api.Test;

class DataComponentTest {
  record Everything(
      boolean z,
      byte b,
      short s,
      char c,
      int i,
      long l,
      float f,
      double d,
      RunMode mode,
      String text,
      Object reference) {}

  record Wide(float a, float b, float c, float d, float e, float f, float g) {}

  private static final DataType<Wide> WIDE = DataType.of(Wide.class);

  private static final DataType<Everything> EVERYTHING = DataType.of(Everything.class);

  private final World world =
      Worlds.simulation(
          components -> {
            Data.bind(components);
            components.data(Everything.class);
            components.data(Wide.class);
          });
  private final Entities entities = world.module(Entities.class);
  private final DataManager<Health> healths = entities.manager(HEALTH);

  private static Entities withPositionsApart() {
    return Worlds.simulation(
            components -> {
              Data.bind(components);
              components.group("ui", Position.class);
            })
        .module(Entities.class);
  }

  private static Everything holding(Object reference) {
    return new Everything(
        true, (byte) 1, (short) 2, 'c', 4, 5, 6, 7, RunMode.SIMULATION, "text", reference);
  }

  @Test
  void everyKindOfFieldSurvivesMovesAndLeavesNoTraceInItsRow() {
    DataManager<Everything> manager = entities.manager(EVERYTHING);
    long id = entities.spawn(HEALTH);
    manager.add(id, holding(this));
    entities.add(id, POSITION);
    world.require(id).setEnabled(false);
    assertThat(manager.get(id)).isEqualTo(holding(this));
    Everything blank =
        new Everything(false, (byte) 0, (short) 0, '\0', 0, 0, 0, 0, RunMode.EDITOR, "", null);
    assertThat(manager.get(entities.spawn(HEALTH.and(EVERYTHING)))).isEqualTo(blank);
  }

  @Test
  void aRemovedRowLetsGoOfItsReferences() {
    long id = entities.spawn(EVERYTHING);
    entities.manager(EVERYTHING).set(id, holding(new Object()));
    WeakReference<Object> held =
        new WeakReference<>(entities.manager(EVERYTHING).require(id).reference());
    entities.remove(id, EVERYTHING);
    Garbage.assertCollected(held);
  }

  @Test
  void addOverwritesAndSetNeverAdds() {
    long id = entities.spawn(POSITION);
    assertThat(healths.set(id, new Health(1))).isFalse();
    assertThat(healths.has(id)).isFalse();
    healths.add(id, new Health(2));
    healths.add(id, new Health(3));
    assertThat(healths.get(id)).isEqualTo(new Health(3));
    assertThat(healths.remove(id)).isTrue();
    assertThat(healths.remove(id)).isFalse();
  }

  @Test
  void aStaleIdNeverReachesTheObjectThatTookItsPlace() {
    long stale = entities.spawn(HEALTH);
    entities.destroy(stale);
    long heir = entities.spawn(HEALTH);
    assertThat(healths.get(stale)).isNull();
    assertThat(healths.set(stale, new Health(9))).isFalse();
    assertThat(entities.has(stale, HEALTH)).isFalse();
    entities.remove(stale, HEALTH);
    entities.destroy(stale);
    assertThatThrownBy(() -> healths.add(stale, new Health(9)))
        .hasMessageContaining("is destroyed");
    assertThatThrownBy(() -> healths.require(stale)).hasMessageContainingAll("Health", "has(id)");
    assertThatThrownBy(() -> entities.add(new long[] {heir, stale}, FROZEN))
        .hasMessageContaining("is destroyed");
    assertThat(healths.get(heir)).isEqualTo(new Health(0));
    assertThat(entities.has(heir, FROZEN)).isFalse();
  }

  @Test
  void aSetSpawnsAddsAndRemovesDataClassesAndTagsAlike() {
    ComponentSet all = HEALTH.and(Probe.class).and(new Tag("tag"));
    long[] ids = entities.spawn(all, 3);
    assertThat(LongStream.of(ids)).allMatch(id -> entities.has(id, all));
    entities.remove(ids, all);
    GameObject first = world.require(ids[0]);
    assertThat(first.components()).isEmpty();
    assertThat(first.tags()).isEmpty();
    assertThat(healths.has(first.id())).isFalse();
    entities.add(ids, all);
    entities.add(ids, all);
    assertThat(first.components()).hasSize(1);
  }

  @Test
  void aWholeQueryIsChangedWithItsValuesKept() {
    long[] ids =
        entities.spawn(
            HEALTH, 100, chunk -> Arrays.fill(chunk.write(POINTS), chunk.start(), chunk.end(), 7));
    long bystander = entities.spawn(POSITION);
    entities.add(entities.query(HEALTH), FROZEN.and(POSITION));
    assertThat(entities.query(FROZEN).ids()).containsExactlyInAnyOrder(ids);
    entities.remove(entities.query(FROZEN), POSITION);
    assertThat(LongStream.of(ids).mapToObj(healths::get)).containsOnly(new Health(7));
    entities.destroy(entities.query().without(POSITION));
    assertThat(entities.query().ids()).containsExactly(bystander);
  }

  @Test
  void aGroupsTablesAreNotSplitByAnotherGroup() {
    Entities grouped = withPositionsApart();
    long[] ids = grouped.spawn(HEALTH, 3);
    grouped.add(ids[0], POSITION);
    List<Integer> sizes = new ArrayList<>();
    grouped.query(HEALTH).forEachChunk(chunk -> sizes.add(chunk.end() - chunk.start()));
    assertThat(sizes).containsExactly(3);
    assertThat(Data.chunked(grouped.query(HEALTH))).containsExactly(ids[0], ids[1], ids[2]);
    assertThat(Data.chunked(grouped.query(HEALTH.and(POSITION)))).containsExactly(ids[0]);
    assertThat(grouped.manager(POSITION).group()).isEqualTo("ui");
  }

  @Test
  void misusedDataTypesAndSpawnsSayWhatIsWrong() {
    assertThatThrownBy(() -> HEALTH.column("points", float[].class))
        .hasMessageContaining("points as int[]");
    assertThatThrownBy(() -> ComponentSet.ofClass(Health.class))
        .hasMessageContaining("DataType.of(Health.class)");
    assertThatThrownBy(() -> entities.spawn(HEALTH, -1)).hasMessageContaining("0 or more");
    assertThatThrownBy(() -> entities.spawn(HEALTH.and(Updatable.class)))
        .hasMessageContaining("not a concrete component class");
    assertThat(world.objectCount()).isZero();
    assertThatThrownBy(() -> entities.spawn(HEALTH, 1, chunk -> entities.spawn(HEALTH)))
        .hasMessageContaining("inside the initializer");
  }

  @Test
  void aReusedRowStartsBlankHoweverItIsGained() {
    DataManager<Everything> manager = entities.manager(EVERYTHING);
    Everything blank = manager.require(entities.spawn(EVERYTHING));
    List<Supplier<Long>> gains =
        List.of(
            () -> entities.spawn(EVERYTHING),
            () -> entities.spawn(EVERYTHING, 1)[0],
            () -> {
              long id = world.createObject("").id();
              entities.add(id, EVERYTHING);
              return id;
            });
    for (int round = 0; round < 2; round++) {
      for (Supplier<Long> gain : gains) {
        long id = gain.get();
        assertThat(manager.get(id)).isEqualTo(blank);
        manager.set(id, holding(this));
        entities.destroy(id);
      }
    }
  }

  @Test
  void everyFloatOfAWideRecordIsKeptByMovesAndClearedForTheNextRow() {
    DataManager<Wide> manager = entities.manager(WIDE);
    long[] ids = entities.spawn(WIDE, 30);
    Function<Integer, Wide> values =
        i -> new Wide(i, i + 100, i + 200, i + 300, i + 400, i + 500, i + 600);
    IntStream.range(0, 30).forEach(i -> manager.set(ids[i], values.apply(i)));
    IntStream.range(0, 20).forEach(i -> entities.add(ids[i], POSITION));
    assertThat(IntStream.range(0, 30))
        .allMatch(i -> manager.require(ids[i]).equals(values.apply(i)));

    long added = world.createObject("").id();
    entities.add(added, WIDE);
    assertThat(Stream.of(added, entities.spawn(WIDE)).map(manager::get))
        .containsOnly(new Wide(0, 0, 0, 0, 0, 0, 0));
  }

  @Test
  void aTypeAddedToAWholeQueryStartsBlankInRowsThatWereUsedBefore() {
    entities.destroy(
        entities.spawn(
            HEALTH.and(FROZEN),
            3,
            chunk -> Arrays.fill(chunk.write(POINTS), chunk.start(), chunk.end(), 7)));
    long[] ids = entities.spawn(FROZEN, 3);
    entities.add(entities.query(FROZEN), HEALTH);
    entities.add(entities.query(FROZEN), HEALTH);
    assertThat(LongStream.of(ids).mapToObj(healths::get)).containsOnly(new Health(0));

    entities.remove(entities.query(FROZEN), HEALTH.and(FROZEN));
    assertThat(LongStream.of(ids)).allMatch(world::isAlive).noneMatch(healths::has);
    assertThat(entities.query(FROZEN).count()).isZero();
  }

  @Test
  void aBatchIsDestroyedInAnyOrderWithStaleAndRepeatedIdsSkipped() {
    long[] ids = entities.spawn(HEALTH, 10);
    IntStream.range(0, 10).forEach(i -> healths.set(ids[i], new Health(i)));
    Probe probe = world.require(ids[4]).add(Probe.class);
    long bare = entities.spawn(ComponentSet.EMPTY);
    entities.destroy(ids[1]);
    entities.destroy(new long[] {ids[7], ids[0], ids[1], bare, ids[4], ids[0], ids[8], ids[9]});

    assertThat(probe.isAlive()).isFalse();
    assertThat(world.objectCount()).isEqualTo(4);
    assertThat(LongStream.of(ids).filter(healths::has).mapToObj(id -> healths.require(id).points()))
        .containsExactly(2, 3, 5, 6);
    assertThat(entities.query(HEALTH).ids())
        .containsExactlyInAnyOrder(ids[2], ids[3], ids[5], ids[6]);
  }

  @Test
  void aBatchReusesFreePlacesUnderNewIds() {
    long[] old = entities.spawn(HEALTH, 5);
    entities.destroy(old);
    long[] some = entities.spawn(HEALTH, 3);
    long[] more = entities.spawn(HEALTH, 4);

    assertThat(LongStream.of(old)).noneMatch(world::isAlive);
    assertThat(LongStream.concat(LongStream.of(some), LongStream.of(more)))
        .doesNotHaveDuplicates()
        .allMatch(world::isAlive);
    assertThat(world.objectCount()).isEqualTo(7);
    assertThat(
            entities.spawn(
                HEALTH,
                0,
                chunk -> {
                  throw new AssertionError("There are no rows to fill");
                }))
        .isEmpty();
  }

  @Test
  void anObjectHasASetOnlyWithEveryMember() {
    Tag tag = new Tag("tag");
    long id = entities.spawn(HEALTH);
    assertThat(List.of(HEALTH.and(FROZEN), HEALTH.and(tag), HEALTH.and(Probe.class)))
        .noneMatch(set -> entities.has(id, set));
    entities.add(id, ComponentSet.ofClass(Probe.class));
    assertThat(entities.has(id, HEALTH.and(Probe.Always.class))).isFalse();
    assertThat(entities.has(id, ComponentSet.EMPTY)).isTrue();
    entities.destroy(id);
    assertThat(entities.has(id, ComponentSet.EMPTY)).isFalse();
  }

  @Test
  void setsWithTheSameMembersAreEqualInAnyOrder() {
    Tag tag = new Tag("tag");
    ComponentSet set = HEALTH.and(Probe.class).and(tag);
    assertThat(set)
        .isEqualTo(ComponentSet.ofTag(tag).and(set))
        .hasSameHashCodeAs(ComponentSet.ofTag(tag).and(set))
        .isNotEqualTo(HEALTH.and(tag))
        .isNotEqualTo(FROZEN.and(Probe.class).and(tag))
        .hasToString("Health and Probe and #tag");
    assertThat(POINTS).hasToString("Health.points");
  }

  @Test
  void aSetThatCannotBeAddedChangesNothing() {
    long id = entities.spawn(HEALTH);
    ComponentSet unbound = FROZEN.and(MessageTest.Troll.class);
    List<ThrowingCallable> changes =
        List.of(
            () -> entities.add(id, unbound),
            () -> entities.spawn(unbound, 2),
            () -> entities.query(unbound).count());
    changes.forEach(
        change ->
            assertThatThrownBy(change)
                .hasMessageContainingAll("noUpdate(Troll.class)", "@ManagedComponent"));
    assertThat(entities.has(id, FROZEN)).isFalse();
    assertThat(world.objectCount()).isOne();

    entities.destroy(id);
    assertThatThrownBy(() -> entities.add(id, FROZEN)).hasMessageContaining("is destroyed");
  }

  @Test
  void nullIsNoValue() {
    long id = entities.spawn(POSITION);
    assertThatThrownBy(() -> healths.add(id, null)).hasMessageContaining("use remove()");
    assertThatThrownBy(() -> healths.set(id, null)).hasMessageContaining("use remove()");
    assertThat(healths.has(id)).isFalse();
  }

  @Test
  void dataAddedToAnInactiveObjectIsKeptOutOfQueriesUntilItWakes() {
    GameObject sleeper = world.createObject("sleeper");
    sleeper.setEnabled(false);
    healths.add(sleeper.id(), new Health(3));
    assertThat(entities.query(HEALTH).count()).isZero();
    assertThat(healths.set(sleeper.id(), new Health(4))).isTrue();
    sleeper.setEnabled(true);
    assertThat(chunked(entities.query(HEALTH))).containsExactly(sleeper.id());
    assertThat(healths.get(sleeper.id())).isEqualTo(new Health(4));
  }

  @Test
  void anObjectInTwoGroupsLeavesBothAndItsInitializerGetsTheFirst() {
    Entities grouped = withPositionsApart();
    long one = grouped.spawn(POSITION.and(HEALTH));
    long[] two =
        grouped.spawn(HEALTH.and(POSITION), 2, chunk -> chunk.write(POINTS)[chunk.start()] = 5);
    assertThat(grouped.manager(HEALTH).get(two[0])).isEqualTo(new Health(5));
    assertThat(grouped.query(POSITION.and(HEALTH)).count()).isEqualTo(3);

    grouped.destroy(one);
    grouped.destroy(two);
    assertThat(List.of(grouped.query(POSITION).count(), grouped.query(HEALTH).count()))
        .containsOnly(0);
  }

  @Test
  void dataManagersAreListedByTheNamesOfTheirRecords() {
    assertThat(entities.dataManagers())
        .extracting(manager -> manager.type().recordClass().getSimpleName())
        .containsExactly("Frozen", "Health", "Position", "Everything", "Wide");
  }

  @Test
  void aValueAddedInAChunkLoopIsLetGoOnceItIsRemoved() {
    long id = entities.spawn(HEALTH);
    DataManager<Everything> manager = entities.manager(EVERYTHING);
    entities.query(HEALTH).forEachChunk(chunk -> manager.add(id, holding(new Object())));
    WeakReference<Object> held = new WeakReference<>(manager.require(id).reference());
    manager.remove(id);
    Garbage.assertCollected(held);
  }
}
