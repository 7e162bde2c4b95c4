package dev.orrery.editor.internal.inspector;

import com.formdev.flatlaf.FlatClientProperties;
import dev.orrery.editor.document.History;
import dev.orrery.editor.internal.widget.TextInput;
import dev.orrery.editor.internal.widget.Theme;
import dev.orrery.editor.internal.widget.Widgets;
import dev.orrery.scene.property.PropertyType;
import java.awt.Color;
import java.awt.Cursor;
import java.awt.GridLayout;
import java.awt.Insets;
import java.awt.event.MouseAdapter;
import java.awt.event.MouseEvent;
import java.math.BigDecimal;
import java.util.List;
import java.util.function.Consumer;
import java.util.function.Supplier;
import javax.swing.BorderFactory;
import javax.swing.JLabel;
import javax.swing.JPanel;
import javax.swing.SwingUtilities;
import org.jspecify.annotations.Nullable;

/** Makes fields for numbers. Dragging a field's label sideways changes the number, as one edit. */
final class NumberFields {
  private static final List<Color> AXES =
      List.of(Theme.RED, Theme.GREEN, Theme.ACCENT, Theme.MUTED);

  /** One number to edit, and how much a pixel of dragging changes it. */
  record Source(
      String name,
      PropertyType.Kind kind,
      double perPixel,
      Supplier<@Nullable Object> read,
      Consumer<Number> write) {
    static Source of(Slot slot) {
      PropertyType.Kind kind = slot.type().kind();
      return new Source(
          slot.path(), kind, Numbers.isWhole(kind) ? 0.2 : 0.05, slot::get, slot::set);
    }
  }

  private final History history;

  NumberFields(History history) {
    this.history = history;
  }

  void addNumber(Form.Row row, Source source) {
    row.put(field(row, source, row.label));
  }

  /** Lays out the numbers of a vector side by side, or those of a matrix in columns. */
  void addVector(Form.Row row, List<String> axes, List<Source> sources) {
    JPanel grid =
        new JPanel(
            new GridLayout(
                0, sources.size() <= 3 ? sources.size() : sources.size() % 3 == 0 ? 3 : 2, 3, 3));
    for (int i = 0; i < sources.size(); i++) {
      JLabel axis =
          Widgets.label(axes.get(i), sources.size() <= AXES.size() ? AXES.get(i) : Theme.MUTED);
      axis.setBorder(BorderFactory.createEmptyBorder(0, 5, 0, 2));
      TextInput field = field(row, sources.get(i), axis);
      field.setMargin(new Insets(2, 4, 2, 2));
      field.putClientProperty(FlatClientProperties.TEXT_FIELD_LEADING_COMPONENT, axis);
      axis.setCursor(Cursor.getPredefinedCursor(Cursor.E_RESIZE_CURSOR));
      grid.add(field);
    }
    row.put(grid);
  }

  private TextInput field(Form.Row row, Source source, JLabel grip) {
    Scrub scrub = new Scrub(row, source);
    grip.addMouseListener(scrub);
    grip.addMouseMotionListener(scrub);
    grip.setCursor(Cursor.getPredefinedCursor(Cursor.E_RESIZE_CURSOR));
    // A form can be replaced in mid-drag, and then no release would come.
    grip.addHierarchyListener(event -> scrub.end());
    return row.text(
        source.name(),
        () -> source.read().get() instanceof Number number ? Numbers.format(number) : "",
        typed -> source.write().accept(Numbers.parse(typed, source.kind())));
  }

  private final class Scrub extends MouseAdapter {
    private final Form.Row row;
    private final Source source;
    private History.@Nullable Group group;
    private BigDecimal start = BigDecimal.ZERO;
    private int startX;

    Scrub(Form.Row row, Source source) {
      this.row = row;
      this.source = source;
    }

    @Override
    public void mousePressed(MouseEvent event) {
      TextInput.commitFocused();
      if (group == null
          && SwingUtilities.isLeftMouseButton(event)
          && source.read().get() instanceof Number number
          && Double.isFinite(number.doubleValue())) {
        start = new BigDecimal(Numbers.format(number));
        startX = event.getXOnScreen();
        group = history.group("Set " + source.name());
      }
    }

    @Override
    public void mouseDragged(MouseEvent event) {
      if (group != null) {
        BigDecimal moved =
            BigDecimal.valueOf(source.perPixel())
                .multiply(BigDecimal.valueOf((long) event.getXOnScreen() - startX));
        BigDecimal value =
            start.add(
                Numbers.isWhole(source.kind()) ? BigDecimal.valueOf(moved.longValue()) : moved);
        row.attempt(
            () -> source.write().accept(Numbers.parse(value.toPlainString(), source.kind())));
      }
    }

    @Override
    public void mouseReleased(MouseEvent event) {
      end();
    }

    void end() {
      if (group != null) {
        group.close();
        group = null;
      }
    }
  }
}
