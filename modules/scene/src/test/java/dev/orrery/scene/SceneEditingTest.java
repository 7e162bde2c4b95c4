package dev.orrery.scene;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.orrery.scene.Parts.Links;
import dev.orrery.scene.Parts.Weapon;
import dev.orrery.scene.file.AssetRoot;
import dev.orrery.scene.spi.edit.Fragment;
import dev.orrery.scene.spi.edit.SceneEditing.Place;
import dev.orrery.world.AssetPath;
import dev.orrery.world.GameObject;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class SceneEditingTest {
  private final Rig rig = new Rig();
  private GameObject guard;

  @BeforeEach
  void loadTheLevel() {
    rig.scenes.load(new AssetPath("level.scene.json"));
    guard = rig.world.findByKey("guard");
  }

  @Test
  void restoringBringsBackIdsAndTheReferencesOfOthers() {
    GameObject barrel = rig.named("barrel");
    List<Place> places = rig.editing.placesOf(List.of(barrel));
    long id = rig.editing.idOf(barrel);
    Fragment deleted = rig.editing.captureSubtrees(List.of(barrel));
    barrel.destroy();

    GameObject restored = rig.editing.restore(deleted, places).get(0);

    assertThat(rig.editing.find(id)).isSameAs(restored);
    assertThat(guard.require(Links.class).gun).isSameAs(restored.get(Weapon.class));
    assertThat(rig.editing.prefabOf(rig.editing.instanceRootOf(restored)))
        .hasToString("prefabs/tank.prefab.json");
    assertThatThrownBy(() -> rig.editing.restore(deleted, places))
        .hasMessageContaining("Only destroyed");
  }

  @Test
  void aPastedCopyKeepsOuterReferencesAndDropsATakenKey() {
    GameObject copy =
        rig.editing
            .paste(rig.editing.captureSubtrees(List.of(guard)), List.of(new Place(0, Place.LAST)))
            .get(0);

    assertThat(copy.key()).isNull();
    assertThat(copy.require(Links.class).gun).isSameAs(guard.require(Links.class).gun);
    assertThat(copy.require(Links.class).wired).containsExactly(copy.get(Links.class));
  }

  @Test
  void objectsGivenOneIndexFollowEachOtherFromThere() {
    List<GameObject> children =
        Stream.of("a", "b", "c", "d").map(guard.createChild("row")::createChild).toList();
    GameObject row = children.get(0).parent();
    Place second = new Place(rig.editing.idOf(row), 1);

    rig.editing.move(List.of(children.get(3), children.get(0)), List.of(second, second));

    assertThat(row.children()).extracting(GameObject::name).containsExactly("b", "d", "a", "c");
  }

  @Test
  void changesMadeInPlayAreKeptWithTheirReferencesTranslated() {
    Rig play = rig.another();
    play.editing.loadCopyOf(rig.editing, "level");
    GameObject playing = play.editing.find(rig.editing.idOf(guard));
    GameObject spawned = play.world.createObject("spawned");
    playing.transform().setPosition(8, 9);
    playing.require(Links.class).target = play.named("barrel");
    playing.require(Links.class).id = spawned.id();

    rig.editing.apply(play.editing.captureObjects(List.of(playing)));

    Links links = guard.require(Links.class);
    assertThat(play.editing.idOf(spawned)).isNegative();
    assertThat(guard.transform().x()).isEqualTo(8);
    assertThat(links.target).isSameAs(rig.named("barrel"));
    assertThat(links.gun.owner()).isSameAs(rig.named("barrel"));
    assertThat(links.id).isZero();
  }

  @Test
  void aSubtreeBecomesAnInstanceInPlaceAndThatCanBeUndone(@TempDir Path assets) {
    rig.scenes.setAssetRoot(AssetRoot.folder(assets).orElse(rig.scenes.assetRoot()));
    String original = rig.save();
    Fragment before = rig.editing.captureSubtrees(List.of(guard));
    AssetPath path = new AssetPath("guard.json");

    rig.editing.makePrefab(guard, assets.resolve("guard.json"), path);

    Rig loaded = rig.reloaded();
    GameObject instance = loaded.world.findByKey("guard");
    assertThat(loaded.editing.prefabOf(instance)).isEqualTo(path);
    assertThat(instance.transform().x()).isEqualTo(1.5f);
    assertThat(instance.require(Links.class).gun.owner()).isSameAs(loaded.named("barrel"));
    assertThat(loaded.scenes.prefab(path).instantiate().transform().x()).isZero();
    assertThatThrownBy(() -> rig.editing.makePrefab(guard, assets.resolve("guard.json"), path))
        .hasMessageContaining("cannot hold itself");
    rig.editing.apply(before);
    assertThat(rig.save()).isEqualTo(original);
  }
}
