package dev.orrery.managers;

import static dev.orrery.managers.Data.FROZEN;
import static dev.orrery.managers.Data.HEALTH;
import static dev.orrery.managers.Data.POINTS;
import static dev.orrery.managers.Data.POSITION;
import static dev.orrery.managers.Data.visited;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import com.google.inject.Inject;
import dev.orrery.managers.Data.Frozen;
import dev.orrery.managers.Data.Health;
import dev.orrery.managers.Data.Position;
import dev.orrery.world.GameObject;
import dev.orrery.world.Phase;
import dev.orrery.world.World;
import dev.orrery.world.WorldBinder;
import dev.orrery.world.WorldModule;
import java.util.List;
import java.util.function.BiConsumer;
import java.util.function.LongConsumer;
import org.junit.jupiter.api.Test;

class ChangeTickTest {
  static final class Mourner extends WorldModule {
    final Query removed;

    @Inject
    Mourner(Entities entities) {
      removed = entities.query().removed(HEALTH);
    }
  }

  private static final ComponentSet PROBE = ComponentSet.ofClass(Probe.class);

  private final World world =
      Worlds.simulation(
          components -> {
            components.data(Health.class);
            components.data(Data.Position.class);
            components.data(Data.Frozen.class);
            components.noUpdate(Probe.class).storage(StoragePolicy.COMPACT);
            components.trackChanges(Health.class);
            components.trackChanges(Probe.class);
          });
  private final Entities entities = world.module(Entities.class);
  private final long[] ids = entities.spawn(HEALTH.and(POSITION), 3);

  private static Query upToDate(Query query) {
    query.forEach(id -> {});
    return query;
  }

  private void hurt(long id) {
    entities.manager(HEALTH).set(id, new Health(-1));
  }

  @Test
  void aNewReaderSeesEverythingAndThenHasACursorOfItsOwn() {
    Query eager = entities.query().changed(HEALTH);
    Query slow = upToDate(entities.query().changed(HEALTH));
    assertThat(visited(eager)).hasSize(3);
    hurt(ids[0]);
    assertThat(eager.count()).isOne();
    assertThat(visited(eager)).containsExactly(ids[0]);
    hurt(ids[2]);
    assertThat(visited(eager)).containsExactly(ids[2]);
    assertThat(visited(slow)).containsExactly(ids[0], ids[2]);
    assertThat(visited(slow)).isEmpty();
  }

  @Test
  void writingStampsAChunkAndReadingDoesNot() {
    entities.add(ids[0], FROZEN);
    Query changed = upToDate(entities.query().changed(HEALTH));
    entities.query(HEALTH).forEachChunk(chunk -> chunk.read(POINTS));
    assertThat(visited(changed)).isEmpty();
    entities.query(HEALTH).without(FROZEN).forEachChunk(chunk -> chunk.write(POINTS));
    assertThat(Data.chunked(changed)).containsExactlyInAnyOrder(ids[1], ids[2]);
  }

  @Test
  void aTypeWithoutTicksByRowReportsTheTableThatAChangedRowIsIn() {
    Query changed = upToDate(entities.query().changed(POSITION));
    entities.manager(POSITION).set(ids[1], new Data.Position(1, 1));
    entities.add(ids[1], FROZEN);
    assertThat(visited(changed)).hasSize(3);
    assertThat(visited(changed)).isEmpty();
  }

  @Test
  void additionsAndRemovalsAreReportedApartFromChanges() {
    Query added = upToDate(entities.query().added(HEALTH));
    Query removed = upToDate(entities.query().removed(HEALTH));
    hurt(ids[0]);
    entities.remove(ids[1], HEALTH);
    entities.destroy(ids[2]);
    long fresh = entities.spawn(HEALTH);
    assertThat(visited(added)).containsExactly(fresh);
    assertThat(visited(removed)).containsExactly(ids[1]);
    assertThat(visited(removed)).isEmpty();
  }

  @Test
  void aChangeToAnInactiveObjectIsReportedWhenItWakes() {
    world.require(ids[0]).setEnabled(false);
    Query changed = entities.query().changed(HEALTH);
    hurt(ids[0]);
    upToDate(changed);
    world.require(ids[0]).setEnabled(true);
    assertThat(visited(changed)).containsExactly(ids[0]);
  }

  @Test
  void aClassComponentsMarkFollowsItToAnotherSlot() {
    entities.add(ids, PROBE);
    world.update(1);
    Query changed = upToDate(entities.query().changed(PROBE));
    Query removed = upToDate(entities.query().removed(PROBE));
    world.require(ids[2]).require(Probe.class).markChanged();
    entities.remove(ids[0], PROBE);
    world.update(1);
    assertThat(visited(changed)).containsExactly(ids[2]);
    assertThat(visited(removed)).containsExactly(ids[0]);
  }

  @Test
  void aLoopThatThrewIsGivenItsChangesAgain() {
    Query changed = upToDate(entities.query().changed(HEALTH));
    hurt(ids[1]);
    assertThatThrownBy(
            () ->
                changed.forEach(
                    id -> {
                      throw new IllegalStateException("broken");
                    }))
        .hasMessage("broken");
    assertThat(visited(changed)).containsExactly(ids[1]);
  }

  @Test
  void aReaderInsideAChunkLoopDoesNotMissWhatTheLoopWritesAfterIt() {
    Query changed = upToDate(entities.query().changed(HEALTH));
    entities
        .query(HEALTH)
        .forEachChunk(
            chunk -> {
              int[] points = chunk.write(POINTS);
              upToDate(changed);
              points[chunk.start()]++;
            });
    assertThat(visited(changed)).contains(ids[0]);
  }

  @Test
  void anInnerChunkLoopDoesNotUseUpARowThatItCannotSeeYet() {
    Query added = upToDate(entities.query().added(HEALTH));
    entities
        .query(POSITION)
        .forEachChunk(
            chunk -> {
              entities.spawn(HEALTH);
              added.forEachChunk(inner -> {});
            });
    assertThat(Data.chunked(added)).hasSize(1);
  }

  @Test
  void everyKindOfLoopUsesItsChangesUpUnlessItThrew() {
    entities.add(ids, PROBE);
    world.update(1);
    List<BiConsumer<Query, Runnable>> loops =
        List.of(
            (query, body) -> query.forEach(Probe.class, probe -> body.run()),
            (query, body) -> query.forEachChunk(chunk -> body.run()),
            (query, body) ->
                Worlds.stepWith(world, Phase.PRE_ASYNC, query.eachObject((id, step) -> body.run())),
            (query, body) ->
                Worlds.stepWith(world, Phase.ASYNC, query.eachChunk((chunk, step) -> body.run())));
    Query changed = upToDate(entities.query().changed(HEALTH));
    for (BiConsumer<Query, Runnable> loop : loops) {
      hurt(ids[1]);
      assertThatThrownBy(
              () ->
                  loop.accept(
                      changed,
                      () -> {
                        throw new IllegalStateException("broken");
                      }))
          .hasMessageContaining("broken");
      assertThat(changed.ids()).containsExactly(ids[1]);
      loop.accept(changed, () -> {});
      assertThat(changed.ids()).isEmpty();
    }
  }

  @Test
  void aBulkChangeUsesTheChangesOfItsQueryUp() {
    Query changed = upToDate(entities.query().changed(HEALTH));
    hurt(ids[1]);
    assertThat(changed.matches(ids[1])).isTrue();
    entities.add(changed, FROZEN);

    assertThat(entities.query(FROZEN).ids()).containsExactly(ids[1]);
    assertThat(changed.matches(ids[1])).isFalse();
  }

  @Test
  void everyWayOfGainingATypeCountsAsAnAdditionAndAChange() {
    for (DataType<?> type : List.of(HEALTH, POSITION)) {
      Query added = upToDate(entities.query().added(type));
      Query changed = upToDate(entities.query().changed(type));
      List<LongConsumer> gains =
          List.of(
              id -> entities.add(id, type),
              id -> entities.add(entities.query(FROZEN), type),
              id -> entities.query(FROZEN).forEachChunk(chunk -> entities.add(id, type)));
      for (LongConsumer gain : gains) {
        long id = entities.spawn(FROZEN);
        gain.accept(id);
        assertThat(visited(added)).containsExactly(id).isEqualTo(visited(changed));
        entities.destroy(id);
      }
      long[] batch = entities.spawn(type, 2);
      assertThat(added.ids()).isEqualTo(batch).isEqualTo(changed.ids());
    }
  }

  @Test
  void overwritingByAddIsAChangeAndNoAddition() {
    Query added = upToDate(entities.query().added(HEALTH));
    Query changed = upToDate(entities.query().changed(HEALTH));
    entities.manager(HEALTH).add(ids[1], new Health(5));
    assertThat(added.ids()).isEmpty();
    assertThat(changed.ids()).containsExactly(ids[1]);
  }

  @Test
  void aChangeFollowsItsRowWhenAWholeTableMoves() {
    Query byRow = upToDate(entities.query().changed(HEALTH));
    Query byTable = upToDate(entities.query().changed(POSITION));
    hurt(ids[1]);
    entities.manager(POSITION).set(ids[1], new Position(1, 1));
    entities.add(entities.query(HEALTH), FROZEN);

    assertThat(byRow.ids()).containsExactly(ids[1]);
    assertThat(byTable.ids()).contains(ids[1]);
  }

  @Test
  void aQueryForChangesOfSeveralTypesReportsAnyOfThem() {
    long frozen = entities.spawn(FROZEN);
    long probed = entities.spawn(PROBE);
    world.update(1);
    Query data = upToDate(entities.query().changed(HEALTH.and(FROZEN)));
    Query mixed = upToDate(entities.query().changed(HEALTH.and(PROBE)));
    hurt(ids[0]);
    entities.manager(FROZEN).set(frozen, new Frozen());
    world.require(probed).require(Probe.class).markChanged();

    assertThat(data.ids()).containsExactlyInAnyOrder(ids[0], frozen);
    assertThat(mixed.ids()).containsExactlyInAnyOrder(ids[0], probed);
  }

  @Test
  void aRemovalFromAWholeQueryIsReportedForEachObject() {
    Query removed = upToDate(entities.query(POSITION).removed(HEALTH));
    entities.remove(entities.query(HEALTH), HEALTH);
    entities.spawn(POSITION, 40);
    assertThat(removed.ids()).containsExactlyInAnyOrder(ids);
  }

  @Test
  void aRemovalIsNotPassedOnToTheObjectThatTakesItsOwnersPlace() {
    Query removed = entities.query().removed(HEALTH);
    entities.remove(ids, HEALTH);
    entities.destroy(ids[0]);
    entities.destroy(new long[] {ids[1]});
    entities.spawn(POSITION, 2);
    assertThat(removed.ids()).containsExactly(ids[2]);
  }

  @Test
  void aRemovalFromAnInactiveObjectIsReportedWhenItWakes() {
    Query removed = entities.query().removed(HEALTH);
    List<GameObject> sleepers = List.of(world.require(ids[0]), world.require(ids[1]));
    sleepers.forEach(each -> each.setEnabled(false));
    entities.remove(ids[0], HEALTH);
    upToDate(removed);
    sleepers.forEach(each -> each.setEnabled(true));
    assertThat(removed.ids()).containsExactly(ids[0]);
  }

  @Test
  void aClassComponentCountsAsAddedAndChangedWhenItIsActivated() {
    Query added = upToDate(entities.query().added(PROBE));
    Query changed = upToDate(entities.query().changed(PROBE));
    entities.add(ids[0], PROBE);
    world.update(1);
    assertThat(visited(added)).containsExactly(ids[0]).isEqualTo(visited(changed));

    world.require(ids[0]).require(Probe.class).markChanged();
    entities.add(ids[1], PROBE);
    world.update(1);
    assertThat(added.ids()).containsExactly(ids[1]);
    assertThat(changed.ids()).containsExactly(ids[0], ids[1]);
  }

  @Test
  void aQueryMadeInAConstructorMissesNoEarlyRemoval() {
    World early =
        Worlds.simulation(Data::bind, binder -> WorldBinder.on(binder).module(Mourner.class));
    Entities its = early.module(Entities.class);
    long id = its.spawn(HEALTH);
    its.remove(id, HEALTH);
    assertThat(early.module(Mourner.class).removed.ids()).containsExactly(id);
  }
}
