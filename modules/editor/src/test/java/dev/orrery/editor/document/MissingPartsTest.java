package dev.orrery.editor.document;

import static dev.orrery.editor.TestGame.TOWER;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;

import dev.orrery.editor.TestGame.Hunter;
import dev.orrery.world.GameObject;
import java.io.IOException;
import java.nio.file.Files;
import java.util.List;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

/** What a level says about a part of a prefab outlasts the time in which that part is missing. */
class MissingPartsTest extends PrefabLevelTest {
  private String wholeTower;

  @BeforeEach
  void useTheLamp() throws IOException {
    commands.create("moth", named("lamp"));
    commands.addComponent(commands.create("hunter", null), Hunter.class);
    aimAt(named("lamp"));
    wholeTower = Files.readString(towerFile);
  }

  @Test
  void referencesToAPartAndChildrenUnderItReturnWithIt() throws IOException {
    String before = text();

    loseTheLamp();
    assertThat(target()).isNull();
    assertThat(named("moth").parent()).isSameAs(named("tower"));
    document.save();
    document.open(file);
    regainTheLamp();

    assertThat(text()).isEqualTo(before);
    assertThat(target()).isSameAs(named("lamp"));
    assertThat(named("moth").parent()).isSameAs(named("lamp"));
  }

  @Test
  void settingTheFieldAndMovingTheChildEndTheWarningsAndCanBeUndone() {
    loseTheLamp();
    String before = text();
    assertThat(problems()).anyMatch(each -> each.contains("Hunter.target"));
    assertThat(problems()).anyMatch(each -> each.contains("root is the parent"));

    aimAt(null);
    commands.reparent(List.of(named("moth")), null, 0);
    commands.reparent(List.of(named("moth")), named("tower"), 9);
    prefabs.updateInstances();

    assertThat(problems())
        .noneMatch(each -> each.contains("Hunter.target") || each.contains("root is the parent"));
    for (int i = 0; i < 3; i++) {
      history.undo();
    }
    assertThat(text()).isEqualTo(before);
  }

  @Test
  void makingAPrefabKeepsAReferenceToAMissingPartOnTheInstance() throws IOException {
    loseTheLamp();

    commands.makePrefab(List.of(named("hunter")), FORT);
    regainTheLamp();

    assertThat(target()).isSameAs(named("lamp"));
  }

  @Test
  void anAddedObjectThatRefersToAMissingPartIsNotApplied() throws IOException {
    commands.makePrefab(List.of(commands.create("fort", null)), FORT);
    commands.reparent(List.of(named("hunter")), named("fort"), 0);
    loseTheLamp();

    prefabs.apply(editing().overridesOfInstance(named("fort")), FORT);

    assertThat(problems()).anyMatch(each -> each.contains("something that is missing"));
    regainTheLamp();
    assertThat(target()).isSameAs(named("lamp"));
  }

  @Test
  void aReferenceToAMissingPartIsNotPastedIntoAnotherScene() throws IOException {
    loseTheLamp();
    commands.copy(List.of(named("hunter")));
    document.save();
    document.open(Files.copy(file, folder.resolve("other.scene.json")));
    commands.delete(List.of(named("hunter")));

    commands.paste(null);
    regainTheLamp();

    assertThat(target()).isNull();
  }

  @Test
  void anInstanceThatOverridesATypeThatIsNotInstalledIsNotUnpacked() throws IOException {
    write(FORT.path(), "{id: 1, name: 'fort', components: [{$type: 'Moat', depth: 1}]}");
    document.open(
        write(
            "other.scene.json",
            "{id: 1, prefab: '" + FORT + "', change: [{$type: 'Moat', depth: 2}]}"));
    String before = text();

    assertThatIllegalArgumentException()
        .isThrownBy(() -> prefabs.unpack(List.of(named("fort")), false))
        .withMessageContaining("Moat, which is not installed");
    assertThat(text()).isEqualTo(before);
  }

  private void loseTheLamp() {
    prefabs.open(TOWER);
    commands.delete(List.of(named("lamp")));
    document.save();
    prefabs.back();
  }

  private void regainTheLamp() throws IOException {
    Files.writeString(towerFile, wholeTower);
    prefabs.updateInstances();
  }

  private void aimAt(GameObject target) {
    GameObject hunter = named("hunter");
    commands.set(
        hunter,
        hunter.require(Hunter.class),
        document.typeOf(Hunter.class).property("target"),
        target);
  }

  private GameObject target() {
    return named("hunter").require(Hunter.class).target;
  }
}
