package dev.orrery.editor.internal.viewport;

import dev.orrery.editor.internal.widget.Theme;
import java.awt.Color;
import java.awt.Graphics2D;
import java.awt.Point;
import java.awt.geom.Rectangle2D;
import java.math.BigDecimal;
import java.math.MathContext;

/** Paints the grid, its axes and its coordinates. */
final class Grid {
  private static final Color FINE = new Color(128, 136, 152, 20);
  private static final Color COARSE = new Color(128, 136, 152, 52);
  private static final int MIN_LABEL_PIXELS = 80;

  private Grid() {}

  static void paint(Graphics2D g, Camera camera) {
    Rectangle2D seen = new Rectangle2D.Double();
    seen.setFrameFromDiagonal(
        camera.toWorld(new Point()), camera.toWorld(new Point(camera.width(), camera.height())));
    double cell = camera.cell();
    g.setFont(g.getFont().deriveFont(10f));
    for (long i = (long) Math.ceil(seen.getMinX() / cell), n = 0;
        i * cell <= seen.getMaxX() && n < camera.width();
        i++, n++) {
      int x = (int) Math.round(camera.pixelX(i * cell, 0));
      g.setColor(i == 0 ? Theme.faded(Theme.GREEN, 110) : i % 10 == 0 ? COARSE : FINE);
      g.fillRect(x, 0, 1, camera.height());
      label(g, camera, i, x + 2, camera.height() - 2);
    }
    for (long i = (long) Math.ceil(seen.getMinY() / cell), n = 0;
        i * cell <= seen.getMaxY() && n < camera.height();
        i++, n++) {
      int y = (int) Math.round(camera.pixelY(0, i * cell));
      g.setColor(i == 0 ? Theme.faded(Theme.RED, 110) : i % 10 == 0 ? COARSE : FINE);
      g.fillRect(0, y, camera.width(), 1);
      label(g, camera, i, 2, y - 1);
    }
  }

  /** Returns 1, 2, 5 or 10: the fewest cells that leave room between two numbers. */
  static int linesPerLabel(Camera camera) {
    double lines = MIN_LABEL_PIXELS / (camera.cell() * camera.scale());
    return lines <= 1 ? 1 : lines <= 2 ? 2 : lines <= 5 ? 5 : 10;
  }

  /** Labels every few lines, unless the edge of the viewport would cut the number off. */
  private static void label(Graphics2D g, Camera camera, long line, int left, int bottom) {
    if (line % linesPerLabel(camera) != 0) {
      return;
    }
    String text =
        BigDecimal.valueOf(camera.cell())
            .round(MathContext.DECIMAL32)
            .multiply(BigDecimal.valueOf(line))
            .stripTrailingZeros()
            .toPlainString();
    Rectangle2D box = Captions.boundsOfTag(g, text, left, bottom - g.getFontMetrics().getHeight());
    if (box.getMinY() >= 0 && box.getMaxX() <= camera.width()) {
      Captions.tag(g, text, Theme.MUTED, box.getX(), box.getY());
    }
  }
}
