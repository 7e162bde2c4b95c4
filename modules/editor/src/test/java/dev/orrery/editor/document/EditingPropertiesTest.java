package dev.orrery.editor.document;

import static org.assertj.core.api.Assertions.assertThat;

import dev.orrery.editor.TestGame;
import dev.orrery.scene.Scenes;
import dev.orrery.scene.file.Problem;
import dev.orrery.scene.file.SceneException;
import dev.orrery.world.AssetPath;
import dev.orrery.world.GameObject;
import java.io.IOException;
import java.nio.file.Files;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.stream.IntStream;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/** Seeded runs of random edits. {@code -Dseeds=2000} makes more of them. */
class EditingPropertiesTest extends PrefabLevelTest {
  static IntStream seeds() {
    return IntStream.range(0, Integer.getInteger("seeds", 8));
  }

  @ParameterizedTest
  @MethodSource("seeds")
  void anyEditsUndoneGiveTheOriginalBytesAndRedoneTheEditedOnes(int seed) throws IOException {
    Random random = new Random(seed * 7919L);
    RandomEdits edits = new RandomEdits(document, random);
    String tower = Files.readString(towerFile);
    for (int i = 0; i < 30; i++) {
      edits.next();
      frames(random.nextInt(2));
      for (int back = random.nextInt(9); back > 6; back--) {
        history.undo();
      }
      if (random.nextInt(6) == 0) {
        history.redo();
      }
    }
    String edited = text();
    String editedTower = Files.readString(towerFile);

    for (int round = 0; round < 2; round++) {
      int undone = 0;
      while (history.undo()) {
        undone++;
        frames(random.nextInt(2));
      }
      assertThat(text()).isEqualTo(Files.readString(file));
      assertThat(Files.readString(towerFile)).isEqualTo(tower);
      assertThat(document.isModified()).isFalse();
      for (; undone > 0; undone--) {
        history.redo();
      }
      assertThat(text()).isEqualTo(edited);
      assertThat(Files.readString(towerFile)).isEqualTo(editedTower);
    }
    assertThat(document.notices().list())
        .noneMatch(notice -> notice.severity() == Problem.Severity.ERROR);
  }

  @ParameterizedTest
  @MethodSource("seeds")
  void whateverIsDoneInAPrefabEveryFileStillLoadsAndTheLevelComesBack(int seed) throws IOException {
    Random random = new Random(seed * 7919L);
    RandomEdits edits = new RandomEdits(document, random);
    IntStream.range(0, 12).forEach(i -> edits.next());
    document.save();
    IntStream.range(0, 4).forEach(i -> edits.next());

    prefabs.open(TestGame.TOWER);
    for (int i = 0; i < 10; i++) {
      edits.next();
      try {
        document.save();
      } catch (SceneException refused) {
        assertThat(refused.getMessage()).containsAnyOf("one root", "would no longer load");
        history.undo();
      }
    }
    prefabs.back();

    for (AssetPath prefab : document.prefabs()) {
      assertThat(loadInTheGame(folder.resolve(prefab.path()))).isPositive();
    }
    loadInTheGame(file);
    document.save();
    assertThat(loadInTheGame(file)).isEqualTo(document.world().objectCount());
  }

  @ParameterizedTest
  @MethodSource("seeds")
  void playThenStopChangesNothing(int seed) {
    Random random = new Random(seed * 7919L);
    RandomEdits edits = new RandomEdits(document, random);
    IntStream.range(0, 12).forEach(i -> edits.next());
    history.undo();
    document.selection().set(edits.some());
    List<Object> before = state();

    playAround(edits, random);
    play.stop();

    assertThat(state()).isEqualTo(before);
  }

  @ParameterizedTest
  @MethodSource("seeds")
  void keptChangesAreOneEditThatUndoesToTheByte(int seed) {
    Random random = new Random(seed * 7919L);
    RandomEdits edits = new RandomEdits(document, random);
    IntStream.range(0, 12).forEach(i -> edits.next());
    String before = text();

    playAround(edits, random);
    commands.create("spawned", null);
    List<GameObject> kept = edits.some();
    commands.edit("Rename", kept, object -> object.setName("kept"));
    play.keepChanges(kept);
    play.stop();

    assertThat(text()).contains("\"kept\"");
    history.undo();
    assertThat(text()).isEqualTo(before);
  }

  @ParameterizedTest
  @MethodSource("seeds")
  void keepingEveryObjectGivesEachItsParentOfPlay(int seed) {
    Random random = new Random(seed * 7919L);
    RandomEdits edits = new RandomEdits(document, random);
    String before = text();
    playAround(edits, random);
    List<GameObject> all = new ArrayList<>(document.roots());
    for (int i = 0; i < all.size(); i++) {
      all.addAll(all.get(i).children());
    }
    all.removeIf(object -> object.hasTag(Scenes.UNSAVED));
    all.forEach(object -> object.setName("kept " + document.idOf(object)));
    Map<String, String> parents = new HashMap<>();
    all.forEach(object -> parents.put(object.name(), parentName(object)));

    play.keepChanges(all);
    play.stop();

    parents.forEach((name, parent) -> assertThat(parentName(named(name))).isEqualTo(parent));
    history.undo();
    assertThat(text()).isEqualTo(before);
  }

  private static String parentName(GameObject object) {
    GameObject parent = object.parent();
    return parent == null ? "" : parent.name();
  }

  private void playAround(RandomEdits edits, Random random) {
    play.start();
    for (int i = 0; i < 6; i++) {
      frames(3);
      edits.next();
      document.selection().set(edits.some());
      if (random.nextInt(3) == 0) {
        play.seek(random.nextLong(play.firstStep(), play.lastStep() + 1));
        play.start();
      }
    }
    assertThat(document.notices().list())
        .noneMatch(notice -> notice.severity() == Problem.Severity.ERROR);
  }

  private List<Object> state() {
    return Arrays.asList(
        text(),
        document.selection().objects(),
        history.undoLabel(),
        history.redoLabel(),
        document.isModified());
  }
}
