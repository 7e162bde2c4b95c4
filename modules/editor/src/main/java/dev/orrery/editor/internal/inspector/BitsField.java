package dev.orrery.editor.internal.inspector;

import dev.orrery.editor.internal.form.Flow;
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

  static void add(Row row, Slot slot, List<String> names) {
    Cells cells = slot.cells();
    Kind kind = slot.type().kind();
    row.put(
        row.text(
            slot.path(),
            () -> cells.common(value -> Objects.toString(value, "")),
            typed -> cells.set(Numbers.parse(typed, kind))));
    row.putRight(shortcut(row, slot, "All", -1));
    row.putRight(shortcut(row, slot, "None", 0));
    List<JCheckBox> switches = new ArrayList<>();
    for (int bit = 0; bit < (names.isEmpty() ? BITS_WITHOUT_NAMES : names.size()); bit++) {
      long mask = 1L << bit;
      String name = names.isEmpty() ? Long.toString(mask) : names.get(bit);
      if (!name.isEmpty()) {
        JCheckBox box =
            row.check(
                slot.path() + " " + name,
                () -> cells.common(value -> (bitsOf(value) & mask) != 0),
                on ->
                    cells.update(
                        old -> boxed(on ? bitsOf(old) | mask : bitsOf(old) & ~mask, kind)));
        Widgets.plain(box).setText(name);
        box.setIconTextGap(2);
        box.setMargin(new Insets(1, 0, 1, names.isEmpty() ? 0 : 4));
        switches.add(box);
      }
    }
    row.putBelow(new Flow(switches));
  }

  private static JButton shortcut(Row row, Slot slot, String text, long bits) {
    JButton button =
        Widgets.button(text, row.clicked(() -> slot.cells().set(boxed(bits, slot.type().kind()))));
    button.setName(text + " of " + slot.path());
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
