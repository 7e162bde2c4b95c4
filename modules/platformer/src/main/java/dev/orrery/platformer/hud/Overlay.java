package dev.orrery.platformer.hud;

import dev.orrery.draw.Anchor;
import dev.orrery.draw.Color;
import dev.orrery.draw.DrawList;
import dev.orrery.draw.Pen;
import dev.orrery.draw.Region;
import dev.orrery.platformer.effects.Art;
import dev.orrery.world.AssetPath;

/** Draws text and panels on the screen in the game's style. */
public final class Overlay {
  private static final float OUTLINE = 0.07f;
  private static final float PADDING = 18;
  private static final float FAR = 10_000;

  private final Pen pen;

  /** Makes an overlay whose origin is a point of the window, and whose text lines up there. */
  public Overlay(DrawList draw, Anchor origin, int layer) {
    pen = draw.screenPen(origin).align(origin).layer(layer).font(Art.FONT);
  }

  /** Draws text with a dark outline, so that it can be read on clouds as well as in caves. */
  public void text(String text, float x, float y, float size, Color color) {
    pen.color(Art.INK.withAlpha(color.a() * color.a()));
    for (int dx = -1; dx <= 1; dx++) {
      for (int dy = -1; dy <= 1; dy++) {
        pen.text(text, x + dx * OUTLINE * size, y + dy * OUTLINE * size, size);
      }
    }
    pen.color(color).text(text, x, y, size);
  }

  /** Draws a line of text on a panel of its size. The overlay's origin must be the centre. */
  public void notice(String text, float y, Color color) {
    float size = 17;
    panel(y, pen.measure(text, size).width() + 3 * PADDING, size + 2 * PADDING);
    text(text, 0, y, size, color);
  }

  /** Draws a dark panel with a light border, around the point (0, y). */
  public void panel(float y, float width, float height) {
    pen.color(Art.INK.withAlpha(0.88f)).fillRectangle(-width / 2, y - height / 2, width, height);
    pen.color(Art.ROPE).width(3).rectangle(-width / 2, y - height / 2, width, height);
  }

  /** Covers the whole window. */
  public void veil(Color color) {
    if (color.a() > 0) {
      pen.color(color).fillRectangle(-FAR, -FAR, 2 * FAR, 2 * FAR);
    }
  }

  void icon(AssetPath image, Region region, float x, float y, float size) {
    pen.color(Color.WHITE).image(image, region, x, y, size, size);
  }
}
