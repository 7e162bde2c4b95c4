package dev.orrery.tiled.internal.paint;

import dev.orrery.draw.Pen;
import dev.orrery.tiled.internal.model.Box;

/** Draws the content of one layer. */
interface LayerPainter {
  /**
   * Draws what is in sight, with a pen that has the layer's tint and opacity.
   *
   * @param visible in the layer's own pixels
   * @param zoom how many pixels of the window one of the map's covers
   * @return how many rows, cells, images and objects it looked at
   */
  long paint(Pen pen, Box visible, double zoom, long millis);
}
