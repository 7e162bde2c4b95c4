package dev.orrery.managers;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.orrery.world.GameObject;
import dev.orrery.world.World;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class QueryListenerTest {
  /** Fails if its calls do not alternate. */
  static class Members implements QueryListener {
    final Set<Long> ids = new HashSet<>();
    int calls;

    @Override
    public void onEnter(long id) {
      calls++;
      assertThat(ids.add(id)).isTrue();
    }

    @Override
    public void onLeave(long id) {
      calls++;
      assertThat(ids.remove(id)).isTrue();
    }
  }

  private final World world = Worlds.simulation(Data::bind);
  private final Entities entities = world.module(Entities.class);

  @ParameterizedTest
  @ValueSource(longs = {1, 2, 3})
  void afterEveryCallAListenerKnowsExactlyTheMatches(long seed) {
    Map<Query, Members> listeners = new LinkedHashMap<>();
    Stream.of(
            entities.query(),
            entities.query(Data.HEALTH).without(Data.FROZEN),
            entities.query().with(RandomChanges.RED).without(Probe.class),
            entities.query(Data.POSITION).with(Probe.class))
        .forEach(query -> listeners.put(query, new Members()));
    RandomChanges changes = new RandomChanges(world, seed);
    changes.next();
    listeners.forEach(Query::addListener);

    for (int turn = 0; turn < 2500; turn++) {
      changes.next();
      listeners.forEach(
          (query, members) ->
              assertThat(members.ids)
                  .as(query.toString())
                  .isEqualTo(Set.copyOf(Data.visited(query))));
    }
    world.close();

    assertThat(listeners.values()).allMatch(members -> members.ids.isEmpty() && members.calls > 20);
  }

  @Test
  void aDyingObjectCanStillBeRead() {
    List<Object> read = new ArrayList<>();
    entities
        .query(Data.HEALTH)
        .addListener(
            new QueryListener() {
              @Override
              public void onLeave(long id) {
                read.add(world.require(id).getData(Data.Health.class));
                read.add(world.require(id).get(Probe.class));
              }
            });
    Probe probe = Probe.named(world, "");
    probe.owner().setData(new Data.Health(7));

    probe.owner().destroy();

    assertThat(read).containsExactly(new Data.Health(7), probe);
  }

  @Test
  void aListenerMayChangeEachOfManyObjectsThatEnterAtOnce() {
    Members frozen = new Members();
    entities.query(Data.FROZEN).addListener(frozen);
    entities
        .query(Data.HEALTH)
        .addListener(
            new QueryListener() {
              @Override
              public void onEnter(long id) {
                entities.add(id, Data.FROZEN);
              }
            });

    entities.spawn(Data.HEALTH, 20_000);

    assertThat(frozen.ids).hasSize(20_000);
  }

  @Test
  void aRemovedListenerIsToldThatAllHaveLeftAndThenNothing() {
    Query healthy = entities.query(Data.HEALTH);
    Members members = new Members();
    healthy.addListener(members);
    entities.spawn(Data.HEALTH, 3);

    healthy.removeListener(members);
    entities.spawn(Data.HEALTH);

    assertThat(members.ids).isEmpty();
    assertThat(members.calls).isEqualTo(6);
  }

  @Test
  void misuseIsNamed() {
    Query thawed = entities.query(Data.HEALTH).without(Data.FROZEN);
    QueryListener restless =
        new QueryListener() {
          @Override
          public void onEnter(long id) {
            entities.add(id, Data.FROZEN);
          }

          @Override
          public void onLeave(long id) {
            entities.remove(id, Data.FROZEN);
          }
        };
    thawed.addListener(restless);

    assertThatThrownBy(() -> entities.spawn(Data.HEALTH)).hasMessageContaining("Endless listeners");
    assertThatThrownBy(() -> thawed.addListener(restless))
        .hasMessageContaining("would be called twice");
    assertThatThrownBy(() -> thawed.changed(Data.HEALTH).addListener(restless))
        .hasMessageContaining("cannot have a listener");
  }

  @Test
  void aListenerSeesNoStateFromTheMiddleOfOneCall() {
    Members untagged = new Members();
    Members lone = new Members();
    GameObject hidden = world.createObject("");
    hidden.setEnabled(false);
    entities.query().without(RandomChanges.RED).addListener(untagged);
    entities.query(Data.POSITION).without(Data.HEALTH).addListener(lone);

    long[] ids = entities.spawn(Data.HEALTH.and(Data.POSITION).and(RandomChanges.RED), 100);
    entities.remove(ids[0], Data.HEALTH.and(Data.POSITION));
    hidden.createChild("");

    assertThat(List.of(untagged.calls, lone.calls)).containsOnly(0);
  }
}
