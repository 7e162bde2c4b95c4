package dev.orrery.editor.internal.viewport;

import dev.orrery.editor.internal.widget.Theme;
import java.awt.BasicStroke;
import java.awt.Color;
import java.awt.Graphics2D;
import java.awt.Shape;

/** Paints lines with a dark border, so that they can be seen over a picture of any colour. */
final class Lines {
  private static final Color BORDER = Theme.faded(Color.BLACK, 130);
  private static final float BORDER_PIXELS = 1;

  private Lines() {}

  static void draw(Graphics2D g, Shape shape, Color color, float width) {
    stroke(
        g,
        shape,
        Theme.faded(BORDER, BORDER.getAlpha() * color.getAlpha() / 255),
        width + 2 * BORDER_PIXELS);
    stroke(g, shape, color, width);
  }

  static void fill(Graphics2D g, Shape shape, Color color) {
    stroke(g, shape, BORDER, 2 * BORDER_PIXELS);
    g.setColor(color);
    g.fill(shape);
  }

  private static void stroke(Graphics2D g, Shape shape, Color color, float width) {
    g.setStroke(new BasicStroke(width, BasicStroke.CAP_ROUND, BasicStroke.JOIN_ROUND));
    g.setColor(color);
    g.draw(shape);
  }
}
