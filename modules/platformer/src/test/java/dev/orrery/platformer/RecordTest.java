package dev.orrery.platformer;

import static org.assertj.core.api.Assertions.assertThat;

import dev.orrery.platformer.controls.Recording;
import dev.orrery.platformer.score.Score;
import dev.orrery.scene.Scenes;
import dev.orrery.testkit.WorldExtension;
import dev.orrery.world.AssetPath;
import dev.orrery.world.World;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.EnabledIfSystemProperty;
import org.junit.jupiter.api.extension.RegisterExtension;

/** Writes recording.txt anew, after a change to a level or to how things move. */
@EnabledIfSystemProperty(named = "record", matches = "true")
class RecordTest {
  @RegisterExtension static final WorldExtension WORLDS = WorldExtension.of(new PlatformerModule());

  @Test
  void theBotFinishesTheGame(World world) throws IOException {
    world.module(Scenes.class).load(new AssetPath("game.scene.json"));

    String recording = new Bot(world).play();

    assertThat(world.resource(Score.class).tumbles).isZero();
    Files.writeString(Path.of("src/main/resources", Recording.FILE), recording);
  }
}
