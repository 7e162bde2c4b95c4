package dev.orrery.benchmarks.report;

import java.math.BigDecimal;
import java.math.MathContext;
import java.util.Locale;

/** Writes numbers the same way in every locale. */
public final class Figures {
  private Figures() {}

  /** Writes three significant digits, or all those before the point. */
  public static String rounded(double value) {
    return asPreciseAs(value, value);
  }

  static String asPreciseAs(double model, double value) {
    int decimals = model > 0 ? Math.max(0, 2 - (int) Math.floor(Math.log10(model))) : 0;
    return String.format(Locale.ROOT, "%,." + decimals + "f", value);
  }

  static String plain(double value) {
    return new BigDecimal(value, new MathContext(6)).stripTrailingZeros().toPlainString();
  }

  public static String count(long value) {
    return String.format(Locale.ROOT, "%,d", value);
  }
}
