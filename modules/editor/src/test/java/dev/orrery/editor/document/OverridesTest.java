package dev.orrery.editor.document;

import static dev.orrery.editor.TestGame.TOWER;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.orrery.draw.Color;
import dev.orrery.editor.TestGame.Hunter;
import dev.orrery.editor.TestGame.Mover;
import dev.orrery.editor.TestGame.Patrol;
import dev.orrery.scene.spi.prefab.PrefabOverride;
import dev.orrery.world.GameObject;
import java.io.IOException;
import java.nio.file.Files;
import java.util.List;
import org.junit.jupiter.api.Test;

/** Revert, Apply and Unpack. */
class OverridesTest extends PrefabLevelTest {
  @Test
  void revertingOneFieldLeavesTheOthersAndCanBeUndone() {
    paintLamp("tower", RED);
    rename(named("flag"), "banner");
    document.selection().set(List.of(named("lamp")));
    String before = text();

    prefabs.revert(editing().overridesOf(named("lamp")));

    assertThat(lampOf("tower").color).isEqualTo(Color.WHITE);
    assertThat(labels("tower")).containsExactly("name");
    assertThat(document.selection().objects()).containsExactly(named("lamp"));
    assertThat(history.undoLabel()).isEqualTo("Revert Lamp.color");
    history.undo();
    assertThat(text()).isEqualTo(before);
  }

  @Test
  void revertingAnInstanceTakesBackEveryKindOfOverrideButNotItsPlace() {
    commands.edit("Move", List.of(named("tower")), tower -> tower.transform().setPosition(3, 4));
    String placed = text();
    commands.removeComponent(named("lamp"), lampOf("tower"));
    commands.addComponent(named("tower"), Mover.class);
    commands.create("bell", named("lamp"));
    commands.delete(List.of(named("flag")));
    assertThat(labels("tower")).hasSize(4);

    prefabs.revert(overridesOf("tower"));

    assertThat(text()).isEqualTo(placed);
  }

  @Test
  void aValueThatIsSetBackStaysAnOverrideUntilItIsReverted() {
    paintLamp("tower", RED);
    paintLamp("tower", Color.WHITE);

    assertThat(labels("tower")).containsExactly("Lamp.color");
    history.undo();
    history.undo();
    assertThat(labels("tower")).isEmpty();
  }

  @Test
  void applyingWritesThePrefabAndReachesTheOtherInstancesAndUndoTakesAllBack() throws IOException {
    placeSecondTower();
    paintLamp("tower", RED);
    commands.create("bell", named("tower"));
    String scene = text();
    String prefab = Files.readString(towerFile);

    prefabs.apply(overridesOf("tower"), TOWER);

    assertThat(labels("tower")).isEmpty();
    assertThat(lampOf("second").color).isEqualTo(RED);
    assertThat(named("second").children()).hasSize(3);
    assertThat(towerFile).content().contains("bell");
    assertThat(prefabs.areInstancesOutdated()).isFalse();

    history.undo();
    assertThat(text()).isEqualTo(scene);
    assertThat(towerFile).hasContent(prefab);
    assertThat(lampOf("second").color).isEqualTo(Color.WHITE);
    history.redo();
    assertThat(lampOf("second").color).isEqualTo(RED);
  }

  @Test
  void anOverrideInANestedInstanceGoesToThePrefabThatIsChosen() {
    makeFort();
    paintLamp("keep", RED);
    assertThat(prefabs.applyTargets(overridesOf("fort"))).containsExactly(FORT, TOWER);

    prefabs.apply(overridesOf("fort"), FORT);
    assertThat(lampOf("tower").color).isEqualTo(Color.WHITE);
    history.undo();
    prefabs.apply(overridesOf("fort"), TOWER);

    assertThat(lampOf("tower").color).isEqualTo(RED);
    assertThat(labels("fort")).isEmpty();
  }

  @Test
  void aReferenceToSomethingOutsideStaysOnTheInstanceWithAWarning() {
    commands.addComponent(named("tower"), Hunter.class);
    prefabs.apply(overridesOf("tower"), TOWER);
    Hunter hunter = named("tower").require(Hunter.class);
    commands.set(
        named("tower"), hunter, document.typeOf(Hunter.class).property("target"), named("cart"));

    prefabs.apply(overridesOf("tower"), TOWER);

    assertThat(named("tower").require(Hunter.class).target).isEqualTo(named("cart"));
    assertThat(problems()).singleElement().asString().contains("stays on the instance");
    assertThat(history.undoLabel()).startsWith("Set");
  }

  @Test
  void undoingAnApplyLeavesAPrefabThatHasChangedSince() throws IOException {
    paintLamp("tower", RED);
    prefabs.apply(overridesOf("tower"), TOWER);
    String theirs = Files.readString(towerFile).replace("flag", "banner");
    Files.writeString(towerFile, theirs);

    history.undo();

    assertThat(towerFile).hasContent(theirs);
    assertThat(problems()).singleElement().asString().contains("has changed since");
  }

  @Test
  void aCopyKeepsItsReferencesIntoTheSceneWhenThatIsBuiltAgain() {
    commands.copy(List.of(named("guard")));
    paintLamp("tower", RED);
    prefabs.revert(overridesOf("tower"));
    prefabs.open(TOWER);
    assertThat(commands.paste(named("tower")).get(0).require(Patrol.class).engine).isNull();
    prefabs.back();

    Patrol pasted = commands.paste(null).get(0).require(Patrol.class);

    assertThat(pasted.engine).isSameAs(named("cart").require(Mover.class));
    assertThat(pasted.friends).containsExactly(named("cart"), named("lamp"));
  }

  @Test
  void aComponentThatADuplicateHasAppliedAlreadyKeepsItsReferencesWhenItIsAppliedToo() {
    commands.addComponent(named("tower"), Mover.class);
    document.save();
    commands.duplicate(List.of(named("tower")));
    Mover own = named("tower 2").require(Mover.class);
    commands.edit("Tune", List.of(named("tower 2")), unused -> own.speed = 9);
    commands.edit(
        "Link", List.of(named("guard")), guard -> guard.require(Patrol.class).engine = own);
    prefabs.apply(overridesOf("tower"), TOWER);

    prefabs.apply(overridesOf("tower 2"), TOWER);

    assertThat(named("guard").require(Patrol.class).engine.speed).isEqualTo(9);
  }

  @Test
  void aCopyMadeBeforeAnApplyIsPastedWithTheNewPrefab() {
    placeSecondTower();
    commands.copy(List.of(named("second")));
    paintLamp("tower", RED);
    prefabs.apply(overridesOf("tower"), TOWER);

    commands.paste(null);

    assertThat(lampOf("second 2").color).isEqualTo(RED);
  }

  @Test
  void unpackingLeavesNestedInstancesUnlessItIsComplete() {
    makeFort();
    paintLamp("keep", RED);
    String before = text();

    prefabs.unpack(List.of(named("fort")), false);
    assertThat(document.prefabOf(named("fort"))).isNull();
    assertThat(document.prefabOf(named("keep"))).isEqualTo(TOWER);
    history.undo();
    assertThat(text()).isEqualTo(before);

    prefabs.unpack(List.of(named("fort")), true);
    assertThat(document.prefabOf(named("keep"))).isNull();
    assertThat(lampOf("keep").color).isEqualTo(RED);
  }

  @Test
  void onlyTheRootOfAnInstanceIsUnpackedAndARefusalChangesNothing() {
    String before = text();

    assertThatThrownBy(() -> prefabs.unpack(List.of(named("tower"), named("cart")), false))
        .hasMessageContaining("not the root of a prefab instance");

    assertThat(text()).isEqualTo(before);
  }

  @Test
  void overridesCannotBeChangedInPlay() {
    paintLamp("tower", RED);
    play.start();
    GameObject tower = named("tower");

    assertThatThrownBy(() -> prefabs.revert(overridesOf("tower"))).hasMessageContaining("Stop");
    assertThatThrownBy(() -> prefabs.apply(overridesOf("tower"), TOWER))
        .hasMessageContaining("Stop");
    assertThatThrownBy(() -> prefabs.unpack(List.of(tower), false)).hasMessageContaining("Stop");
  }

  private List<PrefabOverride> overridesOf(String instance) {
    return editing().overridesOfInstance(named(instance));
  }

  private List<String> labels(String instance) {
    return overridesOf(instance).stream().map(PrefabOverride::label).toList();
  }
}
