package dev.orrery.editor.internal.window;

import static org.assertj.core.api.Assertions.assertThat;

import dev.orrery.editor.UserInput;
import dev.orrery.editor.WindowTestBase;
import dev.orrery.world.GameObject;
import java.awt.Point;
import java.awt.event.KeyEvent;
import java.util.List;
import java.util.stream.IntStream;
import javax.swing.JComponent;
import javax.swing.JList;
import javax.swing.plaf.basic.BasicHTML;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

class HierarchyWindowTest extends WindowTestBase {

  private JList<?> tree;

  @BeforeEach
  void openTheLevel() throws InterruptedException {
    open();
    tree = window.list("hierarchy").target();
  }

  @Test
  void aRowIsDraggedOntoAnotherToReparentItAndBetweenTwoToReorder() {
    drag(tree, onRow(2), 0, -58);
    assertThat(ask(this::rows)).containsExactly("guard", "tower", "cart");
    drag(tree, onRow(2), 0, -48);
    assertThat(ask(() -> named("cart").parent().name())).isEqualTo("guard");
    assertThat(ask(() -> named("cart").transform().globalX())).isEqualTo(-10);
  }

  @Test
  void arrowKeysOpenARowAndWalkThroughItsChildren() throws Exception {
    clickRow(0);
    user.press(KeyEvent.VK_RIGHT);
    assertThat(ask(this::rows)).containsExactly("tower", "lamp", "flag", "cart", "guard");
    user.press(KeyEvent.VK_DOWN);
    awaitText("name", "lamp");
    user.press(KeyEvent.VK_LEFT);
    user.press(KeyEvent.VK_LEFT);
    assertThat(ask(this::rows)).containsExactly("tower", "cart", "guard");
  }

  @Test
  void aClickWithTheMenuKeyAddsARowAndTheEyeDisablesOne() throws Exception {
    clickRow(0);
    user.click(tree, onRow(2), UserInput.menuKey());
    awaitText("selected", "2 objects are selected.");
    user.click(tree, new Point(ask(tree::getWidth) - 12, onRow(1).y), 0);
    assertThat(ask(() -> named("cart").isEnabled())).isFalse();
    assertThat(ask(this::selected)).containsExactly("tower", "guard");
  }

  @Test
  void theSearchFindsObjectsByNameAndByComponent() throws Exception {
    type("search", "FLA");
    await(() -> rows().contains("flag") && !rows().contains("cart"));
    type("search", "t:Mover");
    await(() -> rows().equals(List.of("cart")));
  }

  @Test
  void aNewObjectIsNamedAtOnce() throws Exception {
    click("Create an object");
    awaitFocus(control("rename"));
    user.type("well\n");
    await(() -> rows().equals(List.of("tower", "cart", "guard", "well")));
  }

  @Test
  void aNameThatLooksLikeHtmlStaysText() throws Exception {
    clickRow(1);
    user.press(KeyEvent.VK_F2);
    await(() -> window.textBox("rename").target().isFocusOwner());
    user.type("<html><b>cart");
    user.press(KeyEvent.VK_ENTER);
    awaitText("name", "<html><b>cart");
    JComponent row = ask(() -> renderedRow(window.list("hierarchy").target(), 1));
    assertThat(row.getClientProperty(BasicHTML.propertyKey)).isNull();
    clickRow(2);
    await(() -> window.button("Patrol.engine").target().getText().equals("<html><b>cart"));
    assertThat(window.button("Patrol.engine").target().getClientProperty(BasicHTML.propertyKey))
        .isNull();
  }

  private List<String> rows() {
    return IntStream.range(0, tree.getModel().getSize())
        .mapToObj(row -> ((GameObject) tree.getModel().getElementAt(row)).name())
        .toList();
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
