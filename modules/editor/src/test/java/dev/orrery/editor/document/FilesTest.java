package dev.orrery.editor.document;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.orrery.editor.TestGame;
import dev.orrery.scene.file.SceneException;
import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class FilesTest extends LevelTest {
  @Test
  void theSceneIsModifiedExactlyWhenItIsNotAtItsSavedState() {
    commands.create("a", null);
    document.save();
    assertThat(document.isModified()).isFalse();
    history.undo();
    assertThat(document.isModified()).isTrue();
    history.redo();
    assertThat(document.isModified()).isFalse();
    history.undo();
    commands.create("b", null);
    assertThat(document.isModified()).isTrue();
  }

  @Test
  void aBrokenFileIsListedAndLeavesTheOpenSceneAsItWas() throws IOException {
    Path broken = Files.writeString(folder.resolve("broken.scene.json"), text().substring(0, 90));
    commands.create("unsaved", null);
    String before = text();

    assertThatThrownBy(() -> document.open(broken)).isInstanceOf(SceneException.class);

    assertThat(text()).isEqualTo(before);
    assertThat(document.file()).isEqualTo(file);
    assertThat(document.notices().list().get(0).message()).contains("broken.scene.json:");
  }

  @Test
  void anUnknownFieldIsAWarningAndOutlastsDeleteAndUndo() throws IOException {
    Files.writeString(file, text().replace("\"motto\"", "\"moto\""));
    document.open(file);

    commands.delete(List.of(named("guard")));
    history.undo();

    assertThat(document.notices().list().get(0).message()).contains("Did you mean \"motto\"");
    assertThat(text()).contains("\"moto\": \"old\"");
  }

  @Test
  void savingDoesNotOverwriteWhatAnotherProgramWrote() throws IOException {
    assertThat(document.isChangedOnDisk()).isFalse();
    String theirs = text().replace("cart", "wagon");
    Files.writeString(file, theirs);

    assertThat(document.isChangedOnDisk()).isTrue();
    assertThatThrownBy(document::save).hasMessageContaining("changed on disk");
    assertThat(Files.readString(file)).isEqualTo(theirs);
    document.saveAs(file);
    assertThat(document.isChangedOnDisk()).isFalse();
  }

  @Test
  void savingAwayFromItsPrefabsWarns(@TempDir Path elsewhere) {
    document.saveAs(elsewhere.resolve("level.scene.json"));

    assertThat(document.notices().list().get(0).message())
        .contains("tower.prefab.json", "Copy them");
  }

  @Test
  void workThatACrashLeftIsRecoveredAsUnsavedEditsToItsFile() throws IOException {
    String saved = text();
    commands.create("unsaved", null);
    frames(70);

    try (Document next = new Document(TestGame.project(crash()))) {
      next.recover(next.abandonedDrafts().get(0));

      assertThat(TestGame.text(next)).isEqualTo(text());
      assertThat(next.file()).isEqualTo(file);
      assertThat(next.isModified()).isTrue();
      assertThat(next.abandonedDrafts()).isEmpty();
      assertThat(Files.readString(file)).isEqualTo(saved);
    }
  }

  @Test
  void aDraftIsWrittenBeforePlayAndOfferedOnlyToTheSameGameOnceItsEditorIsGone()
      throws IOException {
    commands.create("unsaved", null);
    play.start();
    Path after = crash();

    try (Document beside = new Document(TestGame.project(folder));
        Document next = new Document(TestGame.project(after));
        Document otherGame =
            new Document(Project.of().withRecoveryFolder(after.resolve("recovery")))) {
      assertThat(beside.abandonedDrafts()).isEmpty();
      assertThat(otherGame.abandonedDrafts()).isEmpty();
      assertThat(next.abandonedDrafts()).extracting(Draft::file).containsExactly(file);
    }
  }

  /** Release 1.0.0 wrote these files, and was then killed. Only the folder's name is filled in. */
  @Test
  void aDraftOfRelease100IsRecoveredWhole(@TempDir Path old) throws IOException {
    Path fixture = Path.of("src/test/fixtures/release-1.0.0");
    String drafted = "";
    try (Stream<Path> files = Files.walk(fixture)) {
      for (Path stored : files.filter(Files::isRegularFile).toList()) {
        Path copy = old.resolve(fixture.relativize(stored));
        String content = Files.readString(stored);
        Files.createDirectories(copy.getParent());
        Files.writeString(copy, content.replace("FOLDER", old.toString().replace('\\', '/')));
        drafted = stored.toString().endsWith(".draft.scene.json") ? content : drafted;
      }
    }

    try (Document next = new Document(TestGame.project(old))) {
      next.recover(next.abandonedDrafts().get(0));

      assertThat(next.file()).isEqualTo(old.resolve("level.scene.json"));
      assertThat(next.isChangedOnDisk()).isFalse();
      assertThat(next.notices().list()).isEmpty();
      assertThat(TestGame.named(next, "guard").require(TestGame.Patrol.class).engine)
          .isSameAs(TestGame.named(next, "cart").components().get(1));
      next.save();
      assertThat(next.file()).content().isEqualTo(drafted);
    }
  }

  @Test
  void savingDeletesTheDraft() {
    commands.create("unsaved", null);
    frames(70);
    assertThat(folder.resolve("recovery")).isNotEmptyDirectory();

    document.save();

    assertThat(folder.resolve("recovery")).isEmptyDirectory();
  }

  /** What a crash leaves is the files without their locks, which is what a copy has. */
  private Path crash() throws IOException {
    Path copy = Files.createDirectories(folder.resolve("after/recovery"));
    for (File left : folder.resolve("recovery").toFile().listFiles()) {
      Files.copy(left.toPath(), copy.resolve(left.getName()));
    }
    return copy.getParent();
  }
}
