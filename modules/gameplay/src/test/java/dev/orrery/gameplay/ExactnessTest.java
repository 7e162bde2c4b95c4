package dev.orrery.gameplay;

import static org.assertj.core.api.Assertions.assertThat;

import dev.orrery.scene.Scenes;
import dev.orrery.snapshot.SavedGames;
import dev.orrery.snapshot.Snapshot;
import dev.orrery.snapshot.Snapshots;
import dev.orrery.world.GameObject;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** A cave spawns bats that use every stock component, and that die and are replaced. */
class ExactnessTest {
  private static final int STEPS = 300;

  private final Game game = new Game();
  private final Snapshots snapshots = game.world.module(Snapshots.class);

  ExactnessTest() {
    GameObject cave = game.world.createObject("cave");
    cave.add(PrefabSpawner.class).setPrefab(Game.BAT).setInterval(0.33f).setMaxAlive(5);
    cave.add(TimedDeath.class).setSeconds(5).setPrefab(Game.BAT);
  }

  @Test
  void aReplayFromAnyStepIsTheSameAtEveryStep() {
    List<Snapshot> history = new ArrayList<>();
    List<Long> checksums = new ArrayList<>();
    for (int step = 0; step < STEPS; step++) {
      history.add(snapshots.capture());
      checksums.addAll(play(game, 1));
    }
    assertThat(checksums).doesNotHaveDuplicates();
    assertThat(game.bats()).isNotEmpty();
    for (int from = 0; from < STEPS; from += 7) {
      snapshots.restore(history.get(from));
      assertThat(play(game, STEPS - from)).isEqualTo(checksums.subList(from, STEPS));
    }
  }

  @Test
  void aSavedGameGoesOnLikeTheOriginal(@TempDir Path folder) throws IOException {
    Path file = folder.resolve("cave.save.json");
    for (int round = 0; round < 8; round++) {
      game.world.module(SavedGames.class).save(file);
      Game resumed = new Game();
      assertThat(resumed.world.module(SavedGames.class).load(file)).isEmpty();
      assertThat(play(resumed, 47)).isEqualTo(play(game, 47));
    }
  }

  @Test
  void aSceneSavedDuringPlayLoadsAndPlays(@TempDir Path folder) throws IOException {
    game.run(2);
    game.bats().get(0).destroy();
    Path file = folder.resolve("cave.scene.json");
    game.world.module(Scenes.class).save(file);
    Game loaded = new Game();
    assertThat(loaded.world.module(Scenes.class).load(file).problems()).isEmpty();
    loaded.run(1);
    assertThat(loaded.bats()).hasSize(5);
  }

  private static List<Long> play(Game played, int steps) {
    List<Long> checksums = new ArrayList<>();
    for (int step = 0; step < steps; step++) {
      played.run(Game.STEP);
      checksums.add(played.world.module(Snapshots.class).checksum());
    }
    return checksums;
  }
}
