package dev.orrery.editor.internal.hierarchy;

import static org.assertj.core.api.Assertions.assertThat;

import dev.orrery.editor.TestGame;
import dev.orrery.editor.document.Document;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class MarkTest {
  @TempDir Path folder;
  private Document document;

  @BeforeEach
  void openTheLevel() throws IOException {
    document = new Document(TestGame.project(folder));
    document.open(TestGame.writeLevel(folder));
  }

  @AfterEach
  void close() {
    document.close();
  }

  @Test
  void movingAnInstanceIsNoOverrideButMovingItsPartMarksBoth() {
    move("tower");
    assertThat(marksOf("tower", "lamp", "cart"))
        .containsExactly(Mark.INHERITED, Mark.INHERITED, Mark.NONE);

    move("lamp");

    assertThat(marksOf("tower", "lamp", "flag"))
        .containsExactly(Mark.OVERRIDDEN, Mark.OVERRIDDEN, Mark.INHERITED);
  }

  @Test
  void anObjectThatTheSceneHangsOnAnInstanceIsAdded() {
    document.commands().create("bell", TestGame.named(document, "flag"));

    assertThat(marksOf("tower", "bell")).containsExactly(Mark.OVERRIDDEN, Mark.ADDED);
  }

  @Test
  void aPlaceholderIsMissing() throws IOException {
    Files.delete(folder.resolve(TestGame.TOWER.path()));
    document.open(document.file());

    assertThat(Mark.of(document.roots().get(0), document)).isEqualTo(Mark.MISSING);
  }

  private void move(String name) {
    document
        .commands()
        .edit("Move", List.of(TestGame.named(document, name)), o -> o.transform().translate(1, 0));
  }

  private List<Mark> marksOf(String... names) {
    return List.of(names).stream()
        .map(name -> Mark.of(TestGame.named(document, name), document))
        .toList();
  }
}
