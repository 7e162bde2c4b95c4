package dev.orrery.editor.internal.form;

import java.awt.Dimension;
import java.awt.Point;
import java.awt.Rectangle;
import java.util.function.IntFunction;
import java.util.stream.Stream;
import javax.swing.BoxLayout;
import javax.swing.JComponent;
import javax.swing.JLabel;
import javax.swing.JPanel;
import javax.swing.JTextArea;

/**
 * A label, a control, and buttons at the end. The label wraps, and the control moves below it when
 * there is too little room beside it for the control's minimum width.
 */
@SuppressWarnings("serial")
final class RowPanel extends JPanel implements HeightForWidth {
  private static final int GAP = 4;
  private static final int MIN_HEIGHT = 22;

  private record Places(Rectangle label, Rectangle control, Point buttons, int height) {}

  private final JTextArea label;
  private final IntFunction<Integer> labelColumn;
  private final JPanel buttons = new JPanel();
  private JComponent control = new JLabel();

  /** {@code labelColumn} gives the width that labels share, for a width of this line. */
  RowPanel(JTextArea label, IntFunction<Integer> labelColumn) {
    super(null);
    this.label = label;
    this.labelColumn = labelColumn;
    setOpaque(false);
    buttons.setOpaque(false);
    buttons.setLayout(new BoxLayout(buttons, BoxLayout.X_AXIS));
    add(label);
    add(buttons);
  }

  void setControl(JComponent next) {
    remove(control);
    control = next;
    add(next, 1);
  }

  void addButton(JComponent button) {
    buttons.add(button);
  }

  /** The width of the label in one line, with the gap after it. */
  int labelWidth() {
    return widthOf(label.getText());
  }

  @Override
  public int heightAt(int width) {
    return places(width).height();
  }

  @Override
  public void doLayout() {
    Places places = places(getWidth());
    label.setBounds(places.label());
    control.setBounds(places.control());
    buttons.setBounds(new Rectangle(places.buttons(), buttons.getPreferredSize()));
  }

  private Places places(int width) {
    Dimension end = buttons.getPreferredSize();
    int room = width - (end.width == 0 ? 0 : end.width + GAP);
    int need = control.getMinimumSize().width;
    int longestWord = Stream.of(label.getText().split(" ")).mapToInt(this::widthOf).max().orElse(0);
    int column = Math.max(longestWord, Math.min(labelColumn.apply(width), room - need));
    boolean beside =
        label.getText().isEmpty() ? need <= room || end.width == 0 : column + need <= room;

    int labelWidth = beside ? column : room;
    int textHeight = HeightForWidth.heightOf(label, labelWidth);
    int firstLine = label.getFontMetrics(label.getFont()).getHeight();
    Rectangle text =
        new Rectangle(0, Math.max(0, MIN_HEIGHT - firstLine) / 2, labelWidth, textHeight);
    int textBottom = Math.max(MIN_HEIGHT, text.y + text.height);
    Rectangle field =
        beside
            ? new Rectangle(column, 0, room - column, 0)
            : new Rectangle(0, textBottom, width, 0);
    field.height = Math.max(MIN_HEIGHT, HeightForWidth.heightOf(control, field.width));
    return new Places(
        text,
        field,
        new Point(width - end.width, Math.max(0, MIN_HEIGHT - end.height) / 2),
        Math.max(textBottom, field.y + field.height));
  }

  private int widthOf(String text) {
    return text.isEmpty() ? 0 : label.getFontMetrics(label.getFont()).stringWidth(text) + 2 * GAP;
  }
}
