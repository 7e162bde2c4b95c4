package dev.orrery.editor.internal.files;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class AssetFoldersTest {
  @TempDir Path root;

  @Test
  void theRootIsWhereTheFilesOwnPathsStart() throws IOException {
    write("art/bat.png", "");
    Path prefab = write("things/flying/bat.prefab.json", "{\"texture\": \"art/bat.png\"}");
    Path scene = write("levels/one.scene.json", "{\"prefab\": \"things/flying/bat.prefab.json\"}");

    assertThat(AssetFolders.rootOf(prefab, path -> false)).isEqualTo(root);
    assertThat(AssetFolders.rootOf(scene, path -> false)).isEqualTo(root);
  }

  @Test
  void aPrefabWithoutPathsBelongsWhereTheGameHasIt() throws IOException {
    Path prefab = write("things/bat.prefab.json", "{}");

    assertThat(AssetFolders.rootOf(prefab, path -> path.path().equals("things/bat.prefab.json")))
        .isEqualTo(root);
  }

  @Test
  void otherwiseItBelongsAboveThePrefabsFolderOrBesideAScene() throws IOException {
    write("b/one.scene.json", "{}");

    assertThat(AssetFolders.rootOf(write("a/prefabs/x/bat.prefab.json", "{}"), path -> false))
        .isEqualTo(root.resolve("a"));
    assertThat(AssetFolders.rootOf(write("b/things/bat.prefab.json", "{}"), path -> false))
        .isEqualTo(root.resolve("b"));
  }

  @Test
  void aSceneWithoutPathsStaysInItsOwnFolder() throws IOException {
    write("one.scene.json", "{}");

    assertThat(AssetFolders.rootOf(write("levels/two.scene.json", "{}"), path -> false))
        .isEqualTo(root.resolve("levels"));
  }

  private Path write(String path, String text) throws IOException {
    Files.createDirectories(root.resolve(path).getParent());
    return Files.writeString(root.resolve(path), text);
  }
}
