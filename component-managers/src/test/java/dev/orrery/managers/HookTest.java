package dev.orrery.managers;

import static dev.orrery.managers.Data.FROZEN;
import static dev.orrery.managers.Data.HEALTH;
import static dev.orrery.managers.Data.POSITION;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import com.google.inject.Inject;
import dev.orrery.managers.Data.Health;
import dev.orrery.world.Phase;
import dev.orrery.world.World;
import dev.orrery.world.WorldBinder;
import dev.orrery.world.WorldModule;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.LongConsumer;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

class HookTest {
  /** Notes each call in the journal, and then runs the reaction that a test has left for it. */
  abstract static class Noting<T> implements Hook<T> {
    @Inject Journal journal;
    final Map<String, LongConsumer> once = new HashMap<>();

    private void hear(String call, long id) {
      journal.note(getClass().getSimpleName() + " " + call);
      Optional.ofNullable(once.remove(call)).ifPresent(reaction -> reaction.accept(id));
    }

    @Override
    public void onAdd(long id, T component) {
      hear("add", id);
    }

    @Override
    public void onChange(long id, T component) {
      hear("change", id);
    }

    @Override
    public void onRemove(long id, T component) {
      hear("remove", id);
    }
  }

  static final class First extends Noting<Health> {}

  static final class Second extends Noting<Health> {}

  static final class Ice extends Noting<Data.Frozen> {}

  static final class OnProbe extends Noting<Probe> {}

  static final class Hooks extends WorldModule {
    @Inject First first;
    @Inject Second second;
    @Inject OnProbe onProbe;
  }

  static final class Echo implements Hook<Health> {
    @Inject DataManager<Health> healths;

    @Override
    public void onChange(long id, Health health) {
      healths.set(id, health);
    }
  }

  private static final String[] PAIRED = {
    "First add", "Second add", "Second remove", "First remove"
  };

  private final World world =
      Worlds.simulation(
          components -> {
            Data.bind(components);
            components.hook(Health.class, Second.class);
            components.hook(Health.class, First.class);
            components.hook(Data.Frozen.class, Ice.class);
            components.hook(Probe.class, OnProbe.class);
          },
          binder -> WorldBinder.on(binder).module(Hooks.class));
  private final Hooks hooks = world.module(Hooks.class);
  private final Entities entities = world.module(Entities.class);
  private final DataManager<Health> healths = entities.manager(HEALTH);

  @Test
  void hooksFireAlikeHoweverDataComesAndGoes() {
    List<Runnable> lives =
        List.of(
            () -> entities.destroy(entities.spawn(HEALTH)),
            () -> entities.remove(entities.spawn(HEALTH, 1), HEALTH),
            () -> {
              entities.spawn(POSITION);
              entities.add(entities.query(POSITION), HEALTH);
              entities.remove(entities.query(HEALTH), HEALTH);
            },
            () -> {
              healths.add(world.createObject("").id(), new Health(1));
              world.clear();
            },
            () -> {
              entities.spawn(HEALTH);
              world.close();
            });
    for (Runnable life : lives) {
      life.run();
      assertThat(Worlds.heard(world)).containsExactly(PAIRED);
    }
  }

  @Test
  void aHookSeesTheValueAfterAnInitializerAndBeforeARemoval() {
    List<Health> seen = new ArrayList<>();
    Stream.of("add", "remove")
        .forEach(call -> hooks.first.once.put(call, id -> seen.add(healths.get(id))));
    entities.destroy(
        entities.spawn(HEALTH, 1, chunk -> chunk.write(Data.POINTS)[chunk.start()] = 5));
    assertThat(seen).containsExactly(new Health(5), new Health(5));
  }

  @Test
  void aSetFiresOnChangeAlsoFromAsyncAndAChunkWriteDoesNot() {
    long id = entities.spawn(HEALTH);
    Worlds.heard(world);
    entities.query(HEALTH).forEachChunk(chunk -> chunk.write(Data.POINTS));
    hooks.first.once.put("change", changed -> entities.add(changed, FROZEN));
    Worlds.stepWith(world, Phase.ASYNC, step -> healths.set(id, new Health(1)));
    assertThat(Worlds.heard(world)).containsExactly("First change", "Ice add", "Second change");
  }

  @Test
  void aClassHookEnclosesTheComponentsOwnCallbacks() {
    Probe probe = Probe.named(world, "a");
    probe.setEnabled(false);
    probe.markChanged();
    world.update(1);
    probe.markChanged();
    world.close();
    assertThat(Worlds.heard(world))
        .containsExactly(
            "OnProbe add", "a initialize", "OnProbe change", "a deinitialize", "OnProbe remove");
  }

  @Test
  void hooksPairWhenOnAddRemovesTheComponent() {
    hooks.first.once.put("add", healths::remove);
    hooks.onProbe.once.put("add", id -> world.require(id).require(Probe.class).destroy());
    entities.spawn(HEALTH.and(Probe.class));
    world.update(1);
    assertThat(Worlds.heard(world))
        .containsExactly("First add", "First remove", "OnProbe add", "OnProbe remove");
    assertThat(entities.query().anyOf(HEALTH.and(Probe.class)).count()).isZero();
  }

  @Test
  void hooksPairWhenOnRemoveStripsTheDyingObjectWhichNeverMatchesAgain() {
    long id = entities.spawn(HEALTH.and(FROZEN).and(POSITION));
    hooks.second.once.put(
        "remove",
        dying -> {
          entities.remove(dying, HEALTH.and(FROZEN));
          assertThat(entities.query(POSITION).count()).isZero();
          assertThat(Data.chunked(entities.query(POSITION))).isEmpty();
        });
    entities.destroy(id);
    assertThat(Worlds.heard(world))
        .hasSize(6)
        .containsSubsequence(PAIRED)
        .containsSubsequence("Ice add", "Ice remove");
    assertThat(entities.query(POSITION).count()).isZero();
  }

  @Test
  void everyHookPairsWhenOneOfThemAddsTheComponentBack() {
    long id = entities.spawn(HEALTH);
    hooks.second.once.put(
        "remove",
        same -> {
          healths.remove(same);
          healths.add(same, new Health(2));
        });
    healths.remove(id);
    assertThat(healths.get(id)).isEqualTo(new Health(2));
    world.close();
    List<String> heard = Worlds.heard(world);
    for (String hook : List.of("First", "Second")) {
      assertThat(heard.stream().filter(line -> line.startsWith(hook)).collect(Collectors.joining()))
          .matches("(%s add%<s remove)+".formatted(hook));
    }
  }

  @Test
  void aBatchIsFinishedThoughAHookThrows() {
    hooks.first.once.put(
        "add",
        id -> {
          throw new IllegalStateException("broken");
        });
    assertThatThrownBy(() -> entities.spawn(HEALTH, 2))
        .hasMessageContainingAll("First.onAdd", "object #");
    assertThat(Worlds.heard(world))
        .containsExactly("First add", "Second add", "First add", "Second add");
  }

  @Test
  void hooksThatSetEachOtherOffForEverGetAnError() {
    Entities echoing =
        Worlds.simulation(
                components -> {
                  Data.bind(components);
                  components.hook(Health.class, Echo.class);
                })
            .module(Entities.class);
    long id = echoing.spawn(HEALTH);
    assertThatThrownBy(() -> echoing.manager(HEALTH).set(id, new Health(1)))
        .hasMessageContaining("Endless hooks");
  }

  @Test
  void whatAHookThrowsComesOutOfTheCallThatSetItOff() {
    long id = entities.spawn(POSITION);
    Probe probe = Probe.named(world, "a");
    world.update(1);
    LongConsumer fail =
        unused -> {
          throw new IllegalStateException("broken");
        };
    Stream.of("add", "change", "remove").forEach(call -> hooks.first.once.put(call, fail));
    hooks.onProbe.once.put("change", fail);

    assertThatThrownBy(() -> healths.add(id, new Health(1))).hasMessageContaining("First.onAdd");
    assertThatThrownBy(() -> healths.set(id, new Health(2))).hasMessageContaining("First.onChange");
    assertThatThrownBy(() -> healths.remove(id)).hasMessageContaining("First.onRemove");
    assertThatThrownBy(probe::markChanged).hasMessageContainingAll("OnProbe.onChange", "\"a\"");
    assertThat(healths.has(id)).isFalse();
    hooks.first.once.put("add", fail);
    assertThatThrownBy(() -> entities.add(id, HEALTH)).hasMessageContaining("First.onAdd");
  }

  @Test
  void addingWhatAnObjectHasIsAChangeByValueAndNothingBySet() {
    long id = entities.spawn(HEALTH);
    Worlds.heard(world);
    entities.add(id, HEALTH);
    healths.add(id, new Health(1));
    assertThat(Worlds.heard(world)).containsExactly("First change", "Second change");
    assertThat(List.of(healths.remove(id), healths.remove(id))).containsExactly(true, false);
  }

  @Test
  void hooksAreCalledForEveryObjectOfADestroyedBatch() {
    long[] ids = entities.spawn(HEALTH, 2);
    Worlds.heard(world);
    entities.destroy(ids);
    assertThat(Worlds.heard(world))
        .containsExactly("Second remove", "First remove", "Second remove", "First remove");
  }

  @Test
  void manyHookCallsInARowAreNotEndless() {
    entities.spawn(FROZEN, 500);
    assertThat(Worlds.heard(world)).hasSize(500);
  }

  @Test
  void laterHooksGetNoChangeOfWhatAnEarlierOneRemoved() {
    long id = entities.spawn(HEALTH);
    Worlds.heard(world);
    hooks.first.once.put("change", healths::remove);
    healths.set(id, new Health(1));
    assertThat(Worlds.heard(world))
        .containsExactly("First change", "Second remove", "First remove");
  }
}
