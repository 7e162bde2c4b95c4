package dev.orrery.scene;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.orrery.managers.ComponentBinder;
import dev.orrery.scene.file.SceneException;
import dev.orrery.scene.spi.json.AtomicFile;
import dev.orrery.world.Component;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.UUID;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class AtomicSaveTest {
  static final class Leaky extends Component {
    Thread worker;
  }

  @TempDir Path folder;

  @Test
  void theOldFileIsWholeDuringAndAfterAWriteThatFails() throws IOException {
    Path file = Files.writeString(folder.resolve("level.json"), "old");

    assertThatThrownBy(
            () ->
                AtomicFile.write(
                    file,
                    out -> {
                      out.write(new byte[100_000]);
                      assertThat(file).hasContent("old");
                      throw new IOException("No space left on device");
                    }))
        .isInstanceOf(SceneException.class)
        .hasMessageContainingAll("level.json", "No space left");

    assertThat(file).hasContent("old");
    assertThat(folder.toFile().list()).containsExactly("level.json");
  }

  @Test
  void aFieldThatCannotBeSavedIsNamedAndTheOldFileStays() throws IOException {
    Path file = Files.writeString(folder.resolve("level.json"), "old");
    Rig rig = new Rig(binder -> ComponentBinder.on(binder).noUpdate(Leaky.class));
    rig.world.createObject("pump").add(Leaky.class);

    assertThatThrownBy(() -> rig.scenes.save(file))
        .isInstanceOf(SceneException.class)
        .hasMessageContainingAll(
            "\"pump\", Leaky.worker", "java.lang.Thread", "transient", "codec");
    assertThat(file).hasContent("old");
  }

  @Test
  void anInterruptedThreadSavesAndStaysInterrupted() {
    Rig rig = new Rig();
    Path file = folder.resolve("level.json");
    Thread.currentThread().interrupt();
    try {
      rig.scenes.save(file);
    } finally {
      assertThat(Thread.interrupted()).isTrue();
    }

    assertThat(file).hasContent(rig.save());
  }

  @Test
  void aSaveDeletesTheDraftsOfKilledSavesButNotOfRunningOnes() throws IOException {
    String running = ".orrery-" + ProcessHandle.current().pid() + "." + UUID.randomUUID() + ".tmp";
    for (String name :
        List.of(
            running,
            ".orrery-999999999." + UUID.randomUUID() + ".tmp",
            ".orrery-" + UUID.randomUUID() + ".tmp",
            ".orrery-notes.tmp")) {
      Files.createFile(folder.resolve(name));
    }

    new Rig().scenes.save(folder.resolve("level.json"));

    assertThat(folder.toFile().list())
        .containsExactlyInAnyOrder("level.json", running, ".orrery-notes.tmp");
  }

  @Test
  void savingMakesMissingFoldersAndFollowsLinks() throws IOException {
    Rig rig = new Rig();
    Path real = folder.resolve("a/b/level.json");
    rig.scenes.save(real);
    Path link = Files.createSymbolicLink(folder.resolve("link.json"), real);

    rig.world.createObject("new");
    rig.scenes.save(link);

    assertThat(link).isSymbolicLink();
    assertThat(real).hasContent(rig.save());
  }
}
