package dev.orrery.managers;

import static dev.orrery.managers.Data.FROZEN;
import static dev.orrery.managers.Data.HEALTH;
import static dev.orrery.managers.Data.POINTS;
import static dev.orrery.managers.Data.POSITION;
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
import java.util.stream.LongStream;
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

  private static final DataType<Everything> EVERYTHING = DataType.of(Everything.class);

  private final World world =
      Worlds.simulation(
          components -> {
            Data.bind(components);
            components.data(Everything.class);
          });
  private final Entities entities = world.module(Entities.class);
  private final DataManager<Health> healths = entities.manager(HEALTH);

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
    Entities grouped =
        Worlds.simulation(
                components -> {
                  Data.bind(components);
                  components.group("ui", Position.class);
                })
            .module(Entities.class);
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
  void misusedTokensAndSpawnsSayWhatIsWrong() {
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
}
