package dev.orrery.scene;

import static org.assertj.core.api.Assertions.assertThat;

import dev.orrery.scene.Parts.Links;
import dev.orrery.scene.Parts.Weapon;
import dev.orrery.scene.spi.edit.Fragment;
import dev.orrery.scene.spi.edit.SceneEditing;
import dev.orrery.world.AssetPath;
import dev.orrery.world.Component;
import dev.orrery.world.GameObject;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.function.Consumer;
import java.util.function.Supplier;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.junit.jupiter.api.Assumptions;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class NewIdsTest {
  private static final String COMPASS =
      Rig.scene(
          "{'id': 1, 'name': 'north'}, {'id': 2, 'name': 'east', 'components': [{'$type': 'Gun', 'ammo': 30}, {'$type': 'Gun', 'ammo': 2}]}, {'id': 3, 'name': 'west'}, {'id': 4, 'name': 'south'}, {'id': 5, 'name': 'sea'}");

  private final Rig rig = new Rig();
  @TempDir Path folder;

  private static String edited(Rig in, String text, Consumer<Rig> edit) {
    in.load(text);
    edit.accept(in);
    return in.save();
  }

  private static long idOf(String name, String text) {
    Matcher entry =
        Pattern.compile("\"id\": (\\d+),[^{}]*\"name\": \"" + name + "\"").matcher(text);
    assertThat(entry.find()).isTrue();
    return Long.parseLong(entry.group(1));
  }

  /** Edits the scene on two branches, has git merge them, and loads the result. */
  private void merged(Supplier<Rig> worlds, Consumer<Rig> ours, Consumer<Rig> theirs)
      throws IOException, InterruptedException {
    String base = edited(worlds.get(), COMPASS, unchanged -> {});
    Scene scene = merge(base, edited(worlds.get(), base, ours), edited(worlds.get(), base, theirs));
    assertThat(scene.problems()).isEmpty();
  }

  private Scene merge(String base, String ours, String theirs)
      throws IOException, InterruptedException {
    Files.writeString(folder.resolve("base"), base);
    Files.writeString(folder.resolve("ours"), ours);
    Files.writeString(folder.resolve("theirs"), theirs);
    Process git;
    try {
      git =
          new ProcessBuilder("git", "merge-file", "ours", "base", "theirs")
              .directory(folder.toFile())
              .start();
    } catch (IOException missing) {
      return Assumptions.abort("Git is not installed.");
    }
    assertThat(git.waitFor()).as("conflicts").isZero();
    return rig.scenes.load(folder.resolve("ours"));
  }

  @ParameterizedTest
  @ValueSource(booleans = {true, false})
  void objectsAddedOnTwoBranchesKeepTheirOwnLinks(boolean inEditor) throws Exception {
    merged(
        inEditor ? rig::another : rig::simulation,
        ours ->
            ours.named("north").add(Links.class).target = ours.named("north").createChild("thing"),
        theirs ->
            theirs.named("south").add(Links.class).target =
                theirs.named("south").createChild("thing"));

    for (String name : List.of("north", "south")) {
      assertThat(rig.named(name).require(Links.class).target)
          .isSameAs(rig.named(name).firstChild());
    }
  }

  @Test
  void aLinkFromOneBranchSurvivesARemovalOnTheOther() throws Exception {
    merged(
        rig::another,
        ours -> ours.named("east").require(Weapon.class).destroy(),
        theirs ->
            theirs.named("south").add(Links.class).gun =
                theirs.named("east").components(Weapon.class).get(1));

    assertThat(rig.named("south").require(Links.class).gun.ammo).isEqualTo(2);
  }

  @Test
  void aLinkToAComponentThatTheOtherBranchReplacedIsReportedAndReachesNoOther() throws Exception {
    String base = edited(rig.another(), COMPASS, unchanged -> {});
    String emptied =
        edited(
            rig.another(), base, in -> in.named("east").components().forEach(Component::destroy));
    String ours = edited(rig.another(), emptied, in -> in.named("east").add(Weapon.class));
    String theirs =
        edited(
            rig.another(),
            base,
            in -> in.named("south").add(Links.class).gun = in.named("east").require(Weapon.class));

    assertThat(merge(base, ours, theirs).problems())
        .singleElement()
        .asString()
        .containsPattern("does not lead to a Weapon. The object has Gun#\\d{6}");
    assertThat(rig.named("south").require(Links.class).gun).isNull();
  }

  @Test
  void componentsAddedToOneObjectOnTwoBranchesKeepTheirOwnLinks() throws Exception {
    String base = edited(rig.another(), COMPASS, in -> in.named("west").add(Parts.Spinner.class));
    String ours = edited(rig.another(), base, in -> armWest(in, "north", 1));
    String theirs = edited(rig.another(), base, in -> armWest(in, "sea", 2));
    // Both add lines at one place, which is a conflict. A person resolves it by keeping both guns.
    Matcher gun =
        Pattern.compile("\\{\\s*\"\\$type\": \"Gun\",\\s*\"\\$id\"[^}]*}").matcher(theirs);
    assertThat(gun.find()).isTrue();
    String theirLink = theirs.substring(theirs.indexOf("\"name\": \"sea\""));
    String both =
        ours.substring(0, ours.indexOf("\"name\": \"sea\""))
                .replace("{\"$type\": \"Spinner\"", gun.group() + ", {\"$type\": \"Spinner\"")
            + theirLink;

    assertThat(rig.load(both).problems()).isEmpty();
    assertThat(rig.named("north").require(Links.class).gun.ammo).isEqualTo(1);
    assertThat(rig.named("sea").require(Links.class).gun.ammo).isEqualTo(2);
  }

  private static void armWest(Rig in, String aimer, int ammo) {
    Weapon gun = in.named("west").add(Weapon.class);
    gun.ammo = ammo;
    in.named(aimer).add(Links.class).gun = gun;
  }

  @Test
  void addingAnObjectAddsItsLineAndChangesNoOther() {
    List<String> before = edited(rig.another(), COMPASS, unchanged -> {}).lines().toList();

    List<String> after =
        edited(rig, COMPASS, in -> in.named("west").createChild("tree")).lines().toList();

    assertThat(after).hasSize(before.size() + 1).containsSubsequence(before);
  }

  @Test
  void theSameObjectMadeAgainInAnEditorGetsAnotherId() {
    Consumer<Rig> plant = in -> in.named("west").createChild("tree");
    String first = edited(rig.another(), COMPASS, plant);
    String without = edited(rig.another(), first, in -> in.named("tree").destroy());

    assertThat(idOf("tree", edited(rig, without, plant))).isNotEqualTo(idOf("tree", first));
  }

  @Test
  void undoKeepsAnIdAndACopyGetsItsOwn() {
    String text = edited(rig, COMPASS, in -> in.named("west").createChild("tree"));
    List<GameObject> tree = List.of(rig.named("tree"));
    List<SceneEditing.Place> places = rig.editing.placesOf(tree);
    Fragment captured = rig.editing.captureSubtrees(tree);
    tree.get(0).destroy();

    rig.editing.paste(captured, places).get(0).setName("copy");
    long copy = idOf("copy", rig.save());
    rig.editing.restore(captured, places);

    assertThat(idOf("tree", rig.save())).isEqualTo(idOf("tree", text)).isNotEqualTo(copy);
  }

  @Test
  void equalSimulationsSaveEqualFilesAndSavingDrawsNoRandomNumber() {
    Consumer<Rig> spawn =
        in -> {
          in.world.createObject("rock");
          in.world.createObject("rock");
          in.named("east").add(Weapon.class);
        };
    Rig one = rig.simulation();

    assertThat(edited(one, COMPASS, spawn)).isEqualTo(edited(rig.simulation(), COMPASS, spawn));
    assertThat(one.world.random().nextLong()).isEqualTo(rig.simulation().world.random().nextLong());
  }

  @Test
  void objectsTypedWithoutIdsOnTwoBranchesGetDifferentOnes() {
    String typed = Rig.scene("{'id': 1}, {'name': 'NAME'}");

    assertThat(idOf("tree", edited(rig, typed.replace("NAME", "tree"), in -> {})))
        .isNotEqualTo(idOf("rock", edited(rig.another(), typed.replace("NAME", "rock"), in -> {})));
  }

  @Test
  void aPrefabMadeOverAnotherTakesNoneOfItsIds() {
    AssetPath path = rig.in(folder).write("p", "{'id': 1}, {'id': 2, 'parent': 1, 'name': 'old'}");
    GameObject root = rig.loadOne("{'id': 1}, {'id': 2, 'parent': 1, 'name': 'new'}");

    rig.editing.makePrefab(root, folder.resolve("p"), path);

    assertThat(rig.reloaded().named("new")).isNotNull();
    assertThat(
            rig.another()
                .loadOne("{'prefab': 'p', 'overrides': [{'object': 2, 'removed': true}]}")
                .children())
        .hasSize(1);
  }
}
