package dev.orrery.draw;

/**
 * An sRGB colour with straight (not premultiplied) alpha.
 *
 * <pre>{@code
 * Color sky = Color.rgb(0x66ccff);
 * Color haze = sky.withAlpha(0.2f);
 * }</pre>
 *
 * <p>Each channel runs from 0 to 1. A value outside that range is kept, and clamped when drawn.
 *
 * @param r red
 * @param g green
 * @param b blue
 * @param a opacity
 */
public record Color(float r, float g, float b, float a) {
  /** Opaque white, which leaves an image untinted. */
  public static final Color WHITE = new Color(1, 1, 1, 1);

  /** Opaque black. */
  public static final Color BLACK = new Color(0, 0, 0, 1);

  /** Returns the opaque colour written as {@code 0xRRGGBB}. */
  public static Color rgb(int rgb) {
    return new Color((rgb >> 16 & 0xff) / 255f, (rgb >> 8 & 0xff) / 255f, (rgb & 0xff) / 255f, 1);
  }

  /** Returns this colour with another opacity. */
  public Color withAlpha(float alpha) {
    return new Color(r, g, b, alpha);
  }

  /** Returns this colour as {@code 0xAARRGGBB}. */
  public int argb() {
    return argb(r, g, b, a);
  }

  static int argb(float r, float g, float b, float a) {
    return channel(a) << 24 | channel(r) << 16 | channel(g) << 8 | channel(b);
  }

  private static int channel(float value) {
    return Math.max(0, Math.min(255, (int) (value * 255 + 0.5f)));
  }
}
