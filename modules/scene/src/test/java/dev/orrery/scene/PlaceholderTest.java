package dev.orrery.scene;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;

import dev.orrery.scene.Parts.Links;
import dev.orrery.scene.Parts.Spinner;
import dev.orrery.scene.file.AssetRoot;
import dev.orrery.scene.file.Problem;
import dev.orrery.scene.file.Source;
import dev.orrery.scene.spi.edit.Fragment;
import dev.orrery.scene.spi.edit.SceneEditing;
import dev.orrery.world.AssetPath;
import dev.orrery.world.GameObject;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class PlaceholderTest {
  private final Rig whole = new Rig();
  private final Rig rig = new Rig();
  private String level;

  @BeforeEach
  void loseThePrefabs(@TempDir Path empty) {
    whole.scenes.load(new AssetPath("level.scene.json"));
    Links links = whole.world.requireByKey("guard").require(Links.class);
    links.friends.add(whole.named("barrel"));
    links.grudges.put(whole.named("turret"), 8);
    level = whole.save();
    rig.scenes.setAssetRoot(AssetRoot.folder(empty));
  }

  private List<Problem> open() {
    return rig.prefabs.open(Source.of("level.scene.json", level));
  }

  private GameObject placeholder() {
    return rig.named("prefabs/tank.prefab.json (missing)");
  }

  @Test
  void aSceneWithAMissingPrefabOpensWithAWarningAndSavesToTheSameBytes() {
    List<Problem> warnings = open();

    assertThat(warnings)
        .filteredOn(warning -> warning.message().contains("placeholder"))
        .singleElement()
        .asString()
        .contains("prefabs/tank.prefab.json");
    assertThat(rig.prefabs.isPlaceholder(placeholder())).isTrue();
    assertThat(placeholder().children())
        .extracting(GameObject::name)
        .containsExactly("flag", "sight");
    assertThat(rig.save()).isEqualTo(level);
    assertThat(rig.showing(rig.editing.image()).save()).isEqualTo(level);
  }

  @Test
  void aGameStillRefusesSuchAScene() {
    assertThat(rig.error(level).file()).isEqualTo("prefabs/tank.prefab.json");
  }

  @Test
  void editsMadeMeanwhileAreThereOnceThePrefabIsBack() {
    open();
    placeholder().transform().setPosition(3, 4);
    placeholder().add(Spinner.class);
    rig.world.requireByKey("guard").require(Links.class).friends.add(rig.named("flag"));

    Rig back = whole.showing(rig.editing.image());

    Links links = back.world.requireByKey("guard").require(Links.class);
    assertThat(back.named("tank").transform().y()).isEqualTo(4);
    assertThat(back.named("tank").components()).hasExactlyElementsOfTypes(Spinner.class);
    assertThat(links.friends)
        .extracting(GameObject::name)
        .containsOnly("values", "tank", "barrel", "flag");
    assertThat(links.gun.ammo).isEqualTo(50);
    assertThat(back.named("sight").parent()).isSameAs(back.named("barrel"));
  }

  @Test
  void deletingAPlaceholderCanBeUndone() {
    open();
    List<SceneEditing.Place> places = rig.editing.placesOf(List.of(placeholder()));
    Fragment before = rig.editing.captureSubtrees(List.of(placeholder()));

    placeholder().destroy();
    rig.editing.restore(before, places);

    assertThat(rig.save()).isEqualTo(level);
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "{}, {}",
        "{'prefab': 'gone'}",
        "{'prefab': 'prefabs/tank.prefab.json'}",
        "{'position': 'here'}",
        "<<<<<<< HEAD"
      })
  void aBrokenPrefabIsAPlaceholderToo(String objects) {
    rig.write("prefabs/tank.prefab.json", objects);

    assertThat(open()).extracting(Problem::severity).containsOnly(Problem.Severity.WARNING);
    assertThat(rig.save()).isEqualTo(level);
  }

  @Test
  void aPlaceholderCannotBeUnpacked() {
    open();

    assertThatIllegalArgumentException()
        .isThrownBy(() -> rig.prefabs.unpack(placeholder(), true))
        .withMessageContaining("could not be loaded");
  }
}
