package dev.orrery.editor.internal.assets;

import static org.assertj.core.api.Assertions.assertThat;

import dev.orrery.scene.file.AssetRoot;
import dev.orrery.world.AssetPath;
import java.io.IOException;
import java.net.URL;
import java.net.URLClassLoader;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.zip.ZipEntry;
import java.util.zip.ZipOutputStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class AssetFilesTest {
  @Test
  void aNameIsListedBeforeTheLongerOnesThatStartWithIt(@TempDir Path folder) throws IOException {
    for (String name : List.of("coin-arc.prefab.json", "coin.prefab.json", "bat.png")) {
      Files.createFile(folder.resolve(name));
    }

    assertThat(new AssetFiles(AssetRoot.folder(folder)).list())
        .map(AssetNames::baseName)
        .containsExactly("coin", "coin-arc", "bat");
  }

  @Test
  void aLibrarysDataFileIsListedOnlyForAFieldThatAsksForItsType(@TempDir Path folder)
      throws IOException {
    Path jar = folder.resolve("game.jar");
    try (ZipOutputStream zip = new ZipOutputStream(Files.newOutputStream(jar))) {
      for (String name : List.of("gamepads.txt", "hero.png", "talk/intro.txt")) {
        zip.putNextEntry(new ZipEntry(name));
      }
    }
    Path resources = Files.createDirectory(folder.resolve("resources"));
    Files.createFile(resources.resolve("credits.txt"));
    Thread thread = Thread.currentThread();
    ClassLoader before = thread.getContextClassLoader();
    try (URLClassLoader loader =
        new URLClassLoader(new URL[] {jar.toUri().toURL(), resources.toUri().toURL()}, null)) {
      thread.setContextClassLoader(loader);
      AssetFiles files = new AssetFiles(AssetRoot.classPath(""));
      assertThat(files.list())
          .map(AssetPath::path)
          .contains("credits.txt", "hero.png", "talk/intro.txt")
          .doesNotContain("gamepads.txt");
      assertThat(files.list(List.of("txt"))).contains(new AssetPath("gamepads.txt"));
    } finally {
      thread.setContextClassLoader(before);
    }
  }
}
