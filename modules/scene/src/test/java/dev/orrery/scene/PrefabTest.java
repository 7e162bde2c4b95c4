package dev.orrery.scene;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.orrery.scene.Parts.Links;
import dev.orrery.scene.Parts.Spinner;
import dev.orrery.scene.Parts.Velocity;
import dev.orrery.scene.Parts.Weapon;
import dev.orrery.scene.file.AssetRoot;
import dev.orrery.scene.file.Problem;
import dev.orrery.scene.file.SceneException;
import dev.orrery.world.AssetPath;
import dev.orrery.world.GameObject;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class PrefabTest {
  private static final AssetPath TURRET = new AssetPath("prefabs/turret.prefab.json");

  private final Rig rig = new Rig();
  @TempDir Path folder;
  private Path assets;

  @BeforeEach
  void useTheFolderBeforeTheFixtures() throws IOException {
    assets = Files.createDirectory(folder.resolve("assets"));
    rig.scenes.setAssetRoot(AssetRoot.folder(assets).orElse(rig.scenes.assetRoot()));
  }

  private AssetPath write(String name, String objects) throws IOException {
    Files.writeString(assets.resolve(name), Rig.scene(objects));
    rig.scenes.reloadPrefabs();
    return new AssetPath(name);
  }

  private static Weapon gunOf(GameObject turret) {
    return turret.children().get(0).require(Weapon.class);
  }

  @Test
  void instancesShareNothingAndInnerReferencesFollowEachCopy() {
    Prefab turret = rig.scenes.prefab(TURRET);
    GameObject first = turret.instantiate();
    GameObject second = turret.instantiate();

    gunOf(first).notes.add("jammed");

    assertThat(gunOf(second).notes).containsExactly("oiled");
    assertThat(gunOf(turret.instantiate()).notes).containsExactly("oiled");
    assertThat(first.require(Links.class).gun).isSameAs(gunOf(first));
    assertThat(second.require(Links.class).gun).isSameAs(gunOf(second));
  }

  @Test
  void anUntouchedInstanceIsSavedAsItsPathAlone() throws IOException {
    rig.scenes
        .prefab(
            write(
                "sparse",
                "{'rotation': [0, 0, 3, 4], 'components': [{'$type': 'Values', 'table': {'b': [],"
                    + " 'a': []}}, {'$type': 'Velocity'}]}"))
        .instantiate();
    rig.scenes.prefab(new AssetPath("prefabs/tank.prefab.json")).instantiate();

    assertThat(rig.compact())
        .contains("[{'id':1,'prefab':'sparse'},{'id':2,'prefab':'prefabs/tank.prefab.json'}]");
  }

  @Test
  void parametersAreSetFromCodeAndSavedByName() {
    Prefab turret = rig.scenes.prefab(TURRET);

    GameObject made = turret.with("ammo", 20.0).with("speed", 3).instantiate();

    assertThat(turret.parameters()).containsOnlyKeys("ammo", "speed");
    assertThat(gunOf(made).ammo).isEqualTo(20);
    assertThat(rig.compact()).contains("'parameters':{'ammo':20,'speed':3}}");
    assertThat(gunOf(rig.reloaded().named("turret")).ammo).isEqualTo(20);
    assertThat(gunOf(turret.instantiate()).ammo).isEqualTo(10);
    assertThatThrownBy(() -> turret.with("amo", 1)).hasMessageContaining("Did you mean \"ammo\"?");
    assertThatThrownBy(() -> turret.with("ammo", 1.5)).hasMessageContaining("1.5 does not fit");
  }

  @Test
  void overridesSurviveSavingAndNestingInAnotherPrefab() {
    GameObject base = rig.world.createObject("base");
    GameObject turret = rig.scenes.prefab(TURRET).instantiate(base);
    turret.require(Spinner.class).destroy();
    gunOf(turret).mood = Parts.Mood.ANGRY;
    turret.children().get(0).add(Spinner.class).speed = 7;
    rig.set(turret, Velocity.class, "x", 5f);
    rig.named("lamp").destroy();
    turret.children().get(0).createChild("flag");
    turret.require(Links.class).target = base;
    rig.scenes.save(assets.resolve("base"), List.of(base));

    Rig outer = rig.another();
    outer.scenes.prefab(new AssetPath("base")).instantiate();
    gunOf(outer.named("turret")).notes.clear();
    Rig loaded = outer.reloaded();

    GameObject nested = loaded.named("turret");
    assertThat(outer.compact())
        .contains("'overrides':[{'object':'2/2','change':[{'$type':'Gun','notes':[]}]}]");
    assertThat(loaded.objects())
        .extracting(GameObject::name)
        .containsExactly("base", "turret", "barrel", "flag");
    assertThat(nested.get(Spinner.class)).isNull();
    assertThat(gunOf(nested).mood).isEqualTo(Parts.Mood.ANGRY);
    assertThat(gunOf(nested).notes).isEmpty();
    assertThat(loaded.named("barrel").require(Spinner.class).speed).isEqualTo(7);
    assertThat(loaded.data(nested, Velocity.class)).isEqualTo(new Velocity(5, 0));
    assertThat(nested.require(Links.class).target).isSameAs(loaded.named("base"));
    assertThat(nested.require(Links.class).gun).isSameAs(gunOf(nested));
  }

  @Test
  void aChangeToThePrefabReachesWhatWasNotOverridden() throws IOException {
    AssetPath path =
        write(
            "gun",
            "{'name': 'g', 'components': [{'$type': 'Gun', 'ammo': 1}, {'$type': 'Gun', 'ammo':"
                + " 2}]}");
    GameObject instance = rig.scenes.prefab(path).instantiate();
    instance.require(Weapon.class).destroy();
    instance.require(Weapon.class).mood = Parts.Mood.ANGRY;

    write(
        "gun",
        "{'name': 'g', 'components': [{'$type': 'Gun', 'ammo': 1}, {'$type': 'Gun', 'ammo': 99}]}");

    Weapon loaded = rig.reloaded().named("g").require(Weapon.class);
    assertThat(loaded.ammo).isEqualTo(99);
    assertThat(loaded.mood).isEqualTo(Parts.Mood.ANGRY);
  }

  @Test
  void overridesOfWhatThePrefabLostAreReportedAndKept() {
    String stale =
        "'parameters':{'range':2},'remove':['Gun'],'change':[{'$type':'Spinner#2','speed':1}],'overrides':[{'object':9,'name':'x'}]";

    Scene scene =
        rig.load(
            Rig.scene(
                "{'id': 1, 'prefab': '"
                    + TURRET
                    + "', "
                    + stale
                    + "}, {'parent': '1/9', 'name': 'orphan'}"));

    assertThat(scene.problems()).hasSize(5);
    assertThat(rig.compact()).contains(stale);
    assertThat(rig.named("orphan").parent()).isSameAs(rig.named("turret"));
  }

  @Test
  void aNewObjectInAPrefabNeverTakesTheIdOfADeletedOne() throws IOException {
    write("p", "{'id': 1}, {'id': 2, 'parent': 1, 'name': 'old'}");
    Path file = assets.resolve("p");
    Rig deleting = rig.another();
    deleting.scenes.load(file).roots().get(0).children().get(0).destroy();
    deleting.scenes.save(file);
    Rig adding = rig.another();
    adding.scenes.load(file).roots().get(0).createChild("new");
    adding.scenes.save(file);

    GameObject instance =
        rig.loadOne("{'prefab': 'p', 'overrides': [{'object': 2, 'removed': true}]}");

    assertThat(instance.children()).extracting(GameObject::name).containsExactly("new");
  }

  @Test
  void aParametersMissingTargetDoesNotBecomeAnObjectThatHadNoId() {
    String target =
        "{\"parameters\": {\"p\": {\"object\": 1, \"component\": \"Gun\", \"field\": \"ammo\"}},";
    rig.load(target + Rig.scene("{'components': [{'$type': 'Gun'}]}").substring(1));

    assertThat(rig.another().load(rig.save()).problems())
        .singleElement()
        .asString()
        .contains("no object 1");
  }

  @Test
  void reorderedAndMovedMembersComeBackWhereTheyWere() {
    GameObject turret = rig.scenes.prefab(TURRET).instantiate();
    turret.createChild("sign").setSiblingIndex(0);
    rig.named("barrel").setParent(null);

    Rig loaded = rig.reloaded();

    assertThat(loaded.named("turret").children())
        .extracting(GameObject::name)
        .containsExactly("sign", "lamp");
    assertThat(loaded.named("turret").require(Links.class).gun.owner().parent()).isNull();
  }

  @Test
  void aPrefabIsParsedOnceForAllWorlds() throws IOException {
    AssetPath path = write("once", "{'name': 'once'}");
    rig.scenes.prefab(path);

    Files.delete(assets.resolve("once"));

    assertThat(rig.another().scenes.prefab(path).instantiate().name()).isEqualTo("once");
  }

  @Test
  void aCycleIsAnErrorWithItsChain() throws IOException {
    write("b", "{'prefab': 'a'}");
    AssetPath a = write("a", "{'id': 1}, {'parent': 1, 'prefab': 'b'}");

    assertThatThrownBy(() -> rig.scenes.prefab(a))
        .isInstanceOf(SceneException.class)
        .hasMessageContaining("a -> b -> a");
  }

  @ParameterizedTest
  @ValueSource(
      strings = {"../secret", "x/../../secret", "..\\\\secret", "/secret", "C:/secret", "link"})
  void pathsStayInsideTheAssetRoot(String path) throws IOException {
    Path secret = Files.writeString(folder.resolve("secret"), Rig.scene("{}"));
    Files.createSymbolicLink(assets.resolve("link"), secret);

    assertThat(rig.error(Rig.scene("{'prefab': '" + path + "'}")).message())
        .contains("out of the asset root");
  }

  @Test
  void explosiveExpansionIsRefusedBeforeAnyObjectIsMade() throws IOException {
    write("p0", "{}");
    for (int level = 1; level <= 9; level++) {
      write(
          "p" + level,
          "{'id': 1}" + (", {'parent': 1, 'prefab': 'p" + (level - 1) + "'}").repeat(10));
    }

    assertThat(rig.error(Rig.scene("{'prefab': 'p9'}")).message()).contains("limit of 5000000");
    assertThat(rig.world.objectCount()).isZero();
  }

  @Test
  void nestingPastTheLimitIsRefused() throws IOException {
    write("p1", "{}");
    for (int level = 2; level <= 65; level++) {
      write("p" + level, "{'prefab': 'p" + (level - 1) + "'}");
    }

    assertThat(rig.error(Rig.scene("{'prefab': 'p65'}")).message()).contains("limit of 64");
    assertThat(rig.load(Rig.scene("{'prefab': 'p64'}")).roots()).hasSize(1);
    assertThat(rig.error(Rig.scene("{'prefab': 'p65'}")).message()).contains("limit of 64");
  }

  @Test
  void aPrefabsWarningIsReportedOnceWithItsOwnFile() throws IOException {
    write("odd", "{'colour': 1}");

    Scene scene = rig.load(Rig.scene("{'prefab': 'odd'}, {'prefab': './odd'}"));

    assertThat(scene.problems()).extracting(Problem::file).containsExactly("odd");
  }
}
