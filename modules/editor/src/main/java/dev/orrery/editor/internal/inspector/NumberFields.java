package dev.orrery.editor.internal.inspector;

import com.formdev.flatlaf.FlatClientProperties;
import dev.orrery.editor.document.History;
import dev.orrery.editor.internal.check.Range;
import dev.orrery.editor.internal.check.Unit;
import dev.orrery.editor.internal.form.FieldGrid;
import dev.orrery.editor.internal.form.Row;
import dev.orrery.editor.internal.widget.TextInput;
import dev.orrery.editor.internal.widget.Theme;
import dev.orrery.editor.internal.widget.Widgets;
import dev.orrery.scene.property.PropertyType.Kind;
import java.awt.Insets;
import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.List;
import javax.swing.BorderFactory;
import javax.swing.JComponent;
import javax.swing.JLabel;

/** Makes fields for numbers, whose labels can be dragged. */
final class NumberFields {
  private static final List<java.awt.Color> AXES =
      List.of(Theme.RED, Theme.GREEN, Theme.ACCENT, Theme.MUTED);

  /** How many pixels of dragging cross a range that has two limits, at least. */
  private static final int PIXELS_PER_RANGE = 100;

  /** One number to edit, and how much a pixel of dragging changes it, in the unit that is shown. */
  record Source(SelectedValues values, Kind kind, FieldStyle style, double perPixel) {
    static Source of(FieldModel model) {
      Kind kind = model.type().kind();
      FieldStyle style = model.style();
      double step = Numbers.isWhole(kind) ? 0.2 : style.unit().degrees() ? 0.5 : 0.05;
      Range range = style.range();
      double span = range == null ? 0 : style.unit().toShown(range.max() - range.min());
      if (!Numbers.isWhole(kind) && span > 0 && span < step * PIXELS_PER_RANGE) {
        step =
            BigDecimal.ONE
                .scaleByPowerOfTen((int) Math.floor(Math.log10(span / PIXELS_PER_RANGE)))
                .doubleValue();
      }
      return new Source(model.values(), kind, style, step);
    }
  }

  private final History history;

  NumberFields(History history) {
    this.history = history;
  }

  void addNumber(Row row, Source source) {
    TextInput field = field(row, source, row.label);
    String unit = source.style().unit().symbol();
    if (!unit.isEmpty()) {
      field.putClientProperty(
          FlatClientProperties.TEXT_FIELD_TRAILING_COMPONENT,
          Widgets.padded(Widgets.label(unit, Theme.MUTED), 0, 5));
    }
    row.put(field);
  }

  /** Lays out the numbers of a vector side by side, or those of a matrix in columns. */
  void addVector(Row row, List<String> axes, List<Source> sources) {
    List<TextInput> fields = new ArrayList<>();
    for (int i = 0; i < sources.size(); i++) {
      JLabel axis =
          Widgets.label(axes.get(i), sources.size() <= AXES.size() ? AXES.get(i) : Theme.MUTED);
      axis.setBorder(BorderFactory.createEmptyBorder(0, 5, 0, 3));
      TextInput field = field(row, sources.get(i), axis);
      field.setMargin(new Insets(2, 4, 2, 1));
      field.putClientProperty(FlatClientProperties.TEXT_FIELD_LEADING_COMPONENT, axis);
      fields.add(field);
    }
    // Once for all the axes, which have little room.
    String unit = sources.get(0).style().unit().symbol();
    if (!unit.isEmpty()) {
      row.label.append(" (" + unit + ")");
    }
    int count = sources.size();
    row.put(new FieldGrid(fields, count <= 3 ? count : count % 3 == 0 ? 3 : 2));
  }

  private TextInput field(Row row, Source source, JComponent grip) {
    SelectedValues values = source.values();
    Unit unit = source.style().unit();
    TextInput input =
        row.text(
            values.path(),
            () -> values.common(value -> value instanceof Number number ? unit.format(number) : ""),
            typed -> values.set(Numbers.parse(typed, source.kind(), source.style())));
    if (!source.style().readOnly()) {
      new NumberDrag(history, row, source, input).attachTo(grip);
    }
    return input;
  }
}
