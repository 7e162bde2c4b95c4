package dev.orrery.platformer;

import dev.orrery.platformer.score.Score;
import dev.orrery.testkit.WorldExtension;
import java.nio.file.Path;
import java.io.IOException;
import org.junit.jupiter.api.condition.EnabledIfSystemProperty;
import dev.orrery.world.World;
import dev.orrery.world.AssetPath;
import org.junit.jupiter.api.Test;
import static org.assertj.core.api.Assertions.assertThat;
import org.junit.jupiter.api.extension.RegisterExtension;
import dev.orrery.platformer.controls.Recording;
import java.nio.file.Files;
import dev.orrery.scene.Scenes;
/** Writes recording.txt anew, after a change to a level or to how things move. */
@EnabledIfSystemProperty(named = "record", matches = "true")
class RecordTest {
  @RegisterExtension static final WorldExtension WORLDS = WorldExtension.of(new PlatformerModule());

  @Test
  void theBotFinishesTheGame(World world) throws IOException {
    world.module(Scenes.class).load(new AssetPath("game.scene.json"));

    String recording = new Bot(world).play();

    assertThat(world.resource(Score.class).tumbles).isZero();
    Files.writeString(Path.of("src/main/resources", Recording.FILE.path()), recording);
  }
}
