package dev.orrery.sample;

import static org.assertj.core.api.Assertions.assertThat;

import dev.orrery.sample.combat.Target;
import dev.orrery.sample.state.GameWorld;
import dev.orrery.scene.Scenes;
import dev.orrery.testkit.TestWorld;
import dev.orrery.testkit.WorldExtension;
import dev.orrery.world.RunMode;
import dev.orrery.world.World;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;

class LevelTest {
  private static final Path RESOURCES = Path.of("src/main/resources");

  @RegisterExtension
  static final WorldExtension WORLDS =
      WorldExtension.of(new AsteroidsModule()).withRunMode(RunMode.EDITOR);

  @Test
  void theLevelSavesAsItWasLoadedAfterAWhileInTheEditor(TestWorld game, World world)
      throws IOException {
    Scenes scenes = world.module(Scenes.class);
    assertThat(scenes.load(Asteroids.LEVEL).problems()).isEmpty();
    game.step(100);

    ByteArrayOutputStream saved = new ByteArrayOutputStream();
    scenes.save(saved);

    assertThat(saved.toString(StandardCharsets.UTF_8))
        .isEqualTo(Files.readString(RESOURCES.resolve(Asteroids.LEVEL.path())));
  }

  @Test
  void everyPrefabLoadsWithoutAWarning(World world) throws IOException {
    try (Stream<Path> files = Files.list(RESOURCES.resolve("prefabs"))) {
      assertThat(files)
          .isNotEmpty()
          .allSatisfy(
              file -> assertThat(world.module(Scenes.class).load(file).problems()).isEmpty());
    }
  }

  @Test
  void theAutopilotPlaysTheSameGameOnAnyThreadCount() {
    WORLDS
        .withRunMode(RunMode.SIMULATION)
        .assertSameOnAnyThreadCount(
            game -> {
              game.world().module(Scenes.class).load(Asteroids.LEVEL);
              game.stepFor(3);
            });
  }

  @Test
  void aCrowdedWorldHasTheRocksAndParticlesAskedFor() {
    try (World world = new Asteroids(1).createCrowded(1, 200, 3000)) {
      world.update(Asteroids.STEP);

      assertThat(Play.all(world, Target.class).size()).isBetween(200, 210);
      assertThat(GameWorld.of(world).query(GameWorld.POSITION).without(GameWorld.LIFETIME).count())
          .isEqualTo(3000);
    }
  }
}
