package dev.orrery.editor.internal.window;

import static org.assertj.core.api.Assertions.assertThat;

import dev.orrery.editor.TestGame;
import dev.orrery.editor.WindowTestBase;
import dev.orrery.world.GameObject;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;

class PrefabWindowTest extends WindowTestBase {
  @Test
  void aPrefabIsOpenedFromItsInstanceAndNewObjectsGoUnderItsRoot() throws Exception {
    open();
    select("tower");
    choose("Open Prefab");
    await(() -> trail().equals("level.scene.json  ›  tower.prefab.json"));

    choose("Create Object");
    await(() -> named("tower").children().size() == 3);
    choose("Back to Scene");
    answer("Save");

    await(() -> file.equals(document.file()));
    assertThat(ask(() -> named("tower").children())).hasSize(3);
    assertThat(ask(document::isModified)).isFalse();
  }

  @Test
  void theObjectMenuRevertsAppliesAndUnpacks() throws Exception {
    open();
    rename("flag", "banner");
    rename("lamp", "torch");
    select("torch");

    choose("Revert Object");
    await(() -> named("lamp").isAlive() && named("banner").isAlive());
    choose("Apply Instance");
    await(() -> Files.readString(tower()).contains("banner"));
    rename("lamp", "torch");
    choose("Revert Instance");
    await(() -> named("lamp").isAlive());
    choose("Unpack");

    await(() -> document.prefabOf(named("tower")) == null);
  }

  @Test
  void quittingFromAPrefabAsksAboutItAndThenAboutTheSceneThatWaits() throws Exception {
    open();
    rename("cart", "wagon");
    select("tower");
    choose("Open Prefab");
    await(() -> trail().contains("tower"));
    rename("flag", "banner");

    choose("Quit");
    answer("Don't Save");
    answer("Save");

    await(() -> !window.target().isDisplayable());
    assertThat(file).content().contains("wagon");
    assertThat(tower()).content().doesNotContain("banner");
  }

  @Test
  void revertIsOfferedIfAnySelectedInstanceHasOverrides() throws Exception {
    open();
    rename("flag", "banner");
    run(() -> document.selection().set(List.of(named("tower"), named("cart"))));

    choose("Revert Instance");

    await(() -> named("flag").isAlive());
  }

  @Test
  void aPlaceholderBecomesAnInstanceWhenItsFileComesBack() throws Exception {
    Path away = Files.move(tower(), folder.resolve("away"));
    open();
    await(() -> !document.notices().list().isEmpty());

    Files.move(away, tower());

    await(() -> named("lamp").isAlive() && document.notices().list().isEmpty());
  }

  private Path tower() {
    return folder.resolve(TestGame.TOWER.path());
  }

  private String trail() {
    return window.label("prefab trail").target().getText();
  }

  private void select(String name) {
    run(() -> document.selection().set(List.of(named(name))));
  }

  private void rename(String from, String to) {
    run(
        () -> {
          List<GameObject> objects = List.of(named(from));
          document.commands().edit("Rename", objects, object -> object.setName(to));
        });
  }
}
