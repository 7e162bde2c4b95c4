package dev.orrery.editor.internal.hierarchy;

import static org.assertj.core.api.Assertions.assertThat;

import dev.orrery.editor.TestGame;
import dev.orrery.editor.document.Document;
import dev.orrery.editor.internal.access.Internals;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class RowsTest {
  @TempDir Path folder;
  private Document document;
  private Rows rows;

  @BeforeEach
  void openTheLevel() throws IOException {
    document = new Document(TestGame.project(folder));
    document.open(TestGame.writeLevel(folder));
    rows = new Rows(document);
  }

  @AfterEach
  void close() {
    document.close();
  }

  @Test
  void aBranchStaysOpenThroughDeleteAndUndo() {
    assertThat(lines()).containsExactly("tower", "cart", "guard");
    rows.reveal(TestGame.named(document, "flag"));

    document.commands().delete(List.of(TestGame.named(document, "tower")));
    document.history().undo();

    assertThat(lines()).containsExactly("tower", "-lamp", "-flag", "cart", "guard");
  }

  @Test
  void aPrefabOpensWithItsRootOpenAndLeavesTheScenesRowsAsTheyWere() {
    Internals.of(document).prefabs().open(TestGame.TOWER);
    rows.followPrefabs();
    assertThat(lines()).containsExactly("tower", "-lamp", "-flag");

    Internals.of(document).prefabs().back();
    rows.followPrefabs();

    assertThat(lines()).containsExactly("tower", "cart", "guard");
  }

  @Test
  void aSearchShowsMatchesWithWhatIsAboveThem() {
    rows.setSearch("FLA");
    assertThat(lines()).containsExactly("tower", "-flag");
    rows.setSearch("t:health");
    assertThat(lines()).containsExactly("guard");
  }

  @Test
  void manyAlikeObjectsThatPlaySpawnedShareARow() {
    for (int i = 0; i < 9; i++) {
      document.commands().create("coin", null);
    }
    document.play().start();
    for (int i = 0; i < 300; i++) {
      document.world().createObject("").add(TestGame.Mover.class);
    }
    document.world().createObject("boss");

    assertThat(lines()).hasSize(3 + 9 + 1 + 1);
    assertThat(rows.groupAt(13).key().label()).isEqualTo("(Mover)");
    assertThat(rows.groupAt(13).members()).hasSize(300);
    rows.reveal(rows.groupAt(13).members().get(200));
    assertThat(lines()).hasSize(3 + 9 + 1 + 300);
  }

  private List<String> lines() {
    rows.rebuild();
    return IntStream.range(0, rows.getSize())
        .mapToObj(row -> "-".repeat(rows.depth(row)) + rows.getElementAt(row).name())
        .toList();
  }
}
