package dev.orrery.editor.document;

import static dev.orrery.editor.TestGame.TOWER;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.orrery.draw.Color;
import dev.orrery.editor.TestGame;
import dev.orrery.editor.TestGame.Patrol;
import dev.orrery.scene.SceneBinder;
import dev.orrery.scene.file.AssetRoot;
import dev.orrery.scene.file.SceneException;
import dev.orrery.world.AssetPath;
import java.io.IOException;
import java.net.URL;
import java.net.URLClassLoader;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Opening a prefab and coming back, and prefabs that are missing or change on disk. */
class PrefabFilesTest extends PrefabLevelTest {
  @Test
  void theSceneWaitsWithItsEditsHistoryAndSelectionAndThenFollowsThePrefab() throws IOException {
    placeSecondTower();
    paintLamp("second", Color.BLACK);

    prefabs.open(TOWER);
    assertThat(document.file()).isEqualTo(towerFile.toRealPath());
    assertThat(prefabs.waitingNames()).containsExactly("level.scene.json");
    assertThat(prefabs.isAnyWaitingModified()).isTrue();
    assertThat(history.undoLabel()).isNull();
    paintLamp("tower", RED);
    document.save();
    prefabs.back();

    assertThat(document.file()).isEqualTo(file);
    assertThat(lampOf("tower").color).isEqualTo(RED);
    assertThat(lampOf("second").color).isEqualTo(Color.BLACK);
    assertThat(document.selection().objects()).containsExactly(named("second"));
    assertThat(document.isModified()).isTrue();
    history.undo();
    assertThat(lampOf("second").color).isEqualTo(RED);
    history.undo();
    history.undo();
    assertThat(document.isModified()).isFalse();
    assertThat(file).hasContent(text());
  }

  @Test
  void editsOfAPrefabThatAreNotSavedReachNoInstance() {
    prefabs.open(TOWER);
    paintLamp("tower", RED);

    prefabs.back();

    assertThat(lampOf("tower").color).isEqualTo(Color.WHITE);
    assertThat(folder.resolve("recovery").toFile().list()).isNullOrEmpty();
  }

  @Test
  void prefabsOpenInsideEachOtherButEachOnlyOnce() {
    makeFort();
    prefabs.open(FORT);
    prefabs.open(TOWER);
    assertThat(prefabs.waitingNames()).containsExactly("level.scene.json", "fort.prefab.json");

    assertThatThrownBy(() -> prefabs.open(FORT)).hasMessageContaining("open already");
    paintLamp("tower", RED);
    document.save();
    prefabs.reload();
    prefabs.back();
    assertThat(lampOf("keep").color).isEqualTo(RED);
    prefabs.back();
    assertThat(lampOf("keep").color).isEqualTo(RED);
    assertThatThrownBy(prefabs::back).hasMessageContaining("No scene is waiting");
  }

  @Test
  void theWaitingSceneAndThePrefabEachHaveADraft() {
    commands.create("unsaved", null);
    prefabs.open(TOWER);
    paintLamp("tower", RED);
    frames(70);

    assertThat(folder.resolve("recovery").toFile().list((in, name) -> name.endsWith(".draft")))
        .hasSize(2);
    document.open(file);
    assertThat(folder.resolve("recovery")).isEmptyDirectory();
  }

  @Test
  void aSceneWithAMissingPrefabOpensWithAPlaceholderAndLosesNothing() throws IOException {
    paintLamp("tower", RED);
    commands.create("bell", named("flag"));
    document.save();
    String saved = text();
    Path away = Files.move(towerFile, folder.resolve("away"));

    document.open(file);
    assertThat(editing().isPlaceholder(document.roots().get(0))).isTrue();
    assertThat(String.join("\n", problems())).contains("tower.prefab.json", "placeholder");
    assertThat(text()).isEqualTo(saved);
    assertThatThrownBy(() -> prefabs.open(TOWER)).hasMessageContaining("is missing");
    play.step();
    play.stop();
    commands.delete(List.of(document.roots().get(0)));
    history.undo();
    commands.duplicate(List.of(document.roots().get(0)));
    assertThat(text()).doesNotContain("missing");
    rename(document.selection().lead(), "copy");
    document.save();

    Files.move(away, towerFile);
    assertThat(prefabs.areInstancesOutdated()).isTrue();
    prefabs.updateInstances();
    assertThat(lampOf("tower").color).isEqualTo(RED);
    assertThat(lampOf("copy").color).isEqualTo(RED);
    assertThat(named("bell").parent()).isEqualTo(named("flag"));
    assertThat(named("guard").require(Patrol.class).friends).contains(named("lamp"));
    assertThat(problems()).isEmpty();
    assertThat(document.isModified()).isFalse();
  }

  @Test
  void aPrefabWithTwoRootsIsAPlaceholderThatCanBeOpenedAndMended() throws IOException {
    write(TOWER.path(), "{id: 1, name: 'tower'}, {id: 2, name: 'lamp'}");
    document.open(file);

    prefabs.open(TOWER);
    assertThat(problems()).singleElement().asString().contains("A prefab has one root");
    commands.reparent(List.of(named("lamp")), named("tower"), 0);
    assertThat(problems()).isEmpty();
    document.save();
    prefabs.back();

    assertThat(named("tower").children()).hasSize(1);
  }

  @Test
  void instancesFollowANestedPrefabThatAnotherProgramChanges() throws IOException {
    makeFort();
    commands.delete(List.of(named("tower")));
    prefabs.updateInstances();
    assertThat(prefabs.areInstancesOutdated()).isFalse();

    Files.writeString(towerFile, Files.readString(towerFile).replace("flag", "banner"));
    assertThat(prefabs.areInstancesOutdated()).isTrue();
    prefabs.updateInstances();

    assertThat(named("banner").parent()).isEqualTo(named("keep"));
    assertThat(prefabs.areInstancesOutdated()).isFalse();
    assertThat(history.undoLabel()).isEqualTo("Delete");
  }

  @Test
  void aSceneThatCannotFollowAChangedPrefabStaysAsItIs() throws IOException {
    placeSecondTower();
    String before = text();
    write(TOWER.path(), "{id: 1, key: 'only'}");

    assertThatThrownBy(prefabs::updateInstances).isInstanceOf(SceneException.class);

    assertThat(text()).isEqualTo(before);
    assertThat(prefabs.areInstancesOutdated()).isFalse();
  }

  @Test
  void replacingAPrefabMakesItsOtherInstancesOutdated() {
    commands.makePrefab(List.of(named("cart")), TOWER);

    assertThat(prefabs.areInstancesOutdated()).isTrue();
    prefabs.updateInstances();
    assertThat(document.roots().get(0).get(TestGame.Mover.class)).isNotNull();
  }

  @Test
  void aPrefabOpenedByItsFileFindsThePrefabsInsideIt() throws IOException {
    Path wall = write("parts/big/wall.prefab.json", "{prefab: \"prefabs/tower.prefab.json\"}");

    try (Document fresh = new Document(TestGame.project(folder))) {
      fresh.open(wall);

      assertThat(fresh.assetFolder()).isEqualTo(folder);
      assertThat(fresh.world().objectCount()).isEqualTo(3);
      assertThat(fresh.notices().list()).isEmpty();
    }
  }

  @Test
  void aPrefabMayHoldAnotherOfTheSameFileName() throws IOException {
    write("crate.prefab.json", "{id: 1, name: 'plain'}");
    write("prefabs/crate.prefab.json", "{id: 1, prefab: 'crate.prefab.json'}");
    prefabs.open(new AssetPath("prefabs/crate.prefab.json"));

    prefabs.updateInstances();

    assertThat(editing().isPlaceholder(named("plain"))).isFalse();
  }

  @Test
  void aPrefabOnTheClassPathIsNotChangedThere(@TempDir Path elsewhere) throws IOException {
    ClassLoader before = Thread.currentThread().getContextClassLoader();
    AssetRoot built;
    try (URLClassLoader loader = new URLClassLoader(new URL[] {folder.toUri().toURL()})) {
      Thread.currentThread().setContextClassLoader(loader);
      built = AssetRoot.classPath("");
      Thread.currentThread().setContextClassLoader(before);
      Project project =
          Project.of(new TestGame(), binder -> SceneBinder.on(binder).assetRoot(built))
              .withRecoveryFolder(elsewhere);
      try (Document copy = new Document(project)) {
        copy.open(new AssetPath("level.scene.json"));

        assertThatThrownBy(() -> copy.port.prefabs().open(TOWER))
            .hasMessageContaining("class path")
            .hasMessageContaining("withAssetFolder");
      }
    }
  }
}
