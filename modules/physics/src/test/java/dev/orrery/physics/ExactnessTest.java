package dev.orrery.physics;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dev.orrery.physics.RandomLevel.Witness;
import dev.orrery.snapshot.SavedGames;
import dev.orrery.snapshot.Snapshot;
import dev.orrery.snapshot.Snapshots;
import dev.orrery.world.GameObject;
import dev.orrery.world.World;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.SplittableRandom;
import java.util.stream.LongStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/**
 * Properties of random levels under random edits. {@code -Dphysics.seeds=500} tries more of them.
 */
class ExactnessTest {
  private static final int STEPS = 300;

  static LongStream seeds() {
    return LongStream.rangeClosed(1, Integer.getInteger("physics.seeds", 4));
  }

  /** This JDK, and those of release 17 or later that are installed beside it. */
  static List<Path> jdks() throws IOException {
    Path own = Path.of(System.getProperty("java.home")).toRealPath();
    List<Path> jdks = new ArrayList<>(List.of(own));
    try (Stream<Path> beside = Files.list(own.getParent())) {
      for (Path home :
          beside.filter(each -> Files.isRegularFile(each.resolve("release"))).toList()) {
        boolean recent =
            Files.readString(home.resolve("release"))
                .matches("(?s).*JAVA_VERSION=\"(1[7-9]|[2-9]\\d).*");
        if (recent && !jdks.contains(home.toRealPath())) {
          jdks.add(home.toRealPath());
        }
      }
    }
    return jdks;
  }

  @ParameterizedTest
  @MethodSource("seeds")
  void everyRestoreRepeatsTheFirstRunBitForBit(long seed) {
    RandomLevel level = new RandomLevel(seed);
    try (World world = level.build(RandomLevel.newWorld())) {
      Snapshots snapshots = world.module(Snapshots.class);
      List<Snapshot> captures = new ArrayList<>();
      List<Long> checksums = new ArrayList<>();
      for (int step = 0; step < STEPS; step++) {
        level.edit(world, 0, () -> {});
        captures.add(snapshots.capture());
        checksums.add(snapshots.checksum());
        level.edit(world, 1, () -> {});
        level.step(world);
      }
      SplittableRandom random = new SplittableRandom(seed);
      for (int restores = 0; restores < 20; restores++) {
        int from = restores == 0 ? 0 : random.nextInt(STEPS);
        snapshots.restore(captures.get(from));
        for (int step = from; step < Math.min(STEPS, from + 30); step++) {
          assertThat(snapshots.checksum())
              .as("step %d, restored to %d", step, from)
              .isEqualTo(checksums.get(step));
          level.edit(world, 1, () -> {});
          level.step(world);
          level.edit(world, 0, () -> {});
        }
      }
    }
  }

  @ParameterizedTest
  @MethodSource("seeds")
  void queriesAndCapturesChangeNothing(long seed) {
    RandomLevel level = new RandomLevel(seed);
    try (World alone = level.build(RandomLevel.newWorld());
        World watched = level.build(RandomLevel.newWorld())) {
      level.play(alone, STEPS);
      Runnable look =
          () -> {
            watched.module(Physics.class).raycast(0, 20, 0.1f, -1, 50);
            watched.module(Snapshots.class).checksum();
          };
      for (int step = 0; step < STEPS; step++) {
        level.edit(watched, 0, look);
        level.edit(watched, 1, look);
        level.step(watched);
      }
      assertThat(watched.module(Snapshots.class).firstDifference(alone)).isNull();
    }
  }

  @ParameterizedTest
  @MethodSource("seeds")
  void aSavedGameGoesOnAlikeInANewWorld(long seed, @TempDir Path folder) {
    RandomLevel level = new RandomLevel(seed);
    Path file = folder.resolve("game.json");
    try (World world = level.build(RandomLevel.newWorld())) {
      for (int saves = 0; saves < 6; saves++) {
        level.edit(world, 0, () -> {});
        world.module(SavedGames.class).save(file);
        try (World resumed = RandomLevel.newWorld()) {
          resumed.module(SavedGames.class).load(file);
          level.play(world, 47);
          level.play(resumed, 47);
          assertThat(resumed.module(Snapshots.class).firstDifference(world)).isNull();
        }
      }
    }
  }

  @ParameterizedTest
  @MethodSource("seeds")
  void everyBeginningHasItsEndForEveryReceiver(long seed) {
    RandomLevel level = new RandomLevel(seed);
    try (World world = level.build(RandomLevel.newWorld())) {
      level.play(world, STEPS);
      List<GameObject> objects = RandomLevel.everything(world);
      List<Witness> witnesses =
          objects.stream().flatMap(object -> object.components(Witness.class).stream()).toList();
      assertThat(witnesses).anyMatch(witness -> witness.open > 0);
      for (GameObject object : objects) {
        object.components(PhysicsShape.class).forEach(shape -> shape.destroy());
        object.setEnabled(true);
      }
      level.step(world);
      assertThat(witnesses).allMatch(witness -> witness.open == 0);
    }
  }

  @ParameterizedTest
  @MethodSource("jdks")
  void anotherProcessComesToTheSameResults(Path jdk, @TempDir Path folder)
      throws IOException, InterruptedException {
    List<String> expected = new ArrayList<>();
    for (long seed : seeds().toArray()) {
      RandomLevel level = new RandomLevel(seed);
      try (World world = level.build(RandomLevel.newWorld())) {
        level.play(world, STEPS / 2);
        world.module(SavedGames.class).save(folder.resolve(seed + ".json"));
        level.play(world, STEPS / 2);
        expected.add(seed + " " + world.module(Snapshots.class).checksum());
      }
    }
    Process process =
        new ProcessBuilder(
                jdk.resolve("bin/java").toString(),
                "-Dphysics.seeds=" + expected.size(),
                "-cp",
                System.getProperty("java.class.path"),
                ExactnessTest.class.getName(),
                folder.toString())
            .redirectErrorStream(true)
            .start();
    String output = new String(process.getInputStream().readAllBytes(), UTF_8);
    assertThat(process.waitFor()).as(output).isZero();
    assertThat(output.lines()).containsSubsequence(expected);
  }

  /** The other process: plays the second half of each level from its saved game. */
  public static void main(String[] args) {
    for (long seed : seeds().toArray()) {
      try (World world = RandomLevel.newWorld()) {
        world.module(SavedGames.class).load(Path.of(args[0], seed + ".json"));
        new RandomLevel(seed).play(world, STEPS / 2);
        System.out.println(seed + " " + world.module(Snapshots.class).checksum());
      }
    }
  }
}
