package dev.orrery.editor.internal.window;

import static dev.orrery.editor.CompiledGame.get;
import static org.assertj.core.api.Assertions.assertThat;

import dev.orrery.editor.CompiledGame;
import dev.orrery.editor.WindowTestBase;
import java.awt.event.KeyEvent;
import java.lang.ref.Reference;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;

class ReloadWindowTest extends WindowTestBase {
  @Test
  void theWindowTakesUpEachBuildByItselfAndLetsGoOfTheOldCode() throws Exception {
    try (CompiledGame game = new CompiledGame(folder)) {
      game.build();
      document = game.open(game.classes);
      Path level = folder.resolve("walk.scene.json");
      document
          .commands()
          .addComponent(
              document.commands().create("hero", null), CompiledGame.type(document, "Walker"));
      document.saveAs(level);
      run(() -> new EditorWindow(document, () -> {}).show(opened -> opened.open(level)));
      findWindow();
      clickRow(0);

      game.change("Walker", "int steps;", "int steps; int luck = 7;").build();
      awaitText("Walker.luck", "7");
      Reference<ClassLoader> old = ask(() -> CompiledGame.runningLoader(document));
      type("Walker.stride", "3");
      pick("Add Component", "coins");
      awaitText("Coins.count", "0");
      run(() -> window.tabbedPane("bottom").target().setSelectedIndex(1));
      choose("Step");
      await(() -> get(document, "hero", "distance").equals(3));

      game.clean();
      await(() -> window.textBox("status").target().getText().contains("not taken up"));
      game.change("Rules", "* 1", "* 10").build();
      await(() -> window.textBox("status").target().getText().contains("Reloaded"));

      CompiledGame.assertCollected(old);
      choose("Step");
      await(() -> get(document, "hero", "distance").equals(33));
      choose("Stop");
      await(() -> !document.play().isActive());
      shortcut(KeyEvent.VK_Z);
      shortcut(KeyEvent.VK_Z);
      awaitText("Walker.stride", "1");
      assertThat(ask(() -> document.notices().list())).isEmpty();
    }
  }
}
