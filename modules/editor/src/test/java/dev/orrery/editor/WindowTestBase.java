package dev.orrery.editor;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.assumeFalse;

import dev.orrery.editor.document.Document;
import dev.orrery.editor.document.Project;
import dev.orrery.editor.internal.viewport.Viewport;
import dev.orrery.editor.internal.window.EditorWindow;
import dev.orrery.world.GameObject;
import java.awt.EventQueue;
import java.awt.GraphicsEnvironment;
import java.awt.Point;
import java.awt.event.KeyEvent;
import java.io.IOException;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.concurrent.Callable;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.stream.Stream;
import javax.swing.JButton;
import javax.swing.JComponent;
import javax.swing.JFrame;
import javax.swing.JList;
import javax.swing.JMenuItem;
import javax.swing.SwingUtilities;
import org.assertj.swing.core.BasicRobot;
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
  private static final Duration TIMEOUT = Duration.ofSeconds(45);

  @TempDir protected Path folder;
  protected Path file;
  protected Robot robot;
  protected FrameFixture window;
  protected Document document;
  protected Viewport viewport;
  protected UserInput user;
  private final List<Throwable> uncaught = new CopyOnWriteArrayList<>();
  private Thread.UncaughtExceptionHandler handlerBefore;

  @BeforeEach
  protected void prepare() throws IOException {
    assumeFalse(GraphicsEnvironment.isHeadless());
    file = TestGame.writeLevel(folder);
    robot = BasicRobot.robotWithNewAwtHierarchy();
    handlerBefore = Thread.getDefaultUncaughtExceptionHandler();
    Thread.setDefaultUncaughtExceptionHandler((thread, failure) -> uncaught.add(failure));
    robot.settings().simpleWaitForIdle(true);
  }

  @AfterEach
  protected void cleanUp() {
    if (robot != null) {
      robot.cleanUp();
      UserInput.settle();
      Thread.setDefaultUncaughtExceptionHandler(handlerBefore);
      assertThat(uncaught).as("exceptions on other threads, such as Swing's").isEmpty();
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
    UserInput.settle();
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

  /** Waits for a dialog, and presses its button with a text. */
  protected void answer(String text) throws InterruptedException {
    Callable<JButton> find = () -> robot.finder().find(JButtonMatcher.withText(text).andShowing());
    await(() -> find.call() != null);
    JButton button = ask(find);
    EventQueue.invokeLater(() -> button.doClick(0));
    await(() -> !button.isShowing());
  }

  protected void findWindow() throws InterruptedException {
    window = WindowFinder.findFrame("editor").withTimeout(TIMEOUT.toMillis()).using(robot);
    user = new UserInput(window.target());
    await(() -> !window.target().getTitle().contains("Untitled"));
    viewport = robot.finder().findByType(window.target(), Viewport.class);
    // The window's first focus would otherwise come after an early click, and take that one's away.
    awaitFocus(viewport);
  }

  /** Asks again and again, since with no window manager nothing else gives a window the focus. */
  protected static void awaitFocus(JComponent control) throws InterruptedException {
    await(
        () -> {
          if (!SwingUtilities.getWindowAncestor(control).isFocused()) {
            control.requestFocus();
          }
          return control.isFocusOwner();
        });
  }

  protected GameObject named(String name) {
    return TestGame.named(document, name);
  }

  protected void select(String... names) {
    run(() -> document.selection().set(Stream.of(names).map(this::named).toList()));
  }

  protected List<String> selected() {
    return document.selection().objects().stream().map(GameObject::name).toList();
  }

  /** Waits for the one control with a name to be shown. */
  protected JComponent control(String name) throws InterruptedException {
    Callable<JComponent> find = () -> robot.finder().findByName(name, JComponent.class, true);
    await(() -> find.call() != null);
    return ask(find);
  }

  protected boolean isShown(String name) {
    return !robot
        .finder()
        .findAll(each -> name.equals(each.getName()) && each.isShowing())
        .isEmpty();
  }

  protected void click(String name) throws InterruptedException {
    JComponent control = control(name);
    await(control::isEnabled);
    user.click(control);
  }

  /** Returns a point on a row of the hierarchy. */
  protected static Point onRow(int row) {
    return new Point(80, 24 * row + 12);
  }

  protected void clickRow(int row) throws InterruptedException {
    JList<?> tree = window.list("hierarchy").target();
    await(() -> row < tree.getModel().getSize());
    user.click(tree, onRow(row), 0);
    awaitFocus(tree);
    awaitText("name", ask(() -> ((GameObject) tree.getModel().getElementAt(row)).name()));
  }

  /** Types over the text of a field, and presses Enter. */
  protected void type(String field, String text) throws InterruptedException {
    JComponent input = control(field);
    user.click(input);
    awaitFocus(input);
    shortcut(KeyEvent.VK_A);
    user.type(text + "\n");
  }

  /** Opens a picker by its button, and takes the first choice that matches a text. */
  protected void pick(String button, String text) throws InterruptedException {
    click(button);
    awaitFocus(control("picker search"));
    user.type(text + "\n");
  }

  protected void shortcut(int key) {
    user.press(key, UserInput.menuKey());
  }

  protected void drag(JComponent on, Point from, int dx, int dy) {
    user.drag(on, from, dx, dy);
  }

  protected void awaitText(String field, String text) throws InterruptedException {
    await(() -> window.textBox(field).target().getText().equals(text));
  }

  protected static <T> T ask(Callable<T> question) {
    return GuiActionRunner.execute(question);
  }

  /** Waits for a condition, which may throw while what it asks about is not there yet. */
  protected static void await(Callable<Boolean> condition) throws InterruptedException {
    long deadline = System.nanoTime() + TIMEOUT.toNanos();
    RuntimeException last = null;
    while (System.nanoTime() - deadline < 0) {
      try {
        if (ask(condition)) {
          return;
        }
      } catch (RuntimeException notYet) {
        last = notYet;
      }
      Thread.sleep(10);
    }
    throw new AssertionError("The window never reached the expected state.", last);
  }
}
