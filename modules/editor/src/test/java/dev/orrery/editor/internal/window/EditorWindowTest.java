package dev.orrery.editor.internal.window;

import static org.assertj.core.api.Assertions.assertThat;

import dev.orrery.editor.Editor;
import dev.orrery.editor.TestGame;
import dev.orrery.editor.TestGame.Lamp;
import dev.orrery.editor.TestGame.Mood;
import dev.orrery.editor.TestGame.Patrol;
import dev.orrery.editor.TestGame.Pilot;
import dev.orrery.editor.WindowTestBase;
import dev.orrery.editor.internal.viewport.Viewport;
import java.awt.Point;
import java.awt.event.KeyEvent;
import java.awt.geom.Point2D;
import java.util.List;
import java.util.concurrent.Callable;
import java.util.concurrent.CompletableFuture;
import javax.swing.JButton;
import javax.swing.JComponent;
import javax.swing.JList;
import javax.swing.plaf.basic.BasicHTML;
import org.assertj.swing.core.matcher.JButtonMatcher;
import org.assertj.swing.edt.GuiActionRunner;
import org.joml.Vector2f;
import org.junit.jupiter.api.Test;

/** Drives the real window with the mouse and the keyboard. It is skipped without a display. */
class EditorWindowTest extends WindowTestBase {
  @Test
  void opensEditsPlaysStopsUndoesSavesAndReopens() throws Exception {
    CompletableFuture<Void> session =
        CompletableFuture.runAsync(() -> Editor.of(TestGame.project(folder)).open(file));
    findWindow();
    clickRow(1);
    type("Mover.speed", "2,5");
    type("name", "wagon");
    await(() -> window.target().getTitle().endsWith("level.scene.json *"));

    window.toggleButton("Play").click();
    await(() -> !window.textBox("Position.x").target().getText().equals("-10"));
    window.button("Stop").click();
    awaitText("Position.x", "-10");

    shortcut(KeyEvent.VK_Z);
    awaitText("name", "cart");
    shortcut(KeyEvent.VK_S);
    await(() -> window.target().getTitle().endsWith("level.scene.json"));
    shortcut(KeyEvent.VK_Q);
    await(session::isDone);
    session.join();

    open();
    clickRow(1);
    awaitText("Mover.speed", "2.5");
    awaitText("name", "cart");
  }

  @Test
  void theInspectorRefusesBadInputInPlaceAndEditsEachKindOfField() throws Exception {
    open();
    clickRow(2);
    type("Health.points", "-3");
    await(() -> window.textBox("complaint").target().getText().equals("Health must be positive."));
    awaitText("Health.points", "-3");
    assertThat(ask(document::isModified)).isFalse();
    robot.pressAndReleaseKey(KeyEvent.VK_ESCAPE);
    awaitText("Health.points", "1");

    // Not by its pop-up, which is a window of its own that a click can come too early for.
    GuiActionRunner.execute(() -> window.comboBox("Patrol.mood").target().setSelectedIndex(1));
    robot.waitForIdle();
    Callable<Patrol> patrol = () -> named("guard").require(Patrol.class);
    await(() -> patrol.call().mood == Mood.VERY_ANGRY);
    window.button("Add to Patrol.stops").click();
    type("Patrol.stops.0.y", "7");
    await(() -> patrol.call().stops.equals(List.of(new Vector2f(0, 7))));
    pick("Patrol.friends.0", "flag");
    await(() -> patrol.call().friends.get(0).name().equals("flag"));
    pick("Add Component", "lamp");
    type("Lamp.color", "#f00");

    await(() -> named("guard").require(Lamp.class).color.argb() == 0xffff0000);
  }

  @Test
  void draggingMovesAnObjectAsOneEditAndReparentsItInTheTree() throws Exception {
    open();
    Viewport viewport = robot.finder().findByType(Viewport.class);
    Point2D at = ask(() -> viewport.pixelOf(named("cart")));
    Point cart = new Point((int) at.getX(), (int) at.getY());
    clickUntil(
        () -> robot.click(viewport, cart),
        () -> window.textBox("name").target().getText().equals("cart"));

    drag(viewport, new Point(cart.x + 40, cart.y), 60, 30);
    await(() -> named("cart").transform().x() > -9 && !document.history().isGrouping());
    assertThat(ask(() -> named("cart").transform().y())).isEqualTo(5);
    shortcut(KeyEvent.VK_Z);
    await(() -> !document.isModified());

    drag(window.list("hierarchy").target(), new Point(80, 36), 0, 24);
    await(() -> named("cart").parent() == named("guard"));
  }

  @Test
  void aSmallSceneFillsTheViewportWhenItIsOpened() throws Exception {
    open();
    Viewport viewport = robot.finder().findByType(Viewport.class);

    Point2D cart = ask(() -> viewport.pixelOf(named("cart")));
    Point2D guard = ask(() -> viewport.pixelOf(named("guard")));

    assertThat(cart.getX()).isBetween(0.0, viewport.getWidth() * 0.25);
    assertThat(guard.getX()).isBetween(viewport.getWidth() * 0.75, viewport.getWidth() * 1.0);
  }

  @Test
  void inPlayKeysGoToTheGameAndNotToTheEditor() throws Exception {
    open();
    GuiActionRunner.execute(() -> document.commands().addComponent(named("cart"), Pilot.class));
    clickRow(1);
    window.toggleButton("Play").click();
    await(robot.finder().findByType(Viewport.class)::isFocusOwner);

    robot.pressAndReleaseKeys(KeyEvent.VK_DELETE, KeyEvent.VK_W);

    await(() -> named("cart").require(Pilot.class).jumps == 1);
  }

  @Test
  void namesStayTextAndUnsavedWorkIsAskedAbout() throws Exception {
    open();
    clickRow(1);
    robot.pressAndReleaseKey(KeyEvent.VK_F2);
    await(() -> window.textBox("rename").target().isFocusOwner());
    window.textBox("rename").setText("<html><b>cart");
    robot.pressAndReleaseKey(KeyEvent.VK_ENTER);
    awaitText("name", "<html><b>cart");
    JComponent row = ask(() -> renderedRow(window.list("hierarchy").target(), 1));
    assertThat(row.getClientProperty(BasicHTML.propertyKey)).isNull();
    clickRow(2);
    await(() -> window.button("Patrol.engine").target().getText().equals("<html><b>cart"));
    assertThat(window.button("Patrol.engine").target().getClientProperty(BasicHTML.propertyKey))
        .isNull();

    shortcut(KeyEvent.VK_N);
    // Not by the mouse: with no window manager, Swing can be wrong about where a dialog is.
    JButton cancel = window.dialog().button(JButtonMatcher.withText("Cancel")).target();
    GuiActionRunner.execute(() -> cancel.doClick());
    await(() -> !cancel.isShowing());

    assertThat(ask(document::file)).isEqualTo(file);
  }

  @SuppressWarnings("unchecked") // The fixture's list is raw.
  private static JComponent renderedRow(JList<?> raw, int row) {
    JList<Object> list = (JList<Object>) raw;
    return (JComponent)
        list.getCellRenderer()
            .getListCellRendererComponent(
                list, list.getModel().getElementAt(row), row, false, false);
  }
}
