package dev.orrery.editor;

import static org.junit.jupiter.api.Assumptions.assumeFalse;

import dev.orrery.editor.document.Document;
import dev.orrery.editor.document.Project;
import dev.orrery.editor.internal.viewport.Viewport;
import dev.orrery.editor.internal.window.EditorWindow;
import dev.orrery.world.GameObject;
import java.awt.EventQueue;
import java.awt.GraphicsEnvironment;
import java.awt.Point;
import java.io.IOException;
import java.nio.file.Path;
import java.util.concurrent.Callable;
import javax.swing.JButton;
import javax.swing.JComponent;
import javax.swing.JFrame;
import javax.swing.JList;
import javax.swing.JMenuItem;
import org.assertj.swing.core.BasicRobot;
import org.assertj.swing.core.MouseButton;
import org.assertj.swing.core.Robot;
import org.assertj.swing.core.matcher.JButtonMatcher;
import org.assertj.swing.edt.GuiActionRunner;
import org.assertj.swing.finder.WindowFinder;
import org.assertj.swing.fixture.FrameFixture;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.io.TempDir;

/** Opens the real window, and drives it with the mouse and keys. Tests skip without a display. */
public abstract class WindowTestBase {
  @TempDir protected Path folder;
  protected Path file;
  protected Robot robot;
  protected FrameFixture window;
  protected Document document;

  @BeforeEach
  protected void prepare() throws IOException {
    assumeFalse(GraphicsEnvironment.isHeadless());
    file = TestGame.writeLevel(folder);
    robot = BasicRobot.robotWithNewAwtHierarchy();
    robot.settings().delayBetweenEvents(5);
    robot.settings().eventPostingDelay(10);
    robot.settings().simpleWaitForIdle(true);
  }

  @AfterEach
  protected void cleanUp() {
    if (robot != null) {
      robot.cleanUp();
    }
  }

  /** Opens the test game's level, which has three root objects. */
  protected void open() throws InterruptedException {
    open(TestGame.project(folder), file);
  }

  protected void open(Project project, Path scene) throws InterruptedException {
    document = new Document(project);
    GuiActionRunner.execute(
        () -> new EditorWindow(document, () -> {}).show(opened -> opened.open(scene)));
    findWindow();
  }

  /** Runs an action on Swing's thread, as everything that touches the document must. */
  protected static void run(Runnable action) {
    GuiActionRunner.execute(action::run);
  }

  /** Chooses a menu item by its text, and does not wait, since it may open a dialog. */
  protected void choose(String item) throws InterruptedException {
    JMenuItem found =
        robot
            .finder()
            .findByName(
                ((JFrame) window.target()).getJMenuBar(), item + " item", JMenuItem.class, false);
    await(found::isEnabled);
    EventQueue.invokeLater(() -> found.doClick(0));
  }

  /** Presses a dialog's button. With no window manager, the mouse can miss a dialog. */
  protected void answer(String text) throws InterruptedException {
    Callable<JButton> find = () -> robot.finder().find(JButtonMatcher.withText(text).andShowing());
    await(() -> find.call() != null);
    JButton button = ask(find);
    EventQueue.invokeLater(() -> button.doClick(0));
    await(() -> !button.isShowing());
  }

  protected void findWindow() throws InterruptedException {
    window = WindowFinder.findFrame("editor").withTimeout(60_000).using(robot);
    await(() -> !window.target().getTitle().contains("Untitled"));
    // The window's first focus would otherwise come after an early click, and take that one's away.
    await(robot.finder().findByType(Viewport.class)::isFocusOwner);
  }

  protected GameObject named(String name) {
    return TestGame.named(document, name);
  }

  protected void clickRow(int row) throws InterruptedException {
    JList<?> tree = window.list("hierarchy").target();
    clickUntil(
        () -> robot.click(tree, new Point(80, 24 * row + 12)),
        () -> tree.getSelectedIndex() == row && tree.isFocusOwner());
    awaitText("name", ask(() -> ((GameObject) tree.getSelectedValue()).name()));
  }

  protected void type(String field, String text) throws InterruptedException {
    await(() -> window.textBox(field) != null);
    clickUntil(
        () -> window.textBox(field).click(), () -> window.textBox(field).target().isFocusOwner());
    window.textBox(field).selectAll();
    robot.enterText(text + "\n");
  }

  protected void pick(String button, String text) throws InterruptedException {
    clickUntil(
        () -> window.button(button).click(),
        () -> window.textBox("picker search").target().isFocusOwner());
    robot.enterText(text + "\n");
  }

  protected void shortcut(int key) {
    robot.pressAndReleaseKey(key, org.assertj.swing.util.Platform.controlOrCommandMask());
  }

  protected void drag(JComponent on, Point from, int dx, int dy) {
    robot.pressMouse(on, from, MouseButton.LEFT_BUTTON);
    for (int third = 1; third <= 3; third++) {
      robot.moveMouse(on, from.x + dx * third / 3, from.y + dy * third / 3);
    }
    // By name: releaseMouseButtons() does nothing until Swing has heard of the press.
    robot.releaseMouse(MouseButton.LEFT_BUTTON);
  }

  protected void awaitText(String field, String text) throws InterruptedException {
    await(() -> window.textBox(field).target().getText().equals(text));
  }

  protected static <T> T ask(Callable<T> question) {
    return GuiActionRunner.execute(question);
  }

  /** A click is lost if the display server has yet to show the window, or if its target moves. */
  protected static void clickUntil(Runnable click, Callable<Boolean> done)
      throws InterruptedException {
    for (int retries = 0; retries < 3; retries++) {
      click.run();
      if (failureWithin(150, done) == null) {
        return;
      }
    }
    click.run();
    await(done);
  }

  /** Input reaches the window through the display server, so its effects have to be waited for. */
  protected static void await(Callable<Boolean> condition) throws InterruptedException {
    AssertionError failure = failureWithin(1000, condition);
    if (failure != null) {
      throw failure;
    }
  }

  /** Null once the condition holds. It may throw while what it asks about is not there yet. */
  private static AssertionError failureWithin(int tries, Callable<Boolean> condition)
      throws InterruptedException {
    RuntimeException last = null;
    for (int i = 0; i < tries; i++) {
      try {
        if (ask(condition)) {
          return null;
        }
      } catch (RuntimeException notYet) {
        last = notYet;
      }
      Thread.sleep(20);
    }
    return new AssertionError("The window never reached the expected state.", last);
  }
}
