package dev.orrery.editor.internal.inspector;

import static org.assertj.core.api.Assertions.assertThat;

import dev.orrery.editor.TestGame;
import dev.orrery.editor.WindowTestBase;
import java.util.List;
import javax.swing.JMenuItem;
import javax.swing.MenuSelectionManager;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

class OverrideMarksTest extends WindowTestBase {

  @BeforeEach
  void openTheLevel() throws InterruptedException {
    open();
  }

  @Test
  void aChangedFieldIsMarkedUntilItIsReverted() throws Exception {
    select("lamp");
    awaitText("prefab", "tower.prefab.json");
    assertThat(ask(() -> isShown("Color override") || isShown("Lamp override"))).isFalse();
    type("Lamp.color", "#f00");
    type("Position.y", "4");
    control("Lamp override");

    click("Color override");
    chooseInPopup("revert item");
    awaitText("Lamp.color", "#FFFFFF");
    awaitText("Position.y", "4");
    assertThat(ask(() -> isShown("Color override"))).isFalse();
    assertThat(ask(() -> isShown("Position override"))).isTrue();
  }

  @Test
  void anAddedComponentIsMarkedAndAppliedFromItsTitle() throws Exception {
    select("flag");
    pick("Add Component", "health");
    type("Health.points", "8");
    control("Health added");

    user.rightClick(control("Health header"));
    chooseInPopup("apply item");
    await(() -> isShown("Health.points") && !isShown("Health added"));
    assertThat(folder.resolve(TestGame.TOWER.path())).content().contains("Health");
  }

  @Test
  void aRemovedComponentAndAnAddedChildHaveRowsThatRevertThem() throws Exception {
    select("lamp");
    click("Remove Lamp");
    click("Removed Lamp override");
    chooseInPopup("revert item");
    awaitText("Lamp.color", "#FFFFFF");

    run(() -> document.commands().create("bell", named("tower")));
    click("Added Object override");
    chooseInPopup("revert item");
    await(() -> named("tower").children().size() == 2);
  }

  @Test
  void aFieldIsRevertedOnSeveralInstancesAsOneEdit() throws Exception {
    run(() -> document.commands().duplicate(List.of(named("tower"))));
    select("tower", "tower 2");
    type("Scale.x", "3");
    assertThat(ask(control("Apply instance")::isEnabled)).isFalse();
    click("Scale override");
    chooseInPopup("revert item");
    awaitText("Scale.x", "1");
    run(document.history()::undo);
    awaitText("Scale.x", "3");
  }

  @Test
  void theButtonsRevertAndApplyAWholeInstanceButNotWhereItStands() throws Exception {
    select("tower");
    type("Position.x", "7");
    assertThat(ask(control("Revert instance")::isEnabled)).isFalse();
    select("lamp");
    type("Lamp.color", "#f00");
    click("Revert instance");
    awaitText("Lamp.color", "#FFFFFF");

    type("name", "beacon");
    click("Apply instance");
    await(() -> !window.button("Apply instance").target().isEnabled());
    assertThat(folder.resolve(TestGame.TOWER.path())).content().contains("beacon");
    assertThat(ask(() -> named("tower").transform().x())).isEqualTo(7);
  }

  @Test
  void theButtonsUnpackAnInstanceAndOpenItsPrefab() throws Exception {
    select("tower");
    click("Unpack instance");
    await(() -> document.prefabOf(named("tower")) == null && !isShown("prefab"));
    run(document.history()::undo);
    select("tower");
    click("Open instance");
    await(() -> document.file().endsWith(TestGame.TOWER.path()));
  }

  @Test
  void inPlayNothingIsMarked() throws Exception {
    select("lamp");
    type("Lamp.color", "#f00");
    control("Color override");
    click("Step");
    await(() -> isShown("prefab") && !isShown("Color override") && !isShown("Revert instance"));
  }

  private void chooseInPopup(String name) throws InterruptedException {
    JMenuItem item = (JMenuItem) control(name);
    run(
        () -> {
          MenuSelectionManager.defaultManager().clearSelectedPath();
          item.doClick(0);
        });
  }
}
