package dev.orrery.scene;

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

class AssetListingTest {
  @TempDir Path folder;

  @Test
  void aFolderIsListedInOrderAndItsFilesAreFound() throws IOException {
    Path hero = Files.createFile(Files.createDirectory(folder.resolve("art")).resolve("hero.png"));
    Files.createFile(folder.resolve("boss.png"));
    AssetRoot root = AssetRoot.folder(folder).orElse(AssetRoot.folder(folder));

    assertThat(root.list()).map(AssetPath::path).containsExactly("art/hero.png", "boss.png");
    assertThat(root.findFile(new AssetPath("./art/hero.png"))).isEqualTo(hero);
    assertThat(root.findFile(new AssetPath("art"))).isNull();
    assertThat(AssetRoot.folder(folder.resolve("none")).list()).isEmpty();
  }

  @Test
  void aFatJarIsListedWithoutItsCodeAndItsLibrariesResources() throws IOException {
    Path jar = folder.resolve("game.jar");
    try (ZipOutputStream zip = new ZipOutputStream(Files.newOutputStream(jar))) {
      for (String name :
          List.of(
              "fat/A.class", "fat/font.png", "libfat.so", "META-INF/fat.txt", "fat-art/a.png")) {
        zip.putNextEntry(new ZipEntry(name));
      }
    }
    Thread thread = Thread.currentThread();
    ClassLoader before = thread.getContextClassLoader();
    try (URLClassLoader loader = new URLClassLoader(new URL[] {jar.toUri().toURL()}, null)) {
      thread.setContextClassLoader(loader);
      assertThat(AssetRoot.classPath("").list())
          .map(AssetPath::path)
          .filteredOn(path -> path.contains("fat"))
          .containsExactly("fat-art/a.png");
      assertThat(AssetRoot.classPath("fat-art").list()).containsExactly(new AssetPath("a.png"));
      assertThat(AssetRoot.classPath("fat-art").findFile(new AssetPath("a.png"))).isNull();
    } finally {
      thread.setContextClassLoader(before);
    }
  }
}
