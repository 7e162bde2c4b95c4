package dev.orrery.editor.internal.inspector;

import dev.orrery.editor.internal.check.Range;
import dev.orrery.editor.internal.check.Unit;
import dev.orrery.scene.property.PropertyType;
import java.math.BigDecimal;
import java.util.regex.Pattern;

/** Reads numbers as people type them, and writes them so that they read back the same. */
final class Numbers {
  private static final Pattern DECIMAL =
      Pattern.compile("[+-]?(\\d+\\.?\\d*|\\.\\d+)([eE][+-]?\\d{1,3})?");
  private static final Pattern INFINITY = Pattern.compile("(?i)[+-]?inf(inity)?");
  private static final Pattern THOUSANDS = Pattern.compile("[+-]?\\d+\\.\\d{3}");

  private Numbers() {}

  /** Like {@link #parse(String, PropertyType.Kind)}, for a number in its field's unit. */
  static Number parse(String typed, PropertyType.Kind kind, FieldStyle style) {
    Unit unit = style.unit();
    String text = typed.strip();
    if (!unit.symbol().isEmpty() && text.endsWith(unit.symbol())) {
      text = text.substring(0, text.length() - unit.symbol().length());
    }
    Number shown = parse(text, kind);
    if (!unit.degrees()) {
      return shown;
    }
    double radians = unit.toStored(parse(text, PropertyType.Kind.DOUBLE).doubleValue());
    Range range = style.range();
    if (range != null) {
      // A limit is shown rounded, and typing what is shown must not pass it.
      double nearest = Math.max(range.min(), Math.min(range.max(), radians));
      radians = unit.format(nearest).equals(unit.format(radians)) ? nearest : radians;
    }
    return kind == PropertyType.Kind.FLOAT ? (Number) (float) radians : (Number) radians;
  }

  /** Returns a number of the kind's own class, or throws with a message for the user. */
  static Number parse(String typed, PropertyType.Kind kind) {
    String text = typed.replace('\u00a0', ' ').strip().replace('\u2212', '-').replace(',', '.');
    boolean whole = isWhole(kind);
    if (!whole && INFINITY.matcher(text).matches()) {
      return real(text.startsWith("-") ? "-Infinity" : "Infinity", kind);
    }
    if (!DECIMAL.matcher(text).matches()) {
      throw new IllegalArgumentException(
          "\"%s\" is not a number. Type one like %s, without separators for thousands."
              .formatted(typed, whole ? "12" : "1.5 or 1,5"));
    }
    if (whole) {
      return whole(typed, text, kind);
    }
    Number number = real(text, kind);
    if (Double.isInfinite(number.doubleValue())) {
      throw new IllegalArgumentException("\"" + typed + "\" is too large for this field.");
    }
    return number;
  }

  static float finite(Number number) {
    if (!Float.isFinite(number.floatValue())) {
      throw new IllegalArgumentException("A transform needs finite numbers.");
    }
    return number.floatValue();
  }

  static boolean isWhole(PropertyType.Kind kind) {
    return kind != PropertyType.Kind.FLOAT && kind != PropertyType.Kind.DOUBLE;
  }

  private static Number real(String text, PropertyType.Kind kind) {
    return kind == PropertyType.Kind.FLOAT ? (Number) Float.valueOf(text) : Double.valueOf(text);
  }

  private static Number whole(String typed, String text, PropertyType.Kind kind) {
    BigDecimal value = new BigDecimal(text);
    // 1,000 is one to some and a thousand to others.
    if (value.stripTrailingZeros().scale() > 0 || THOUSANDS.matcher(text).matches()) {
      throw new IllegalArgumentException(
          "\"" + typed + "\" is not a whole number. Type digits only.");
    }
    long max =
        switch (kind) {
          case BYTE -> Byte.MAX_VALUE;
          case SHORT -> Short.MAX_VALUE;
          case INT -> Integer.MAX_VALUE;
          default -> Long.MAX_VALUE;
        };
    if (value.compareTo(BigDecimal.valueOf(max)) > 0
        || value.compareTo(BigDecimal.valueOf(-max - 1)) < 0) {
      throw new IllegalArgumentException(
          "\""
              + typed
              + "\" is out of range. Type a number from "
              + (-max - 1)
              + " to "
              + max
              + ".");
    }
    return switch (kind) {
      case BYTE -> Byte.valueOf(value.byteValue());
      case SHORT -> Short.valueOf(value.shortValue());
      case INT -> Integer.valueOf(value.intValue());
      default -> Long.valueOf(value.longValue());
    };
  }
}
