package dev.orrery.scene;

import static org.assertj.core.api.Assertions.assertThat;

import dev.orrery.scene.Parts.Links;
import dev.orrery.scene.Parts.Spinner;
import dev.orrery.scene.Parts.Weapon;
import dev.orrery.scene.file.AssetRoot;
import dev.orrery.scene.file.Problem;
import dev.orrery.scene.spi.edit.Fragment;
import dev.orrery.world.AssetPath;
import dev.orrery.world.Component;
import dev.orrery.world.GameObject;
import java.io.IOException;
import java.io.InputStream;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class ComponentIdentityTest {
  private static final String RIFLE_AND_ROCKET =
      "{'id': 1, 'name': 'tank', 'components': [{'$type': 'Gun', 'ammo': 30}, {'$type': 'Gun', 'ammo': 2}]}";

  private final Rig rig = new Rig();
  private AssetPath tank;

  @BeforeEach
  void writeTheTank(@TempDir Path assets) {
    tank = rig.in(assets).write("tank.prefab.json", RIFLE_AND_ROCKET);
  }

  /** Loads a version-1 scene with an instance of the tank, and a sight that refers to a gun. */
  private Scene level(String keys, String gun) {
    return rig.load(
        Rig.scene(
            "{'id': 4, 'prefab': 'tank.prefab.json'"
                + keys
                + "}, {'id': 5, 'name': 'sight', 'components': [{'$type': 'Links', 'gun': '4:"
                + gun
                + "'}]}"));
  }

  private static List<Integer> ammo(Rig in) {
    return in.named("tank").components(Weapon.class).stream().map(gun -> gun.ammo).toList();
  }

  private static Weapon sighted(Rig in) {
    return in.named("sight").require(Links.class).gun;
  }

  private void removeRifle() {
    rig.editPrefab(tank, root -> root.require(Weapon.class).destroy());
  }

  @Test
  void whatNamedALostComponentIsReportedAndReachesNoOther() {
    removeRifle();

    Scene scene = level(", 'change': [{'$type': 'Gun', 'ammo': 500}]", "Gun");

    assertThat(ammo(rig)).containsExactly(2);
    assertThat(sighted(rig)).isNull();
    assertThat(scene.problems()).hasSize(2).first().asString().contains("has no Gun, only Gun#2");
    assertThat(rig.compact()).contains("'change':[{'$type':'Gun','ammo':500}]");
  }

  @Test
  void whatNamedTheSurvivorStillReachesIt() {
    removeRifle();

    assertThat(level(", 'change': [{'$type': 'Gun#2', 'ammo': 9}]", "Gun#2").problems()).isEmpty();
    assertThat(ammo(rig)).containsExactly(9);
    assertThat(sighted(rig).ammo).isEqualTo(9);
  }

  @Test
  void aNewComponentNeverTakesTheIdOfOneThatIsGone() {
    rig.editPrefab(tank, root -> root.components(Weapon.class).forEach(Component::destroy));
    rig.editPrefab(tank, root -> root.add(Weapon.class).ammo = 77);

    Scene scene = level(", 'remove': ['Gun#2'], 'change': [{'$type': 'Gun', 'ammo': 500}]", "Gun");

    assertThat(ammo(rig)).containsExactly(77);
    assertThat(scene.problems()).hasSize(3);
  }

  @Test
  void aReferenceOfVersionOneCountsWhatItsInstanceHasNotRemoved() {
    level(", 'remove': ['Gun']", "Gun");
    assertThat(sighted(rig).ammo).isEqualTo(2);
    assertThat(rig.compact()).contains("'version':1", "'remove':['Gun']}", "'gun':'4:Gun'");

    removeRifle();

    assertThat(sighted(rig.reloaded()).ammo).isEqualTo(2);
  }

  @Test
  void whatAnInstanceOfVersionOneAddedStaysItselfWhenThePrefabLosesAndGains() {
    rig.editPrefab(
        tank,
        root -> {
          root.components(Weapon.class).get(1).destroy();
          root.add(Weapon.class).ammo = 77;
        });

    level(", 'components': [{'$type': 'Gun', 'ammo': 8}]", "Gun#3");

    assertThat(ammo(rig)).containsExactly(30, 77, 8);
    assertThat(sighted(rig).ammo).isEqualTo(8);
  }

  @Test
  void anAddedComponentStaysItselfWhenOneIsTypedIntoThePrefab() {
    rig.write(tank.path(), "{'id': 1, 'name': 'tank'}");
    level("", "Gun");
    rig.named("sight").require(Links.class).gun = rig.named("tank").add(Weapon.class);

    rig.write(tank.path(), RIFLE_AND_ROCKET);

    assertThat(sighted(rig.reloaded()).ammo).isEqualTo(6);
  }

  @Test
  void aRemovalInANestedInstanceDoesNotRenameTheOthers() {
    AssetPath convoy =
        rig.write(
            "convoy.prefab.json",
            "{'id': 1}, {'id': 2, 'parent': 1, 'prefab': 'tank.prefab.json'}");
    rig.editPrefab(convoy, root -> root.firstChild().require(Weapon.class).destroy());

    Scene scene =
        rig.load(
            Rig.scene(
                "{'prefab': 'convoy.prefab.json', 'overrides': [{'object': 2, 'change': [{'$type': 'Gun', 'ammo': 500}, {'$type': 'Gun#2', 'ammo': 9}]}]}"));

    assertThat(ammo(rig)).containsExactly(9);
    assertThat(scene.problems()).hasSize(1);
  }

  @Test
  void theSurvivorOfTwoEqualComponentsIsNotTakenForTheOther() {
    rig.write(tank.path(), "{'name': 'tank', 'components': [{'$type': 'Gun'}, {'$type': 'Gun'}]}");
    rig.scenes.prefab(tank).instantiate().require(Weapon.class).destroy();

    assertThat(rig.compact()).contains("'remove':['Gun'],");
  }

  @Test
  void thePlainNameMeansAnOnlyComponentWhoseIdWasGenerated() {
    String text = rig.editPrefab(tank, root -> root.add(Spinner.class));

    GameObject instance =
        rig.loadOne("{'prefab': 'tank.prefab.json', 'change': [{'$type': 'Spinner', 'speed': 5}]}");

    assertThat(text).containsPattern("'Spinner','\\$id':\\d{6},");
    assertThat(instance.require(Spinner.class).speed).isEqualTo(5);
  }

  @Test
  void undoBringsAComponentBackWithItsId() {
    GameObject root = rig.scenes.load(tank).roots().get(0);
    root.add(Weapon.class);
    Fragment before = rig.editing.captureObjects(List.of(root));
    String text = rig.save();

    root.components(Weapon.class).forEach(Component::destroy);
    rig.save();
    rig.editing.apply(before);

    assertThat(rig.save()).isEqualTo(text);
  }

  @Test
  void aChangeKeptFromPlayReachesTheSameComponent() {
    level("", "Gun#2");
    Rig play = rig.simulation();
    play.editing.loadCopyOf(rig.editing, "test.scene.json");
    play.named("tank").require(Weapon.class).destroy();

    rig.editing.apply(play.editing.captureObjects(List.of(play.named("tank"))));

    assertThat(rig.compact()).contains("'remove':['Gun'],").doesNotContain("'ammo'");
    assertThat(sighted(rig.reloaded()).ammo).isEqualTo(2);
  }

  @Test
  void anOverrideStaysWhenThePrefabComesToHaveItsValue() {
    level(
        ", 'name': 'tank', 'scale': [2, 2, 2], 'change': [{'$type': 'Gun', '$enabled': true, 'ammo': 50}]",
        "Gun");
    String text = rig.save();
    rig.editPrefab(
        tank,
        root -> {
          root.require(Weapon.class).ammo = 50;
          root.transform().setScale(2);
        });

    assertThat(rig.reloaded().save()).isEqualTo(text);
    assertThat(rig.compact())
        .contains(
            "'name':'tank','scale':[2,2,2],'change':[{'$type':'Gun','$enabled':true,'ammo':50}]");
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      quoteCharacter = '`',
      value = {
        "'components': [{'$type': 'Gun'}, {'$type': 'Gun', '$id': 1}] | Gun components have the id 1",
        "'components': [{'$type': 'Gun', '$id': 0}] | from 1 to 999999",
        "'components': [{'$type': 'Gun', '$id': 'rifle'}] | $id",
        "'components': [{'$type': 'Velocity', '$id': 2}] | one Velocity at most",
        "'components': [{'$type': 'Gun', '$required': 'maybe'}] | $required",
        "'lastIds': [2] | an id for each type",
        "'lastIds': {'Gun': 0} | from 1 to 99999"
      })
  void aWrongIdIsAnErrorAtItsLine(String keys, String message) {
    Problem error = rig.error(Rig.scene("{" + keys + "}"));

    assertThat(error.message()).contains(message);
    assertThat(error.line()).isEqualTo(2);
  }

  @ParameterizedTest
  @ValueSource(strings = {"armoury.scene.json", "prefabs/rack.prefab.json"})
  void aFixtureOfVersionTwoSavesToItsOwnBytes(String name) throws IOException {
    rig.scenes.setAssetRoot(AssetRoot.classPath("v2"));

    assertThat(rig.scenes.load(new AssetPath(name)).problems()).isEmpty();

    try (InputStream fixture = getClass().getResourceAsStream("/v2/" + name)) {
      assertThat(rig.save())
          .isEqualToNormalizingNewlines(new String(fixture.readAllBytes(), StandardCharsets.UTF_8));
    }
    assertThat(rig.named("rack").components(Weapon.class))
        .extracting(gun -> gun.ammo)
        .containsExactly(2, name.contains("rack") ? 7 : 70);
  }
}
