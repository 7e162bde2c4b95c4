package dev.orrery.managers;

import static dev.orrery.managers.Data.FROZEN;
import static dev.orrery.managers.Data.HEALTH;
import static dev.orrery.managers.Data.POINTS;
import static dev.orrery.managers.Data.POSITION;
import static dev.orrery.managers.Data.visited;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.orrery.managers.Data.Health;
import dev.orrery.world.World;
import org.junit.jupiter.api.Test;

class ChangeTickTest {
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
}
