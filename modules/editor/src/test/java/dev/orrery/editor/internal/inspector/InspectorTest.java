package dev.orrery.editor.internal.inspector;

import static org.assertj.core.api.Assertions.assertThat;

import dev.orrery.editor.TestGame;
import dev.orrery.editor.WindowTestBase;
import dev.orrery.editor.internal.inspector.ShopGame.Percent;
import dev.orrery.editor.internal.inspector.ShopGame.Stall;
import java.awt.Point;
import java.awt.Rectangle;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import javax.swing.JCheckBox;
import javax.swing.JComponent;
import javax.swing.JLabel;
import javax.swing.JScrollPane;
import javax.swing.JSlider;
import javax.swing.JTextArea;
import javax.swing.text.JTextComponent;
import org.junit.jupiter.api.Test;

/** Drives the inspector of the real window. */
class InspectorTest extends WindowTestBase {
  @Test
  void severalObjectsShowMixedValuesAndChangeInOneStepOneAxisAtATime() throws Exception {
    openMarket("apples", "nails");
    assertThat(placeholderOf("Position.x")).isEqualTo("Mixed");
    assertThat(placeholderOf("Stall.radius")).isEqualTo("Mixed");
    awaitText("Stall.tax", "0.1");
    assertThat(ask(() -> window.textBox("not shared").target().getText())).contains("Price");
    assertThat(ask(() -> box("Stall.wares fruit").getClientProperty("JButton.selectedState")))
        .isEqualTo("indeterminate");
    String before = ask(() -> TestGame.text(document));

    type("Position.x", "9");
    await(() -> named("apples").transform().x() == 9 && named("nails").transform().x() == 9);
    assertThat(ask(() -> List.of(named("apples").transform().y(), named("nails").transform().y())))
        .containsExactly(2f, 6f);
    run(document.history()::undo);
    assertThat(ask(() -> TestGame.text(document))).isEqualTo(before);

    drag(labelOf("Radius"), new Point(5, 5), 30, 0);
    await(() -> stall("apples").radius == 2.5f && !document.history().isGrouping());
    assertThat(ask(() -> stall("nails").radius)).isEqualTo(4.5f);
    run(document.history()::undo);
    assertThat(ask(() -> TestGame.text(document))).isEqualTo(before);

    run(() -> box("Stall.wares tools").doClick(0));
    assertThat(ask(() -> List.of(stall("apples").wares, stall("nails").wares)))
        .containsExactly(5, 4);
    type("tags", "shop");
    await(() -> named("nails").tags().size() == 1 && named("apples").tags().size() == 2);
    click("Add to Stall.offers");
    assertThat(ask(() -> stall("apples").offers))
        .hasSize(1)
        .isNotSameAs(ask(() -> stall("nails").offers));
    click("Remove Stall");
    await(
        () -> named("apples").get(Stall.class) == null && named("nails").get(Stall.class) == null);
  }

  @Test
  void annotationsShapeTheRowsAndABadValueIsShownUntilItIsMended() throws Exception {
    openMarket("apples");
    assertThat(names()).contains("Stall.radius").doesNotContain("Stall.size.x", "Stall.secret");
    assertThat(ask(() -> window.textBox("Stall.sold").target().isEditable())).isFalse();
    assertThat(ask(() -> labelOf("Radius").getToolTipText()).replace('\n', ' '))
        .isEqualTo("How far it reaches. It must be above 0 m.");

    type("Stall.radius", "-2 m");
    awaitText("Stall.radius problem", "Radius must be above 0 m, but is -2 m.");
    await(() -> document.notices().list().size() == 1);
    run(() -> window.comboBox("Stall.form").target().setSelectedIndex(1));
    awaitText("Stall.size.x", "1");
    await(() -> document.notices().list().isEmpty());

    type("Stall.tilt", "30");
    await(() -> stall("apples").tilt == (float) Math.toRadians(30));
    awaitText("Stall.tilt", "30");
    drag(labelOf("Tax"), new Point(5, 5), -150, 0);
    await(() -> stall("apples").tax == 0 && !document.history().isGrouping());

    click("Insert after Stall.fence.0");
    awaitText("Stall.fence.1.y", "2");
    click("Remove Stall.fence.0");
    await(() -> Arrays.equals(stall("apples").fence, new float[] {1, 2, 2, 4}));

    run(document.play()::step);
    await(() -> named("apples").world() == document.world() && document.play().isPaused());
    type("Stall.tax", "5");
    awaitText("input error", "Tax must be from 0 to 0.1, but is 5.");
    assertThat(ask(() -> stall("apples").tax)).isZero();
  }

  @Test
  void aGamesWidgetFollowsTheValueAndADragOfItIsOneStep() throws Exception {
    openMarket("apples", "nails");
    JSlider slider = window.slider("Stall.discount").target();
    assertThat(ask(slider::getValue)).isEqualTo(50);
    assertThat(ask(document::isModified)).isFalse();
    run(() -> slider.scrollRectToVisible(new Rectangle(slider.getSize())));

    drag(slider, new Point(slider.getWidth() / 2, slider.getHeight() / 2), 45, 0);
    await(() -> stall("apples").discount.amount() > 60 && !document.history().isGrouping());
    assertThat(ask(() -> stall("nails").discount)).isEqualTo(ask(() -> stall("apples").discount));
    run(document.history()::undo);

    await(() -> slider.getValue() == 50);
    assertThat(ask(() -> stall("apples").discount)).isEqualTo(new Percent(0));
    assertThat(ask(document::isModified)).isFalse();
  }

  @Test
  void noLabelNumberOrMessageIsCutOffAtAnyWidth() throws Exception {
    openMarket("apples");
    run(
        () ->
            document
                .commands()
                .edit(
                    "Change",
                    List.of(named("apples")),
                    object -> {
                      object.transform().setPosition(-1234.5677f, 0.30000004f, 98765.43f);
                      object.require(Stall.class).open = true;
                    }));
    awaitText("Position.x", "-1234.5677");
    await(() -> window.textBox("Stall.keeper problem").target().isShowing());

    for (int width : new int[] {200, 260, 330, 600}) {
      assertThat(ask(() -> clippedAt(width))).as("at a width of " + width).isEmpty();
    }
  }

  private List<String> clippedAt(int width) throws Exception {
    JScrollPane scroller = window.scrollPane("inspector").target();
    scroller.setSize(width, scroller.getHeight());
    for (int pass = 0; pass < 2; pass++) {
      scroller.getViewport().getView().invalidate();
      scroller.validate();
    }
    List<String> clipped = new ArrayList<>();
    for (JComponent control : controls()) {
      Rectangle inParent = new Rectangle(control.getParent().getSize());
      if (control instanceof JTextComponent text && !text.getText().isEmpty()) {
        Rectangle end = text.modelToView2D(text.getText().length()).getBounds();
        if (end.x > text.getWidth() - text.getInsets().right
            || end.getMaxY() > text.getHeight()
            || !inParent.contains(text.getBounds())) {
          clipped.add(text.getText());
        }
      } else if (control instanceof JLabel label
          && label.getPreferredSize().width > label.getWidth()) {
        clipped.add(label.getText());
      }
    }
    return clipped;
  }

  private void openMarket(String... selected) throws InterruptedException {
    open(ShopGame.project(folder), ShopGame.writeMarket(folder));
    select(selected);
    awaitText("Stall.tax", "0.1");
  }

  private Stall stall(String name) {
    return named(name).require(Stall.class);
  }

  private JCheckBox box(String name) {
    return window.checkBox(name).target();
  }

  private Object placeholderOf(String field) {
    return ask(
        () -> window.textBox(field).target().getClientProperty("JTextField.placeholderText"));
  }

  private JComponent labelOf(String text) {
    return ask(
        () ->
            controls().stream()
                .filter(each -> each instanceof JTextArea area && area.getText().equals(text))
                .findFirst()
                .orElseThrow());
  }

  private List<String> names() {
    return ask(() -> controls().stream().map(JComponent::getName).toList());
  }

  private List<JComponent> controls() {
    return robot
        .finder()
        .findAll(
            window.scrollPane("inspector").target().getViewport(),
            each -> each instanceof JComponent && each.isShowing())
        .stream()
        .map(JComponent.class::cast)
        .toList();
  }
}
