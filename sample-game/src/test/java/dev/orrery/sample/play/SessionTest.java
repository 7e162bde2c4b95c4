package dev.orrery.sample.play;

import static org.assertj.core.api.Assertions.assertThat;

import dev.orrery.draw.input.Input;
import dev.orrery.draw.input.KeyCode;
import dev.orrery.draw.profiler.ProfilerOverlay;
import dev.orrery.sample.Asteroids;
import dev.orrery.sample.AsteroidsModule;
import dev.orrery.sample.state.Match;
import dev.orrery.scene.Scenes;
import dev.orrery.snapshot.Snapshots;
import dev.orrery.testkit.WorldExtension;
import dev.orrery.world.AssetPath;
import dev.orrery.world.FixedStepLoop;
import dev.orrery.world.World;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;
import org.junit.jupiter.api.io.TempDir;

class SessionTest {
  @RegisterExtension static final WorldExtension WORLDS = WorldExtension.of(new AsteroidsModule());

  private World world;
  private Input input;
  private FixedStepLoop loop;
  private Path saveFile;

  @BeforeEach
  void start(World world, @TempDir Path folder) {
    this.world = world;
    world.module(Scenes.class).load(Asteroids.LEVEL);
    input = world.resource(Input.class);
    saveFile = folder.resolve("game.json");
    loop =
        new FixedStepLoop(world, Asteroids.STEP)
            .beforeEachStep(new Session(world, saveFile)::beforeStep);
  }

  @Test
  void holdingRGoesBackAndTheAutopilotThenPlaysTheSameGameAgain() {
    frames(400);
    long checksum = checksum();
    int score = world.resource(Match.class).score;

    input.press(KeyCode.R);
    frames(150);
    assertThat(world.clock().tick()).isBetween(95L, 110L);
    assertThat(world.resource(Match.class).score).isLessThan(score);

    input.release(KeyCode.R);
    while (world.clock().tick() < 400) {
      frames(1);
    }
    assertThat(checksum()).isEqualTo(checksum);
  }

  @Test
  void thePhysicsSceneRewindsAndTopplesTheSameWayAgain() {
    world.clear();
    world.module(Scenes.class).load(new AssetPath("physics.scene.json"));
    frames(300);
    long checksum = checksum();

    input.press(KeyCode.R);
    frames(100);
    assertThat(world.clock().tick()).isBetween(95L, 110L);

    input.release(KeyCode.R);
    while (world.clock().tick() < 300) {
      frames(1);
    }
    assertThat(checksum()).isEqualTo(checksum);
  }

  @Test
  void rewindingPastTheStartStopsThere() {
    frames(10);
    input.press(KeyCode.R);
    frames(20);
    assertThat(world.clock().tick()).isLessThan(2);

    input.release(KeyCode.R);
    frames(20);
    assertThat(world.clock().tick()).isGreaterThan(15);
  }

  @Test
  void f9BringsBackWhatF5Saved() {
    frames(200);
    tap(KeyCode.P);
    tap(KeyCode.F5);
    long saved = checksum();
    tap(KeyCode.P);
    frames(200);
    tap(KeyCode.P);
    assertThat(checksum()).isNotEqualTo(saved);

    tap(KeyCode.F9);

    assertThat(checksum()).isEqualTo(saved);
  }

  @Test
  void aMissingOrBrokenSavedGameLeavesTheGameRunning() throws IOException {
    tap(KeyCode.F9);
    Files.writeString(saveFile, "{\"format\": ");
    tap(KeyCode.F9);

    assertThat(world.clock().tick()).isEqualTo(4);
  }

  @Test
  void aTapInAFrameOfThreeStepsTogglesTheProfilerOnce() {
    input.press(KeyCode.F3);
    input.release(KeyCode.F3);

    loop.advance(3.5 * Asteroids.STEP);

    assertThat(world.module(ProfilerOverlay.class).isVisible()).isTrue();
  }

  private long checksum() {
    return world.module(Snapshots.class).checksum();
  }

  private void tap(KeyCode key) {
    input.press(key);
    input.release(key);
    frames(2);
  }

  private void frames(int count) {
    for (int i = 0; i < count; i++) {
      loop.advance(Asteroids.STEP);
    }
  }
}
