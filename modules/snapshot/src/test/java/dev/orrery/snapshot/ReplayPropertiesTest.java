package dev.orrery.snapshot;

import static dev.orrery.snapshot.Games.checksum;
import static dev.orrery.snapshot.Games.load;
import static dev.orrery.snapshot.Games.play;
import static dev.orrery.snapshot.Games.save;
import static org.assertj.core.api.Assertions.assertThat;

import dev.orrery.managers.StoragePolicy;
import dev.orrery.snapshot.arena.Arena;
import dev.orrery.snapshot.arena.Ledger;
import dev.orrery.world.RunMode;
import dev.orrery.world.World;
import dev.orrery.world.WorldFactory;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.PropertyDefaults;
import net.jqwik.api.ShrinkingMode;
import net.jqwik.api.constraints.IntRange;

@PropertyDefaults(tries = 25, shrinking = ShrinkingMode.OFF)
class ReplayPropertiesTest {
  private static final Map<StoragePolicy, WorldFactory> SERIAL = factories(1);
  private static final Map<StoragePolicy, WorldFactory> PARALLEL = factories(3);

  private static Map<StoragePolicy, WorldFactory> factories(int threads) {
    return Stream.of(StoragePolicy.values())
        .collect(
            Collectors.toUnmodifiableMap(
                policy -> policy, policy -> Arena.worlds(policy, threads)));
  }

  private static World world(
      Map<StoragePolicy, WorldFactory> factories, StoragePolicy policy, long seed) {
    return factories.get(policy).builder(RunMode.SIMULATION).seed(seed).create();
  }

  @Property(seed = "1")
  void replayAfterAnotherFutureGivesTheSameChecksumAtEveryStep(
      @ForAll long seed,
      @ForAll StoragePolicy policy,
      @ForAll @IntRange(max = 30) int before,
      @ForAll @IntRange(max = 20) int detour) {
    try (World plain = world(SERIAL, policy, seed);
        World rolled = world(PARALLEL, policy, seed)) {
      play(plain, seed, before);
      play(rolled, seed, before);
      Snapshots snapshots = rolled.module(Snapshots.class);
      Snapshot snapshot = snapshots.capture();
      play(rolled, seed + 1, detour);

      snapshots.restore(snapshot);

      assertStayAlike(plain, rolled, seed);
    }
  }

  @Property(seed = "2")
  void snapshotsOfAnyTimelineCanBeRestoredInAnyOrder(
      @ForAll long seed, @ForAll StoragePolicy policy) {
    record Moment(Snapshot snapshot, long checksum, long inputs, List<Long> future) {}
    Random random = new Random(seed);
    World world = world(SERIAL, policy, seed);
    Ledger ledger = world.resource(Ledger.class);
    Snapshots snapshots = world.module(Snapshots.class);
    List<Moment> moments = new ArrayList<>();
    for (int round = 0; round < 16; round++) {
      if (moments.isEmpty() || random.nextInt(3) > 0) {
        Snapshot snapshot =
            moments.size() < 5 ? snapshots.capture() : moments.remove(random.nextInt(5)).snapshot();
        snapshots.capture(snapshot);
        moments.add(new Moment(snapshot, checksum(world), round, play(world, round, 4)));
      } else {
        Moment moment = moments.get(random.nextInt(moments.size()));
        snapshots.restore(moment.snapshot());
        ledger.check(world);
        assertThat(checksum(world)).isEqualTo(moment.checksum());
        int steps = random.nextInt(5);
        assertThat(play(world, moment.inputs(), steps))
            .isEqualTo(moment.future().subList(0, steps));
      }
    }
    world.close();
    assertThat(ledger.isEmpty()).isTrue();
  }

  @Property(seed = "3", tries = 50)
  void savedGameOrBinarySnapshotResumesExactlyInAWorldWithAnotherPast(
      @ForAll long seed,
      @ForAll StoragePolicy policy,
      @ForAll @IntRange(max = 30) int before,
      @ForAll @IntRange(max = 10) int past,
      @ForAll boolean asBytes) {
    try (World original = world(SERIAL, policy, seed);
        World resumed = world(PARALLEL, policy, ~seed)) {
      play(original, seed, before);
      play(resumed, seed + 1, past);

      if (asBytes) {
        resumed
            .module(Snapshots.class)
            .restore(original.module(Snapshots.class).capture().toBytes());
      } else {
        assertThat(load(resumed, save(original))).isEmpty();
      }

      assertStayAlike(original, resumed, seed);
    }
  }

  @Property(seed = "4", tries = 8)
  void loadingAndSavingGivesTheSameBytes(@ForAll long seed, @ForAll StoragePolicy policy) {
    try (World original = world(SERIAL, policy, seed);
        World resumed = world(SERIAL, policy, 0)) {
      play(original, seed, 20);
      String text = save(original);

      load(resumed, text);

      assertThat(withoutChangeClock(save(resumed))).isEqualTo(withoutChangeClock(text));
    }
  }

  @Property(seed = "5", tries = 8)
  void lookingAtAWorldNeverChangesIt(@ForAll long seed, @ForAll StoragePolicy policy) {
    try (World alone = world(SERIAL, policy, seed);
        World watched = world(SERIAL, policy, seed)) {
      for (int step = 0; step < 15; step++) {
        Arena.step(alone, seed);
        Arena.step(watched, seed);
        watched.present(0.01f, 0.5f);
        watched.roots().forEach(object -> object.transform().globalX());
        watched.module(Snapshots.class).capture();
        save(watched);
        assertThat(checksum(watched)).isEqualTo(checksum(alone));
      }
    }
  }

  @Property(seed = "6", tries = 8)
  void otherInputsShowInTheChecksumAndAsADifference(
      @ForAll long seed, @ForAll StoragePolicy policy) {
    try (World left = world(SERIAL, policy, seed);
        World right = world(SERIAL, policy, seed)) {
      assertThat(play(left, 1, 3)).doesNotContainAnyElementsOf(play(right, 2, 3));
      assertThat(left.module(Snapshots.class).firstDifference(right)).isNotNull();
    }
  }

  private static void assertStayAlike(World expected, World actual, long inputs) {
    for (int step = 0; step < 12; step++) {
      actual.resource(Ledger.class).check(actual);
      if (step == 0 || checksum(actual) != checksum(expected)) {
        assertThat(actual.module(Snapshots.class).firstDifference(expected))
            .as("after %d steps", step)
            .isNull();
        assertThat(checksum(actual)).isEqualTo(checksum(expected));
      }
      Arena.step(expected, inputs);
      Arena.step(actual, inputs);
    }
  }

  private static String withoutChangeClock(String text) {
    return text.replaceFirst("(\"changes\": \\{\\s*\"tick\": )\\d+", "$1");
  }
}
