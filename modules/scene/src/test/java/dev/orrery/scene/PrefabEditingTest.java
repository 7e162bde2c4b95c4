package dev.orrery.scene;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.orrery.scene.Parts.Links;
import dev.orrery.scene.Parts.Spinner;
import dev.orrery.scene.Parts.Velocity;
import dev.orrery.scene.Parts.Weapon;
import dev.orrery.scene.file.SceneException;
import dev.orrery.scene.spi.edit.Fragment;
import dev.orrery.scene.spi.edit.PrefabEditing.Status;
import dev.orrery.scene.spi.prefab.PrefabOverride;
import dev.orrery.world.AssetPath;
import dev.orrery.world.GameObject;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Function;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class PrefabEditingTest {
  private static final AssetPath TURRET = new AssetPath("prefabs/turret.prefab.json");
  private static final AssetPath TANK = new AssetPath("prefabs/tank.prefab.json");

  private final Rig rig = new Rig();
  private GameObject tank;
  private GameObject turret;
  private GameObject barrel;

  @BeforeEach
  void placeATank(@TempDir Path assets) {
    tank =
        rig.in(assets)
            .loadOne(
                "{'id': 1, 'prefab': '"
                    + TANK
                    + "', 'position': [5, 0, 0]}, {'id': 2, 'name': 'base'}");
    turret = rig.named("turret");
    barrel = rig.named("barrel");
  }

  private void changeEverything() {
    tank.transform().setScale(2);
    rig.set(tank, Velocity.class, "x", 9f);
    barrel.require(Weapon.class).ammo = 99;
    turret.require(Spinner.class).destroy();
    rig.named("antenna").destroy();
    GameObject flag = turret.createChild("flag");
    flag.setSiblingIndex(0);
    flag.add(Links.class).gun = barrel.add(Weapon.class);
    turret.require(Links.class).target = flag;
  }

  private List<PrefabOverride> only(String label) {
    return rig.prefabs.overridesOfInstance(tank).stream()
        .filter(each -> each.label().equals(label))
        .toList();
  }

  private Rig fresh(AssetPath prefab) {
    Rig other = rig.another();
    other.scenes.prefab(prefab).instantiate();
    return other;
  }

  @Test
  void everyKindOfOverrideIsListed() {
    assertThat(rig.prefabs.overridesOfInstance(tank)).isEmpty();

    changeEverything();

    assertThat(rig.prefabs.overridesOfInstance(barrel))
        .extracting(PrefabOverride::label)
        .containsExactly(
            "scale",
            "Velocity.x",
            "removed 3 \"antenna\"",
            "removed Spinner",
            "Links.target",
            "order of children",
            "added flag",
            "Weapon.ammo",
            "added Gun");
    assertThat(rig.prefabs.overridesOf(tank).get(0).name()).isEqualTo("position");
  }

  @Test
  void objectsAndComponentsSayWhereTheyComeFrom() {
    assertThat(rig.prefabs.statusOf(tank)).isEqualTo(Status.INHERITED);

    changeEverything();

    assertThat(
            Stream.of("base", "lamp", "barrel", "flag")
                .map(name -> rig.prefabs.statusOf(rig.named(name))))
        .containsExactly(Status.PLAIN, Status.INHERITED, Status.OVERRIDDEN, Status.ADDED);
    assertThat(barrel.components().stream().map(gun -> rig.prefabs.statusOf(barrel, gun)))
        .containsExactly(Status.OVERRIDDEN, Status.ADDED);
    assertThat(rig.prefabs.isOverridden(tank, rig.data(tank, Velocity.class), "x")).isTrue();
    assertThat(rig.prefabs.isOverridden(barrel, barrel.require(Weapon.class), "mood")).isFalse();
    assertThat(rig.prefabs.prefabsOf(barrel)).containsExactly(TANK, TURRET);
    assertThat(rig.prefabs.prefabsOf(rig.named("flag"))).isEmpty();
  }

  @Test
  void anEditedValueStaysAnOverrideUntilItIsReverted() {
    Fragment before = rig.editing.captureObjects(List.of(barrel));
    barrel.require(Weapon.class).ammo = 99;
    rig.prefabs.keepOverrides(List.of(barrel));
    barrel.require(Weapon.class).ammo = 10;

    assertThat(rig.reloaded().compact()).contains("'shells':10");
    assertThat(rig.showing(rig.prefabs.revert(only("Weapon.ammo"))).compact())
        .doesNotContain("shells");
    rig.editing.apply(before);
    assertThat(rig.prefabs.overridesOf(barrel)).isEmpty();
  }

  @Test
  void revertingAllLeavesThePlacementAndKeepsTheEditorsIds() {
    String untouched = rig.save();
    changeEverything();
    String changed = rig.save();

    Rig reverted = rig.showing(rig.prefabs.revert(rig.prefabs.overridesOfInstance(tank)));

    assertThat(reverted.save()).isEqualTo(untouched);
    assertThat(reverted.editing.find(rig.editing.idOf(barrel)).name()).isEqualTo("barrel");
    assertThat(rig.save()).isEqualTo(changed);
  }

  @Test
  void eachOverrideCanBeRevertedAlone() {
    changeEverything();
    List<String> all =
        rig.prefabs.overridesOfInstance(tank).stream().map(PrefabOverride::label).toList();

    for (String label : all) {
      Rig reverted = rig.showing(rig.prefabs.revert(only(label)));

      List<String> left = new ArrayList<>(all);
      left.removeAll(
          label.equals("added flag") ? List.of(label, "order of children") : List.of(label));
      assertThat(reverted.prefabs.overridesOfInstance(reverted.named("tank")))
          .extracting(PrefabOverride::label)
          .isEqualTo(left);
      assertThat(rig.another().load(reverted.save()).problems()).isEmpty();
    }
  }

  @Test
  void revertingARemovalBringsBackThePrefabsReferencesToIt() {
    barrel.require(Weapon.class).destroy();
    rig.prefabs.keepOverrides(List.of(barrel, turret));

    Rig reverted = rig.showing(rig.prefabs.revert(only("removed Gun")));

    assertThat(reverted.named("turret").require(Links.class).gun.mood).isEqualTo(Parts.Mood.ANGRY);
  }

  @Test
  void unusedOverridesCanBeDropped() {
    Rig stale = rig.another();
    GameObject root =
        stale.loadOne(
            "{'id': 1, 'prefab': '"
                + TURRET
                + "', 'parameters': {'range': 2}, 'remove': ['Gun'], 'change': [{'$type': 'Spinner', 'wobble': 1}], 'overrides': [{'object': 9, 'name': 'x'}]}");

    Rig reverted = stale.showing(stale.prefabs.revert(stale.prefabs.overridesOf(root)));

    assertThat(reverted.compact()).endsWith("[{'id':1,'prefab':'" + TURRET + "'}]}");
  }

  @Test
  void applyingAllLeavesAnInstanceWithNoOverridesThatLooksTheSame() {
    changeEverything();

    Rig after = rig.applied(rig.prefabs.overridesOfInstance(tank), TANK);

    assertThat(Worlds.describe(after)).isEqualTo(Worlds.describe(rig));
    assertThat(after.compact()).contains("'position':[5,0,0]},{'id':2,");
    assertThat(after.editing.find(rig.editing.idOf(rig.named("flag"))).name()).isEqualTo("flag");
    assertThat(fresh(TANK).named("flag").require(Links.class).gun.owner().name())
        .isEqualTo("barrel");
    assertThat(fresh(TANK).named("tank").transform().x()).isZero();
    assertThat(fresh(TURRET).named("barrel").require(Weapon.class).ammo).isEqualTo(10);
  }

  @Test
  void applyingToANestedPrefabReachesItsOtherInstancesButNotTheirOverrides() {
    rig.scenes.prefab(TURRET).instantiate().setName("plain");
    rig.scenes.prefab(TURRET).with("ammo", 1).instantiate().setName("own");
    barrel.require(Weapon.class).ammo = 99;
    rig.named("base").add(Links.class).target = barrel.createChild("scope");

    Rig after = rig.applied(rig.prefabs.overridesOfInstance(tank), TURRET);

    assertThat(after.prefabs.overridesOfInstance(after.named("tank"))).isEmpty();
    assertThat(after.named("plain").firstChild().require(Weapon.class).ammo).isEqualTo(99);
    assertThat(after.named("own").firstChild().require(Weapon.class).ammo).isEqualTo(1);
    assertThat(after.named("base").require(Links.class).target)
        .isSameAs(after.named("turret").firstChild().firstChild());
  }

  @Test
  void aValueThatTheOuterPrefabOverridesStaysWhenAppliedToTheInner() {
    barrel.require(Weapon.class).mood = Parts.Mood.FLEEING;

    assertThat(rig.prefabs.apply(only("Weapon.mood"), TURRET, rig.another().world).warnings())
        .singleElement()
        .asString()
        .contains(TANK + " overrides");
    Rig after = rig.applied(only("Weapon.mood"), TURRET);

    assertThat(after.named("barrel").require(Weapon.class).mood).isEqualTo(Parts.Mood.FLEEING);
    assertThat(fresh(TURRET).named("barrel").require(Weapon.class).mood)
        .isEqualTo(Parts.Mood.FLEEING);
  }

  @Test
  void keysAndReferencesToTheSceneStayOnTheInstance() {
    GameObject base = rig.named("base");
    turret.require(Links.class).target = base;
    barrel.setKey("barrel");
    barrel.add(Links.class).target = base;
    GameObject flag = turret.createChild("flag");
    flag.setKey("flag");
    flag.add(Links.class).friends.addAll(List.of(base, barrel));

    Rig after = rig.applied(rig.prefabs.overridesOfInstance(tank), TANK);

    assertThat(Worlds.describe(after)).isEqualTo(Worlds.describe(rig));
    assertThat(after.prefabs.overridesOfInstance(after.named("tank")))
        .extracting(PrefabOverride::label)
        .containsExactly("Links.target", "key", "Links.target", "key", "Links.friends");
    assertThat(fresh(TANK).named("flag").key()).isNull();
    assertThat(rig.scenes.prefab(TANK).problems()).isEmpty();
  }

  @Test
  void applyingAnInstanceIntoItsOwnPrefabIsRefused() {
    rig.scenes.prefab(TANK).instantiate(barrel);

    assertThatThrownBy(() -> rig.prefabs.apply(only("added tank"), TURRET, rig.another().world))
        .isInstanceOf(SceneException.class)
        .hasMessageContaining(TURRET + " -> " + TANK + " -> " + TURRET);
  }

  @Test
  void misuseIsRefused() {
    tank.transform().setScale(2);
    List<PrefabOverride> scale = only("scale");

    assertThatIllegalArgumentException()
        .isThrownBy(() -> rig.prefabs.apply(scale, TURRET, rig.another().world))
        .withMessageContaining("does not come from");
    assertThatIllegalArgumentException()
        .isThrownBy(() -> rig.prefabs.apply(List.of(), TANK, rig.another().world))
        .withMessageContaining("one instance at a time");
    assertThatIllegalArgumentException()
        .isThrownBy(() -> rig.prefabs.unpack(turret, false))
        .withMessageContaining("not the root");
    tank.transform().setScale(1);
    assertThatIllegalArgumentException()
        .isThrownBy(() -> rig.prefabs.revert(scale))
        .withMessageContaining("no override \"scale\" now");
  }

  @Test
  void unpackingKeepsANestedInstanceWithTheOuterPrefabsOverridesAndCanBeUndone() {
    String packed = rig.save();
    Fragment before = rig.editing.captureObjects(rig.editing.subtree(tank));

    rig.prefabs.unpack(tank, false);

    assertThat(rig.compact())
        .doesNotContain(TANK.path())
        .contains(
            "'prefab':'"
                + TURRET
                + "','parameters':{'speed':0.5},'overrides':[{'object':2,'change':[{'$type':'Gun','mood':'ANGRY'}]}]");
    rig.editing.apply(before);
    assertThat(rig.save()).isEqualTo(packed);
    rig.prefabs.unpack(tank, true);
    assertThat(rig.compact()).doesNotContain("prefab");
  }

  @Test
  void unpackingKeepsWhatTheProgramDoesNotKnow() {
    AssetPath odd =
        rig.write(
            "odd", "{'components': [{'$type': 'Spinner', 'wobble': 3}, {'$type': 'Dialogue'}]}");

    rig.prefabs.unpack(rig.scenes.prefab(odd).instantiate(), false);

    assertThat(rig.compact())
        .contains("[{'$type':'Spinner','speed':2,'wobble':3},{'$type':'Dialogue'}]");
  }

  @Test
  void aPrefabThatWouldBreakIsRefused() {
    Function<String, byte[]> bytes = objects -> Rig.scene(objects).getBytes(StandardCharsets.UTF_8);

    rig.prefabs.checkPrefab(bytes.apply("{'prefab': '" + TURRET + "'}"), TANK);
    assertThatThrownBy(() -> rig.prefabs.checkPrefab(bytes.apply("{}, {}"), TURRET))
        .hasMessageContaining("this has 2");
    assertThatThrownBy(() -> rig.prefabs.checkPrefab(bytes.apply(""), TURRET))
        .hasMessageContaining("this has 0");
    assertThatThrownBy(
            () -> rig.prefabs.checkPrefab(bytes.apply("{'prefab': './" + TURRET + "'}"), TURRET))
        .hasMessageContaining("cannot hold itself");
    assertThatThrownBy(
            () -> rig.prefabs.checkPrefab(bytes.apply("{'prefab': '" + TANK + "'}"), TURRET))
        .hasMessageContaining(TANK + " -> " + TURRET);
    assertThat(rig.prefabs.wouldHoldItself(TURRET, TANK)).isTrue();
    assertThat(rig.prefabs.wouldHoldItself(TANK, TANK)).isTrue();
    assertThat(rig.prefabs.wouldHoldItself(TANK, TURRET)).isFalse();
  }
}
