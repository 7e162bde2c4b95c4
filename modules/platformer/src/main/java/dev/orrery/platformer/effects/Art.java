package dev.orrery.platformer.effects;

import dev.orrery.draw.Color;
import dev.orrery.draw.text.Typeface;
import dev.orrery.world.AssetPath;

/** The colours and the font that code draws with. The colours are of the pictures' palette. */
public final class Art {
  public static final Color INK = Color.rgb(0x1f1633);
  public static final Color PAPER = Color.rgb(0xfff6e4);
  public static final Color GOLD = Color.rgb(0xffd75e);
  public static final Color MINT = Color.rgb(0x6ee7d2);
  public static final Color ROPE = Color.rgb(0xf2d7ae);
  public static final Color WOOD = Color.rgb(0x7f4c39);

  /** It comes with a Maven dependency, so it is on the class path. */
  public static final Typeface FONT =
      Typeface.of(new AssetPath("com/formdev/flatlaf/fonts/inter/Inter-Bold.otf"));

  private Art() {}
}
