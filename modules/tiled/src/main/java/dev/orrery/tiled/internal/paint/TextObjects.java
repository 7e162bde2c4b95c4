package dev.orrery.tiled.internal.paint;

import dev.orrery.draw.Anchor;
import dev.orrery.draw.Pen;
import dev.orrery.draw.text.Typeface;
import dev.orrery.tiled.internal.model.TextData;

/** Draws text objects, in a font of the system. */
final class TextObjects {
  /** Tiled sizes a font by its em, and a pen by its capitals. This is their usual proportion. */
  private static final float CAPITAL_PER_EM = 0.729f;

  private static final float LINE_PER_EM = 1.17f;
  private static final float ASCENT_PER_EM = 0.93f;

  private TextObjects() {}

  /** Draws into a box whose top left corner is the pen's origin. */
  static void draw(Pen pen, TextData text, float width, float height, float opacity) {
    float size = CAPITAL_PER_EM * text.pixelSize();
    pen.color(text.color().withAlpha(text.color().a() * opacity))
        .font(Typeface.system(text.family(), "DejaVu Sans", "Arial"))
        .wrap(text.wraps() && width > 0 ? width : 0);
    Anchor anchor =
        text.alignX() == 0 ? Anchor.TOP_LEFT : text.alignX() == 1 ? Anchor.TOP_RIGHT : Anchor.TOP;
    float textHeight = pen.measure(text.text(), size).lines() * LINE_PER_EM * text.pixelSize();
    float top = text.alignY() * (height - textHeight) + ASCENT_PER_EM * text.pixelSize() - size;
    pen.align(anchor).text(text.text(), text.alignX() * width, -top, size);
  }
}
