package dev.orrery.editor.document;

import static dev.orrery.editor.TestGame.TOWER;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.orrery.editor.TestGame;
import dev.orrery.scene.SceneBinder;
import dev.orrery.scene.file.Limits;
import dev.orrery.scene.file.SceneException;
import dev.orrery.world.AssetPath;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;

/** The editor never writes a file that stops itself, or another, from loading. */
class SaveCheckTest extends PrefabLevelTest {
  private static final String TWO_FORTS =
      "{prefab: 'prefabs/fort.prefab.json'}, {Prefab: \"prefabs\\\\fort.prefab.json\"}";

  @Test
  void aPrefabIsNotSavedWithTwoRootsOrNone() throws IOException {
    document.open(towerFile);
    commands.create("stray", null);
    assertRefused(document::save, towerFile, "one root object, but this has 2");

    commands.delete(document.roots());
    assertRefused(document::save, towerFile, "has none");

    commands.create("ruin", null);
    assertThat(problems()).isEmpty();
    document.save();
    assertThat(towerFile).content().contains("ruin");
  }

  @Test
  void aLevelIsNotSavedAsAPrefab() {
    Path prefab = folder.resolve("level.prefab.json");

    assertThatThrownBy(() -> document.saveAs(prefab)).hasMessageContaining("this has 3");

    assertThat(prefab).doesNotExist();
    assertThat(document.file()).isEqualTo(file);
  }

  @Test
  void aPrefabCannotBePlacedOrPastedInItselfDirectlyOrThroughAnother() {
    makeFort();
    commands.copy(List.of(named("fort")));
    prefabs.open(TOWER);
    String before = text();

    assertThatThrownBy(() -> commands.placePrefab(TOWER, named("lamp")))
        .hasMessageContaining("prefabs/tower.prefab.json cannot be inside itself");
    assertThatThrownBy(() -> commands.placePrefab(FORT, named("lamp")))
        .hasMessageContaining("prefabs/fort.prefab.json holds prefabs/tower.prefab.json");
    assertThatThrownBy(() -> commands.paste(named("lamp"))).hasMessageContaining("inside itself");
    assertThatThrownBy(() -> commands.makePrefab(List.of(named("lamp")), TOWER))
        .hasMessageContaining("open in the editor");

    assertThat(text()).isEqualTo(before);
    assertThat(document.isModified()).isFalse();
  }

  @Test
  void aPrefabIsNotSavedOverOneThatItHolds() throws IOException {
    makeFort();
    prefabs.open(FORT);

    assertRefused(() -> document.saveAs(towerFile), towerFile, "inside itself");
  }

  @Test
  void anInstanceThatPlayPutInsideItsOwnPrefabIsNotSaved() throws IOException {
    prefabs.open(TOWER);
    play.start();
    play.keepChanges(List.of(commands.placePrefab(TOWER, named("lamp"))));

    assertRefused(document::save, towerFile, "inside itself");
  }

  @Test
  void aPrefabIsNotSavedOnceAnotherProgramHasPutItInsideOneThatItHolds() throws IOException {
    makeFort();
    prefabs.open(FORT);
    write(TOWER.path(), "{id: 1}, {id: 2, parent: 1, prefab: 'prefabs/fort.prefab.json'}");

    assertRefused(document::save, folder.resolve(FORT.path()), "inside itself");
  }

  @Test
  void anInstanceInsideAnInstanceOfItsPrefabIsNotApplied() throws IOException {
    commands.placePrefab(TOWER, named("lamp"));
    String before = text();

    assertRefused(
        () -> prefabs.apply(editing().overridesOfInstance(named("tower")), TOWER),
        towerFile,
        "cannot hold itself");

    assertThat(text()).isEqualTo(before);
  }

  @Test
  void aKeyIsRefusedOnlyIfALevelHasThePrefabTwice() throws IOException {
    makeFort();
    Path other = write("levels/two.scene.json", TWO_FORTS);
    Files.writeString(other, Files.readString(other), StandardCharsets.UTF_16);
    document.open(towerFile);
    commands.edit("Key", List.of(named("lamp")), lamp -> lamp.setKey("light"));

    assertRefused(document::save, towerFile, "two.scene.json uses this prefab", "\"light\"");

    Files.delete(other);
    document.save();
    assertThat(loadInTheGame(file)).isEqualTo(5);
  }

  @Test
  void theUnsavedEditsOfAWaitingSceneCountToo() throws IOException {
    placeSecondTower();
    prefabs.open(TOWER);
    commands.edit("Key", List.of(named("lamp")), lamp -> lamp.setKey("light"));

    assertRefused(document::save, towerFile, "level.scene.json uses this prefab");
  }

  @Test
  void aLevelThatIsBrokenAlreadyDoesNotStopASave() throws IOException {
    write("broken.scene.json", "{prefab: 'prefabs/tower.prefab.json', position: 'here'}");
    prefabs.open(TOWER);
    rename(named("flag"), "banner");

    document.save();

    assertThat(towerFile).content().contains("banner");
  }

  @Test
  void aSceneThatAnotherUsesAsAPrefabKeepsItsOneRoot() throws IOException {
    Path room = write("room.scene.json", "{name: 'room'}");
    write("house.scene.json", "{prefab: 'room.scene.json'}");
    document.open(room);
    commands.create("stray", null);

    assertRefused(document::save, room, "house.scene.json uses this prefab", "has 2");
  }

  @Test
  void aPrefabIsNotNestedPastTheLimitForThoseThatUseIt() throws IOException {
    nestTheTowerToTheLimit();
    prefabs.open(TOWER);
    commands.makePrefab(List.of(named("lamp")), new AssetPath("lamp.prefab.json"));

    assertRefused(document::save, towerFile, "deep.scene.json uses this prefab", "limit of 64");
  }

  @Test
  void aPrefabIsNotReplacedByOneThatBreaksALevel() throws IOException {
    nestTheTowerToTheLimit();
    write("wheel.prefab.json", "{name: 'wheel'}");
    commands.placePrefab(new AssetPath("wheel.prefab.json"), named("cart"));
    String before = text();

    assertRefused(
        () -> commands.makePrefab(List.of(named("cart")), TOWER), towerFile, "deep.scene.json");

    assertThat(text()).isEqualTo(before);
  }

  @Test
  void aSceneThatCouldNotBeOpenedAgainIsNotSaved() throws IOException {
    Project small =
        Project.of(
                new TestGame(),
                binder -> SceneBinder.on(binder).limits(Limits.DEFAULT.withObjects(5)))
            .withRecoveryFolder(folder.resolve("recovery"));
    try (Document limited = new Document(small)) {
      limited.open(file);
      limited.commands().create("sixth", null);

      assertRefused(limited::save, file, "could not be opened again");
    }
  }

  private void nestTheTowerToTheLimit() throws IOException {
    write("p0.prefab.json", "{prefab: 'prefabs/tower.prefab.json'}");
    for (int i = 1; i < 63; i++) {
      write("p" + i + ".prefab.json", "{prefab: 'p" + (i - 1) + ".prefab.json'}");
    }
    assertThat(loadInTheGame(write("deep.scene.json", "{prefab: 'p62.prefab.json'}"))).isEqualTo(3);
  }

  private static void assertRefused(Runnable saving, Path target, String... reasons)
      throws IOException {
    String before = Files.readString(target);
    assertThatThrownBy(saving::run)
        .isInstanceOf(SceneException.class)
        .hasMessageContainingAll(reasons);
    assertThat(target).hasContent(before);
  }
}
