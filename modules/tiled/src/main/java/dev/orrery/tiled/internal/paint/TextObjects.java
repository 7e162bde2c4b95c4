package dev.orrery.tiled.internal.paint;

import dev.orrery.draw.Anchor;
import dev.orrery.draw.Pen;
import dev.orrery.draw.text.TextSize;
import dev.orrery.draw.text.Typeface;
import dev.orrery.tiled.internal.model.TextData;
import java.util.List;
import java.util.Locale;

/** Draws text objects, in a font of the system. */
final class TextObjects {
  // Tiled sizes a font by its em, and a pen by its capitals. These are the usual proportions.
  private static final float CAPITAL = 0.729f;
  private static final float ASCENT = 0.93f;
  private static final float LINE_HEIGHT = 1.17f;
  private static final float STROKE = 0.06f;

  /** The most that one character can take up, in any direction. */
  static final double MAX_CHARACTER = 2;

  private TextObjects() {}

  /** Draws into a box whose top left corner is the pen's origin. */
  static void draw(Pen pen, TextData text, float width, float height, float opacity) {
    float em = text.pixelSize();
    pen.color(text.color().withAlpha(text.color().a() * opacity))
        .font(typeface(text))
        .wrap(text.wraps() && width > 0 ? width : 0)
        .align(
            text.alignX() == 0
                ? Anchor.TOP_LEFT
                : text.alignX() == 1 ? Anchor.TOP_RIGHT : Anchor.TOP);
    float size = CAPITAL * em;
    int lines = pen.measure(text.text(), size).lines();
    float baseline = -text.alignY() * (height - lines * LINE_HEIGHT * em) - ASCENT * em;
    for (String paragraph : text.text().lines().toList()) {
      TextSize measured = pen.measure(paragraph, size);
      pen.text(paragraph, text.alignX() * width, baseline + size, size);
      float left = text.alignX() * (width - measured.width());
      for (int i = 0; i < Math.max(1, measured.lines()); i++) {
        if (text.underline()) {
          pen.fillRectangle(left, baseline - 2 * STROKE * em, measured.width(), STROKE * em);
        }
        if (text.strikeout()) {
          pen.fillRectangle(left, baseline + size / 3, measured.width(), STROKE * em);
        }
        baseline -= LINE_HEIGHT * em;
      }
    }
  }

  /** Names the family in the wanted style, and then what may stand in for it. */
  private static Typeface typeface(TextData text) {
    List<String> families =
        switch (text.family().toLowerCase(Locale.ROOT).replace(' ', '-')) {
          case "sans-serif" -> List.of("DejaVu Sans", "Arial");
          case "serif" -> List.of("DejaVu Serif", "Times New Roman");
          case "monospace" -> List.of("DejaVu Sans Mono", "Courier New");
          default -> List.of(text.family(), "DejaVu Sans", "Arial");
        };
    String weight = text.bold() ? " Bold" : "";
    List<String> styles =
        text.italic()
            ? List.of(weight + " Italic", weight + " Oblique", weight, "")
            : List.of(weight, "");
    return Typeface.system(
        families.stream()
            .flatMap(family -> styles.stream().map(style -> family + style))
            .distinct()
            .toArray(String[]::new));
  }
}
