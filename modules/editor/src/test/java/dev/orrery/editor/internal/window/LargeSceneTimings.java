package dev.orrery.editor.internal.window;

import static org.assertj.core.api.Assertions.assertThat;

import dev.orrery.editor.TestGame;
import dev.orrery.editor.document.Commands;
import dev.orrery.editor.document.Document;
import dev.orrery.editor.internal.viewport.Viewport;
import dev.orrery.world.GameObject;
import java.awt.EventQueue;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import javax.swing.JComponent;
import javax.swing.JFrame;
import javax.swing.JTextField;
import org.assertj.swing.core.BasicComponentFinder;
import org.assertj.swing.edt.GuiActionRunner;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/**
 * Prints how long the window takes over a large scene. It runs only when named, and needs a
 * display.
 */
class LargeSceneTimings {
  private static final int OBJECTS = Integer.getInteger("objects", 100_000);

  @TempDir Path folder;
  private Document document;
  private JComponent content;

  @Test
  void printsTheTimeFromEachActionToTheRepaintedWindow() throws Exception {
    Path file = writeScene();
    document = new Document(TestGame.project(folder));
    GuiActionRunner.execute(() -> new EditorWindow(document, () -> {}).show(opened -> {}));
    JFrame frame = find("editor", JFrame.class);
    content = frame.getRootPane();
    Commands commands = document.commands();
    try {
      time("open", 2, () -> document.open(file));
      time("frame all", 3, find("viewport", Viewport.class)::frameSelection);
      time("select", 5, () -> document.selection().set(List.of(document.roots().get(OBJECTS / 2))));
      time(
          "edit",
          5,
          () ->
              commands.edit(
                  "Move",
                  document.selection().objects(),
                  object -> object.transform().translate(1, 0)));
      time("duplicate", 3, () -> commands.duplicate(document.selection().objects()));
      time("undo", 8, document.history()::undo);
      JTextField search = find("search", JTextField.class);
      time("search", 3, () -> search.setText("rock 4" + search.getText().length()));
      time("end search", 1, () -> search.setText(""));
      time("select all", 1, () -> document.selection().set(document.roots()));
      time("delete all", 1, () -> commands.delete(document.selection().objects()));
      time("undo that", 1, document.history()::undo);
      time("select none", 1, () -> document.selection().set(List.of()));
      printWaits("editing");
      time("play", 1, document.play()::start);
      printWaits("playing");
      time("seek", 2, () -> document.play().seek(document.play().firstStep()));
      time("stop", 1, document.play()::stop);
      String before = Files.readString(file);
      time("save", 1, document::save);
      assertThat(Files.readString(file).equals(before)).isTrue();
    } finally {
      GuiActionRunner.execute(frame::dispose);
    }
  }

  private Path writeScene() {
    Path file = folder.resolve("large.scene.json");
    try (Document writer = new Document(TestGame.project(folder))) {
      for (int i = 0; i < OBJECTS; i++) {
        GameObject rock = writer.world().createObject("rock " + i);
        int row = i / 400;
        rock.transform().setPosition(i % 400 * 2f, row * 2f);
        rock.add(i % 10 == 0 ? new TestGame.Mover() : new TestGame.Lamp());
      }
      writer.saveAs(file);
    }
    return file;
  }

  private void time(String name, int runs, Runnable action) throws Exception {
    double[] millis = new double[runs];
    for (int i = 0; i < runs; i++) {
      long start = System.nanoTime();
      EventQueue.invokeAndWait(action);
      // This waits behind the refresh that the action queued.
      EventQueue.invokeAndWait(() -> content.paintImmediately(content.getBounds()));
      millis[i] = (System.nanoTime() - start) / 1e6;
    }
    Arrays.sort(millis);
    System.out.printf("%-12s %6.0f ms%n", name, millis[(runs - 1) / 2]);
  }

  private static void printWaits(String name) throws Exception {
    double[] millis = new double[60];
    for (int i = 0; i < millis.length; i++) {
      Thread.sleep(23);
      long start = System.nanoTime();
      EventQueue.invokeAndWait(() -> {});
      millis[i] = (System.nanoTime() - start) / 1e6;
    }
    Arrays.sort(millis);
    System.out.printf(
        "An event waits while %s: median %.0f ms, at most %.0f ms%n", name, millis[30], millis[59]);
  }

  private static <C extends java.awt.Component> C find(String name, Class<C> type) {
    return BasicComponentFinder.finderWithCurrentAwtHierarchy().findByName(name, type);
  }
}
