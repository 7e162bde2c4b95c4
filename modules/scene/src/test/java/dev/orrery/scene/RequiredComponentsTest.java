package dev.orrery.scene;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;

import dev.orrery.managers.ComponentBinder;
import dev.orrery.scene.Parts.Spinner;
import dev.orrery.scene.Parts.Velocity;
import dev.orrery.scene.Parts.Weapon;
import dev.orrery.scene.file.AssetRoot;
import dev.orrery.scene.spi.edit.Fragment;
import dev.orrery.scene.spi.edit.SceneEditing;
import dev.orrery.scene.spi.edit.SceneEditing.Place;
import dev.orrery.world.AssetPath;
import dev.orrery.world.Component;
import dev.orrery.world.GameObject;
import dev.orrery.world.Requires;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class RequiredComponentsTest {
  @Requires({Weapon.class, Velocity.class})
  static final class Enemy extends Component {}

  interface Brain {}

  static final class Reflex extends Component implements Brain {}

  @Requires(Brain.class)
  static final class Robot extends Component {}

  @Requires(Egg.class)
  static final class Hen extends Component {}

  @Requires(Hen.class)
  static final class Egg extends Component {}

  private static final String ENEMY = "{'$type': 'Enemy'}";
  private static final String GUN = "{'$type': 'Gun', 'ammo': 9}";
  private static final String VELOCITY = "{'$type': 'Velocity', 'x': 2}";
  private static final String ALL = ENEMY + "," + GUN + "," + VELOCITY;

  private final Rig rig =
      new Rig(
          binder -> {
            ComponentBinder components = ComponentBinder.on(binder);
            components.noUpdate(Enemy.class);
            components.noUpdate(Reflex.class);
            components.noUpdate(Robot.class);
            components.noUpdate(Hen.class);
            components.noUpdate(Egg.class);
          });

  @Test
  void whatAFileListsLaterIsNotAddedTwice() {
    assertAsListed(rig.loadOne(objectWith(ALL)));
    assertSavesAreStable();
  }

  @Test
  void whatAFileLacksIsAddedWithDefaults() {
    assertDefaults(rig.loadOne(objectWith(ENEMY)));
    assertSavesAreStable();
  }

  @ParameterizedTest
  @ValueSource(strings = {ALL, GUN + "," + VELOCITY + "," + ENEMY})
  void whatAnOverrideRemovesIsAddedWithDefaults(String components, @TempDir Path assets)
      throws IOException {
    writePrefab(assets, components);

    assertDefaults(
        rig.loadOne("{'id': 1, 'prefab': 'enemy.prefab.json', 'remove': ['Gun', 'Velocity']}"));
    assertSavesAreStable();
  }

  @Test
  void whatAPrefabLacksIsAddedToItsInstances(@TempDir Path assets) throws IOException {
    writePrefab(assets, ENEMY);

    assertDefaults(rig.loadOne("{'id': 1, 'prefab': 'enemy.prefab.json'}"));
    assertSavesAreStable();
  }

  @Test
  void anInstanceDoesNotSaveWhatWasOnlyRequired(@TempDir Path assets) throws IOException {
    writePrefab(assets, ENEMY);
    GameObject enemy = rig.loadOne("{'id': 1, 'prefab': 'enemy.prefab.json'}");

    assertThat(rig.compact())
        .endsWith("'version':1,'objects':[{'id':1,'prefab':'enemy.prefab.json'}]}");
    assertThat(rig.prefabs.overridesOf(enemy)).isEmpty();
    writePrefab(assets, ALL);
    assertAsListed(rig.reloaded().objects().get(0));
  }

  @Test
  void changesAndReferencesToARequiredComponentReachTheOneThatThePrefabGains(@TempDir Path assets)
      throws IOException {
    writePrefab(assets, ENEMY);
    GameObject enemy = rig.loadOne("{'id': 1, 'prefab': 'enemy.prefab.json'}");
    rig.world.createObject("sight").add(Parts.Links.class).gun = enemy.require(Weapon.class);
    rig.set(enemy, Velocity.class, "y", 3f);
    assertSavesAreStable();

    rig.editPrefab(new AssetPath("enemy.prefab.json"), root -> root.require(Weapon.class).ammo = 9);

    Rig after = rig.reloaded();
    assertHas(after.objects().get(0), 9, new Velocity(0, 3));
    assertThat(after.named("sight").require(Parts.Links.class).gun.ammo).isEqualTo(9);
  }

  @Test
  void whatAnAddedComponentRequiresIsNotDoubledEither(@TempDir Path assets) throws IOException {
    writePrefab(assets, "");
    rig.editing.add(rig.loadOne("{'id': 1, 'prefab': 'enemy.prefab.json'}"), Enemy.class);
    assertSavesAreStable();

    writePrefab(assets, GUN + "," + VELOCITY);

    GameObject after = rig.reloaded().objects().get(0);
    assertThat(after.components()).hasExactlyElementsOfTypes(Weapon.class, Enemy.class);
    assertThat(after.require(Weapon.class).ammo).isEqualTo(9);
  }

  @Test
  void addedComponentsThatOnlyRequireEachOtherAreSaved(@TempDir Path assets) throws IOException {
    writePrefab(assets, "");
    rig.editing.add(rig.loadOne("{'id': 1, 'prefab': 'enemy.prefab.json'}"), Hen.class);

    assertSavesAreStable();
  }

  @Test
  void anAddedComponentThatIsNeededForAnInterfaceCannotBeRevertedAlone(@TempDir Path assets)
      throws IOException {
    writePrefab(assets, "");
    GameObject robot =
        rig.loadOne(
            "{'prefab': 'enemy.prefab.json', 'components': [{'$type': 'Reflex'}, {'$type': 'Robot'}]}");

    assertThatIllegalArgumentException()
        .isThrownBy(() -> rig.prefabs.revert(rig.prefabs.overridesOf(robot).subList(0, 1)))
        .withMessageContaining("without the Brain");
  }

  @Test
  void aRequiredInterfaceMustBeListedSomewhere() {
    assertThat(rig.error(Rig.scene(objectWith("{'$type': 'Robot'}"))).message())
        .contains("Robot requires", "Brain");
    assertThat(rig.world.objectCount()).isZero();

    assertThat(rig.loadOne(objectWith("{'$type': 'Robot'}, {'$type': 'Reflex'}")).components())
        .hasExactlyElementsOfTypes(Robot.class, Reflex.class);
  }

  @Test
  void duplicatingPastingAndUndoingAddNothingTwice() {
    GameObject enemy = rig.loadOne(objectWith(ALL));
    Fragment before = rig.editing.captureSubtrees(List.of(enemy));
    List<Place> places = rig.editing.placesOf(List.of(enemy));

    assertAsListed(rig.scenes.duplicate(enemy));
    assertAsListed(rig.editing.paste(before, places).get(0));
    rig.editing.components(enemy).forEach(component -> rig.editing.remove(enemy, component));
    rig.editing.apply(before);
    assertAsListed(enemy);
    enemy.destroy();
    assertAsListed(rig.editing.restore(before, places).get(0));
  }

  @Test
  void aCopyGetsWhatItsOriginalHasLost() {
    GameObject enemy = rig.loadOne(objectWith(ENEMY));
    enemy.require(Weapon.class).destroy();

    assertDefaults(rig.scenes.duplicate(enemy));
  }

  @Test
  void onlyTheLastComponentThatMeetsARequirementMustStay() {
    GameObject enemy = rig.loadOne(objectWith(ALL + "," + GUN + ", {'$type': 'Spinner'}"));
    rig.editing.remove(enemy, enemy.require(Weapon.class));
    rig.editing.remove(enemy, enemy.require(Spinner.class));

    for (Class<?> type : List.of(Weapon.class, Velocity.class)) {
      assertThatIllegalArgumentException()
          .isThrownBy(() -> rig.editing.remove(enemy, rig.data(enemy, type)))
          .withMessageEndingWith("it is required by Enemy. Remove Enemy first.");
    }
    assertAsListed(enemy);
  }

  @Test
  void componentsThatRequireEachOtherAreRemovedTogether() {
    GameObject nest = rig.world.createObject("nest");
    Object hen = rig.editing.add(nest, Hen.class);
    assertThat(nest.components()).hasExactlyElementsOfTypes(Egg.class, Hen.class);

    rig.editing.remove(nest, hen);

    assertThat(nest.components()).isEmpty();
  }

  private static String objectWith(String components) {
    return "{'id': 1, 'components': [" + components + "]}";
  }

  private void writePrefab(Path assets, String components) throws IOException {
    Files.writeString(assets.resolve("enemy.prefab.json"), Rig.scene(objectWith(components)));
    rig.scenes.setAssetRoot(AssetRoot.folder(assets));
    rig.scenes.reloadPrefabs();
  }

  private void assertAsListed(GameObject enemy) {
    assertHas(enemy, 9, new Velocity(2, 0));
  }

  private void assertDefaults(GameObject enemy) {
    assertHas(enemy, 6, new Velocity(0, 0));
  }

  private void assertHas(GameObject enemy, int ammo, Velocity velocity) {
    assertThat(enemy.components()).hasExactlyElementsOfTypes(Enemy.class, Weapon.class);
    assertThat(enemy.require(Weapon.class).ammo).isEqualTo(ammo);
    assertThat(new SceneEditing(enemy.world()).components(enemy)).contains(velocity);
  }

  private void assertSavesAreStable() {
    Rig reloaded = rig.reloaded();
    assertThat(reloaded.objects().get(0).components()).hasSize(2);
    assertThat(reloaded.save()).isEqualTo(rig.save());
  }
}
