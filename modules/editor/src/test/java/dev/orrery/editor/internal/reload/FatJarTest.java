package dev.orrery.editor.internal.reload;

import static org.assertj.core.api.Assertions.assertThat;

import dev.orrery.editor.CompiledGame;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.zip.ZipFile;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.DisabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;

/** A jar that holds the game, the editor and their libraries. */
class FatJarTest {
  @TempDir Path folder;

  @Test
  @DisabledOnOs(OS.WINDOWS)
  void onlyTheGamesClassesAreReloadedAndAnOpenJarOutlastsItsRebuild() throws Exception {
    Path jar = folder.resolve("game.jar");
    try (CompiledGame game = new CompiledGame(folder)) {
      game.buildJar(jar);
      byte[] content = Files.readAllBytes(jar);
      Class<?> module = game.start(jar).loadClass("com.acme.game.GameModule");
      CodePath path = new CodePath(List.of(jar), List.of(module), jar);

      assertThat(path.gameClassIn(jar, "com/acme/util/Maths.class"))
          .isEqualTo("com.acme.util.Maths");
      assertThat(path.gameClassIn(jar, "net/library/Natives.class")).isNull();
      assertThat(path.gameClassIn(jar, "dev/orrery/world/World.class")).isNull();

      try (ZipFile open = new ZipFile(jar.toFile())) {
        new Builds(path);
        assertThat(jar).hasBinaryContent(content);
        Files.write(jar, new byte[0]);

        assertThat(open.getInputStream(open.getEntry("com/acme/game/Rules.class")))
            .hasBinaryContent(Files.readAllBytes(game.classFile("Rules")));
      }
    }
  }
}
