package dev.orrery.editor.internal.inspector;

import dev.orrery.editor.document.History;
import dev.orrery.editor.internal.check.Range;
import dev.orrery.editor.internal.form.Row;
import dev.orrery.editor.internal.widget.TextInput;
import java.awt.Cursor;
import java.awt.event.MouseAdapter;
import java.awt.event.MouseEvent;
import java.math.BigDecimal;
import java.util.List;
import javax.swing.JComponent;
import javax.swing.SwingUtilities;
import org.jspecify.annotations.Nullable;

/**
 * Changes a number while its label is dragged sideways, as one edit. Each object's number moves
 * from where it was, and stops at the limits of its range. Shift makes the steps ten times finer. A
 * click without a drag starts typing in the number's field.
 */
final class NumberDrag extends MouseAdapter {
  private final History history;
  private final Row row;
  private final NumberFields.Source source;
  private final TextInput input;
  private History.@Nullable Group group;
  private List<@Nullable Object> starts = List.of();
  private BigDecimal moved = BigDecimal.ZERO;
  private int lastX;

  NumberDrag(History history, Row row, NumberFields.Source source, TextInput input) {
    this.history = history;
    this.row = row;
    this.source = source;
    this.input = input;
  }

  void attachTo(JComponent grip) {
    grip.addMouseListener(this);
    grip.addMouseMotionListener(this);
    grip.setCursor(Cursor.getPredefinedCursor(Cursor.E_RESIZE_CURSOR));
    // A form can be replaced in mid-drag, and then no release would come.
    grip.addHierarchyListener(event -> end());
  }

  @Override
  public void mousePressed(MouseEvent event) {
    TextInput.commitFocused();
    if (group == null && SwingUtilities.isLeftMouseButton(event)) {
      starts = source.values().stream().toList();
      moved = BigDecimal.ZERO;
      lastX = event.getXOnScreen();
      group = history.group("Set " + source.values().path());
    }
  }

  @Override
  public void mouseDragged(MouseEvent event) {
    if (group != null) {
      BigDecimal step =
          BigDecimal.valueOf(source.perPixel()).movePointLeft(event.isShiftDown() ? 1 : 0);
      moved = moved.add(step.multiply(BigDecimal.valueOf((long) event.getXOnScreen() - lastX)));
      lastX = event.getXOnScreen();
      row.attempt(() -> source.values().updateEach((i, now) -> movedFrom(starts.get(i), now)));
    }
  }

  @Override
  public void mouseReleased(MouseEvent event) {
    end();
  }

  @Override
  public void mouseClicked(MouseEvent event) {
    if (SwingUtilities.isLeftMouseButton(event)) {
      input.requestFocusInWindow();
    }
  }

  private @Nullable Object movedFrom(@Nullable Object start, @Nullable Object now) {
    if (!(start instanceof Number number) || !Double.isFinite(number.doubleValue())) {
      return start;
    }
    FieldStyle style = source.style();
    boolean whole = Numbers.isWhole(source.kind());
    BigDecimal shown =
        new BigDecimal(style.unit().format(number))
            .add(whole ? BigDecimal.valueOf(moved.longValue()) : moved);
    Number value = Numbers.parse(shown.toPlainString(), source.kind(), style);
    Range range = style.range();
    if (range == null || range.contains(value.doubleValue())) {
      return value;
    }
    double limit = value.doubleValue() > range.max() ? range.max() : range.min();
    if (!range.contains(limit) || (whole && limit != Math.rint(limit))) {
      return now; // The limit is no value that the field can have.
    }
    return Numbers.parse(Double.toString(limit), source.kind());
  }

  private void end() {
    if (group != null) {
      group.close();
      group = null;
    }
  }
}
