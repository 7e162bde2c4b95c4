package dev.orrery.editor.internal.viewport;

import dev.orrery.editor.internal.widget.Theme;
import java.awt.Color;
import java.awt.Graphics2D;
import java.awt.Point;
import java.awt.geom.Rectangle2D;
import java.math.BigDecimal;

/** Paints the grid, its axes and its coordinates. */
final class Grid {
  private static final Color FINE = new Color(128, 136, 152, 20);
  private static final Color COARSE = new Color(128, 136, 152, 52);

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
      label(g, i, cell, x + 4, camera.height() - 5);
    }
    for (long i = (long) Math.ceil(seen.getMinY() / cell), n = 0;
        i * cell <= seen.getMaxY() && n < camera.height();
        i++, n++) {
      int y = (int) Math.round(camera.pixelY(0, i * cell));
      g.setColor(i == 0 ? Theme.faded(Theme.RED, 110) : i % 10 == 0 ? COARSE : FINE);
      g.fillRect(0, y, camera.width(), 1);
      label(g, i, cell, 4, y - 4);
    }
  }

  private static void label(Graphics2D g, long line, double cell, int x, int y) {
    if (line % 10 == 0) {
      g.setColor(Theme.faded(Theme.MUTED, 170));
      g.drawString(
          BigDecimal.valueOf(cell)
              .round(java.math.MathContext.DECIMAL32)
              .multiply(BigDecimal.valueOf(line))
              .stripTrailingZeros()
              .toPlainString(),
          x,
          y);
    }
  }
}
