package dev.orrery.editor.internal.check;

import dev.orrery.scene.file.Value;
import dev.orrery.scene.property.PropertyType.Kind;
import java.math.BigDecimal;
import java.math.MathContext;

/**
 * The unit of a number, and how people read and type it.
 *
 * @param symbol what is shown beside the number, or empty
 * @param degrees whether the field holds radians, which are shown as degrees
 */
public record Unit(String symbol, boolean degrees) {
  public static final Unit NONE = new Unit("", false);

  // A float in radians would show 30 degrees as 30.000001.
  private static final MathContext DEGREE_DIGITS = new MathContext(6);

  static Unit of(String declared, Kind kind) {
    boolean angle = declared.equals("rad") || declared.startsWith("rad/");
    return angle && (kind == Kind.FLOAT || kind == Kind.DOUBLE)
        ? new Unit("°" + declared.substring("rad".length()), true)
        : new Unit(declared, false);
  }

  public double toShown(double stored) {
    return degrees ? Math.toDegrees(stored) : stored;
  }

  public double toStored(double shown) {
    return degrees ? Math.toRadians(shown) : shown;
  }

  /** Writes a stored number as it is shown, without the symbol. */
  public String format(Number stored) {
    double shown = toShown(stored.doubleValue());
    if (degrees && Double.isFinite(shown)) {
      return Value.of(new BigDecimal(shown, DEGREE_DIGITS).doubleValue()).asText();
    } else if (stored instanceof Float single) {
      return Value.of(single.floatValue()).asText();
    }
    return stored instanceof Double ? Value.of(shown).asText() : stored.toString();
  }

  String withSymbol(Number stored) {
    return format(stored) + (symbol.isEmpty() || degrees ? "" : " ") + symbol;
  }
}
