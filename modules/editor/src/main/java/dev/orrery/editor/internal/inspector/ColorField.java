package dev.orrery.editor.internal.inspector;

import dev.orrery.draw.Color;
import dev.orrery.editor.internal.form.Form;
import dev.orrery.editor.internal.form.Row;
import dev.orrery.editor.internal.widget.TextInput;
import dev.orrery.editor.internal.widget.Theme;
import dev.orrery.editor.internal.widget.Widgets;
import java.awt.Dimension;
import java.util.Optional;
import java.util.regex.Pattern;
import javax.swing.JButton;
import javax.swing.JColorChooser;

/** A colour as a swatch that opens a chooser, and as hexadecimal text. */
final class ColorField {
  private static final Pattern HEX = Pattern.compile("\\p{XDigit}{6}(\\p{XDigit}{2})?");

  private ColorField() {}

  static void add(Form form, Row row, SelectedValues values) {
    JButton swatch = new JButton();
    swatch.setName(values.path() + " swatch");
    swatch.setToolTipText("Choose a colour");
    swatch.setPreferredSize(new Dimension(40, 22));
    swatch.setMinimumSize(swatch.getPreferredSize());
    swatch.addActionListener(
        event -> {
          java.awt.Color chosen = JColorChooser.showDialog(swatch, "Colour", awt(values));
          if (chosen != null && (isMixed(values) || !chosen.equals(awt(values)))) {
            row.attempt(
                () -> values.set(Color.rgb(chosen.getRGB()).withAlpha(chosen.getAlpha() / 255f)));
          }
        });
    form.onRefresh(
        () ->
            swatch.setBackground(
                isMixed(values) ? Theme.PANEL : new java.awt.Color(awt(values).getRGB())));
    TextInput hex =
        row.text(
            values.path(),
            () -> values.common(value -> value instanceof Color color ? format(color) : ""),
            typed -> values.set(parse(typed)));
    row.put(Widgets.line(swatch, hex, null));
  }

  private static boolean isMixed(SelectedValues values) {
    return values.common(Optional::ofNullable) == null;
  }

  private static java.awt.Color awt(SelectedValues values) {
    return new java.awt.Color(values.first() instanceof Color color ? color.argb() : -1, true);
  }

  private static String format(Color color) {
    int alpha = color.argb() >>> 24;
    return "#%06X".formatted(color.argb() & 0xffffff)
        + (alpha == 0xff ? "" : "%02X".formatted(alpha));
  }

  private static Color parse(String typed) {
    String digits = typed.strip().replaceFirst("^(#|0[xX])", "");
    digits = digits.length() == 3 ? digits.replaceAll("\\p{XDigit}", "$0$0") : digits;
    if (!HEX.matcher(digits).matches()) {
      throw new IllegalArgumentException(
          "\"" + typed + "\" is not a colour. Type #RRGGBB, or #RRGGBBAA with opacity.");
    }
    Color color = Color.rgb(Integer.parseInt(digits.substring(0, 6), 16));
    return digits.length() == 6
        ? color
        : color.withAlpha(Integer.parseInt(digits.substring(6), 16) / 255f);
  }
}
