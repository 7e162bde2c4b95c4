package dev.orrery.tiled.internal.model;

import dev.orrery.draw.Color;

/** Colours as Tiled writes them. */
public final class Colors {
  private Colors() {}

  /**
   * Reads {@code #RRGGBB} or {@code #AARRGGBB}. The sign is optional.
   *
   * @throws IllegalArgumentException if it is neither
   */
  public static Color parse(String text) {
    String digits = text.strip().replaceFirst("^#", "");
    if (!digits.matches("\\p{XDigit}{6}(\\p{XDigit}{2})?")) {
      throw new IllegalArgumentException("it must be a colour, such as #ff8800 or #80ff8800");
    }
    int argb = Integer.parseUnsignedInt(digits, 16);
    return Color.rgb(argb).withAlpha(digits.length() == 6 ? 1 : (argb >>> 24) / 255f);
  }

  public static Color multiply(Color a, Color b) {
    return new Color(a.r() * b.r(), a.g() * b.g(), a.b() * b.b(), a.a() * b.a());
  }
}
