package dev.orrery.sample;

import static org.assertj.core.api.Assertions.assertThat;

import dev.orrery.scene.Scenes;
import dev.orrery.snapshot.SavedGames;
import dev.orrery.world.GameObject;
import dev.orrery.world.RunMode;
import dev.orrery.world.World;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;

/**
 * Release 1.0.0 wrote these files. They hold a ripple of 1.5 seconds, a pickup whose Fuse is
 * overridden to 2, and a plain object with a Fuse of 3. The game was saved after one second.
 */
class OldFilesTest {
  private static final Path FOLDER = Path.of("src/test/resources/v1");

  private final World world = new Asteroids(1).create(RunMode.SIMULATION, 7);

  @Test
  void anOldSceneKeepsItsTimes() {
    assertThat(world.module(Scenes.class).load(FOLDER.resolve("fuses.scene.json")).problems())
        .isEmpty();
    assertThatEachEndsOnTime();
  }

  @Test
  void anOldSavedGameKeepsItsRunningTimers() throws IOException {
    assertThat(world.module(SavedGames.class).load(FOLDER.resolve("fuses.save.json"))).isEmpty();
    assertThatEachEndsOnTime();
  }

  private void assertThatEachEndsOnTime() {
    assertThat(namesAt(1.4)).contains("ripple", "pickup", "plain");
    assertThat(namesAt(1.9)).contains("pickup", "plain").doesNotContain("ripple");
    assertThat(namesAt(2.1)).contains("plain").doesNotContain("pickup");
    assertThat(namesAt(3.1)).doesNotContain("plain");
  }

  private List<String> namesAt(double seconds) {
    while (world.clock().time() < seconds) {
      world.update(Asteroids.STEP);
    }
    return world.roots().stream().map(GameObject::name).toList();
  }
}
