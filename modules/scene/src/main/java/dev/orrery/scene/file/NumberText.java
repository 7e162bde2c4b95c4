package dev.orrery.scene.file;

import java.math.BigDecimal;
import java.util.Locale;
import java.util.regex.Pattern;
import tools.jackson.core.io.NumberInput;
import tools.jackson.core.io.NumberOutput;

/** Converts numbers to and from text, alike in every locale and on every JDK. */
final class NumberText {
  private static final Pattern DECIMAL =
      Pattern.compile("[+-]?+(\\d++\\.?+\\d*+|\\.\\d++)([eE][+-]?+\\d{1,9})?");
  private static final Pattern WITH_COMMA = Pattern.compile("[+-]?[\\d.]*+,[\\d.,]++");
  private static final int MAX_LENGTH = 1000;

  private NumberText() {}

  // Float.toString gives other digits from JDK 19 on, so Jackson's own algorithm picks them.
  static String of(float number) {
    int whole = (int) number;
    return whole == number && whole != 0 && Math.abs(number) < 1e7f
        ? Integer.toString(whole)
        : tidy(NumberOutput.toString(number, true));
  }

  static String of(double number) {
    return tidy(NumberOutput.toString(number, true));
  }

  private static String tidy(String text) {
    if (text.indexOf('E') < 0) {
      return text.endsWith(".0") && !text.equals("-0.0")
          ? text.substring(0, text.length() - 2)
          : text;
    }
    BigDecimal exact = new BigDecimal(text).stripTrailingZeros();
    int exponent = exact.precision() - exact.scale() - 1;
    return exponent >= -7 && exponent < 15 ? exact.toPlainString() : exact.toString();
  }

  // No pattern, since every number of a file comes through here.
  static boolean isJson(String text) {
    int start = text.startsWith("-") ? 1 : 0;
    int end = text.startsWith("0", start) ? start + 1 : afterDigits(text, start);
    if (text.startsWith(".", end)) {
      end = afterDigits(text, end + 1);
    }
    if (text.startsWith("e", end) || text.startsWith("E", end)) {
      boolean signed = text.startsWith("+", end + 1) || text.startsWith("-", end + 1);
      end = afterDigits(text, end + (signed ? 2 : 1));
    }
    return end == text.length();
  }

  /** Returns where the digits from an index end, or -1 if there are none. */
  private static int afterDigits(String text, int start) {
    int end = start;
    while (end < text.length() && text.charAt(end) >= '0' && text.charAt(end) <= '9') {
      end++;
    }
    return end > start ? end : -1;
  }

  /** Returns what a person typed in quotes as text that the methods below accept. */
  static String clean(String typed) {
    String text = typed.strip().replace('\u2212', '-');
    if (text.length() <= MAX_LENGTH && DECIMAL.matcher(text).matches()) {
      return text;
    }
    return switch (text.toLowerCase(Locale.ROOT)) {
      case "nan" -> "NaN";
      case "infinity", "+infinity", "inf", "+inf" -> "Infinity";
      case "-infinity", "-inf" -> "-Infinity";
      default ->
          throw new IllegalArgumentException(
              WITH_COMMA.matcher(text).matches()
                  ? Value.of(typed).brief()
                      + " has a comma, which could mark decimals or thousands. Write a point for"
                      + " decimals and nothing for thousands, as in 1.5 or 1500."
                  : "Expected a number, but found " + Value.of(typed).brief() + ".");
    };
  }

  static float toFloat(String text) {
    float number = NumberInput.parseFloat(text, true);
    requireInRange(text, Float.isInfinite(number), "float");
    return number;
  }

  static double toDouble(String text) {
    double number = NumberInput.parseDouble(text, true);
    requireInRange(text, Double.isInfinite(number), "double");
    return number;
  }

  private static void requireInRange(String text, boolean infinite, String type) {
    if (infinite && !text.endsWith("Infinity")) {
      throw new IllegalArgumentException(
          text + " is too large for a " + type + ". Write \"Infinity\" if that is meant.");
    }
  }

  static long toLong(String text) {
    try {
      return Long.parseLong(text);
    } catch (NumberFormatException notPlain) {
      try {
        return new BigDecimal(text).longValueExact();
      } catch (NumberFormatException | ArithmeticException e) {
        throw new IllegalArgumentException(
            "Expected a whole number that fits in 64 bits, but found " + text + ".", e);
      }
    }
  }
}
