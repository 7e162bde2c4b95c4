package dev.orrery.editor.internal.inspector;

import dev.orrery.editor.internal.form.FlowPanel;
import dev.orrery.editor.internal.form.Row;
import dev.orrery.editor.internal.widget.Widgets;
import dev.orrery.scene.property.PropertyType.Kind;
import java.awt.Insets;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import javax.swing.JButton;
import javax.swing.JCheckBox;
import org.jspecify.annotations.Nullable;

/** A whole number, and under it a switch for each of its named bits. */
final class BitsField {
  private static final int BITS_WITHOUT_NAMES = 8;

  private BitsField() {}

  static void add(Row row, FieldModel model, List<String> names) {
    SelectedValues values = model.values();
    Kind kind = model.type().kind();
    row.put(
        row.text(
            model.path(),
            () -> values.common(value -> Objects.toString(value, "")),
            typed -> values.set(Numbers.parse(typed, kind))));
    row.putRight(shortcut(row, model, "All", -1));
    row.putRight(shortcut(row, model, "None", 0));
    List<JCheckBox> switches = new ArrayList<>();
    for (int bit = 0; bit < (names.isEmpty() ? BITS_WITHOUT_NAMES : names.size()); bit++) {
      long mask = 1L << bit;
      String name = names.isEmpty() ? Long.toString(mask) : names.get(bit);
      if (!name.isEmpty()) {
        JCheckBox box =
            row.check(
                model.path() + " " + name,
                () -> values.common(value -> (bitsOf(value) & mask) != 0),
                on ->
                    values.update(
                        old -> boxed(on ? bitsOf(old) | mask : bitsOf(old) & ~mask, kind)));
        Widgets.plain(box).setText(name);
        box.setIconTextGap(2);
        box.setMargin(new Insets(1, 0, 1, names.isEmpty() ? 0 : 4));
        switches.add(box);
      }
    }
    row.putBelow(new FlowPanel(switches));
  }

  private static JButton shortcut(Row row, FieldModel model, String text, long bits) {
    JButton button =
        Widgets.button(
            text, row.editAction(() -> model.values().set(boxed(bits, model.type().kind()))));
    button.setName(text + " of " + model.path());
    return Widgets.flat(button);
  }

  private static long bitsOf(@Nullable Object value) {
    return value instanceof Number number ? number.longValue() : 0;
  }

  private static Number boxed(long bits, Kind kind) {
    return switch (kind) {
      case BYTE -> Byte.valueOf((byte) bits);
      case SHORT -> Short.valueOf((short) bits);
      case INT -> Integer.valueOf((int) bits);
      default -> Long.valueOf(bits);
    };
  }
}
