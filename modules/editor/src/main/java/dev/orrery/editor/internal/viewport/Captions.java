package dev.orrery.editor.internal.viewport;

import dev.orrery.editor.internal.widget.Theme;
import java.awt.Color;
import java.awt.FontMetrics;
import java.awt.Graphics2D;
import java.awt.font.LineBreakMeasurer;
import java.awt.font.TextAttribute;
import java.awt.font.TextLayout;
import java.awt.geom.Rectangle2D;
import java.awt.geom.RoundRectangle2D;
import java.text.AttributedString;
import java.util.ArrayList;
import java.util.List;

/** Paints text on a dark plate, so that it can be read over any picture. */
final class Captions {
  private static final Color PLATE = Theme.faded(Theme.GUTTER, 210);
  private static final int MARGIN = 24;

  private Captions() {}

  /** Paints a short name whose top left corner is at a pixel. */
  static void tag(Graphics2D g, String text, Color color, double x, double y) {
    Rectangle2D box = boundsOfTag(g, text, x, y);
    g.setColor(PLATE);
    g.fill(new RoundRectangle2D.Double(x, y, box.getWidth(), box.getHeight(), 6, 6));
    g.setColor(color);
    g.drawString(text, (float) x + 3, (float) y + g.getFontMetrics().getAscent());
  }

  static Rectangle2D boundsOfTag(Graphics2D g, String text, double x, double y) {
    FontMetrics font = g.getFontMetrics();
    return new Rectangle2D.Double(x, y, font.stringWidth(text) + 6, font.getHeight());
  }

  /** Paints a message at the bottom of the viewport, on as many lines as it needs. */
  static void message(Graphics2D g, String text, int width, int height) {
    if (text.isEmpty()) {
      return;
    }
    AttributedString styled = new AttributedString(text);
    styled.addAttribute(TextAttribute.FONT, g.getFont());
    LineBreakMeasurer breaks =
        new LineBreakMeasurer(styled.getIterator(), g.getFontRenderContext());
    List<TextLayout> lines = new ArrayList<>();
    float widest = 0;
    while (breaks.getPosition() < text.length()) {
      TextLayout line = breaks.nextLayout(Math.max(MARGIN, width - 2 * MARGIN));
      lines.add(line);
      widest = Math.max(widest, line.getVisibleAdvance());
    }
    int lineHeight = g.getFontMetrics().getHeight();
    float left = (width - widest) / 2;
    float top = height - MARGIN - lines.size() * lineHeight;
    g.setColor(PLATE);
    g.fill(
        new RoundRectangle2D.Float(
            left - 10, top - 4, widest + 20, lines.size() * lineHeight + 8, 8, 8));
    g.setColor(Theme.TEXT);
    for (TextLayout line : lines) {
      line.draw(g, left, top + line.getAscent());
      top += lineHeight;
    }
  }
}
