package dev.orrery.tiled.internal.paint;

import dev.orrery.draw.Pen;
import dev.orrery.tiled.internal.model.Box;
import dev.orrery.tiled.internal.model.ImagePart;
import dev.orrery.tiled.internal.model.Layer;
import org.joml.Matrix3x2d;

/** Draws an image layer. */
record ImagePainter(Layer.OfImage layer, MapPen mapPen) implements LayerPainter {
  /**
   * Zoomed far out, a repeating image is enlarged to cover at least this many pixels of the window.
   */
  private static final double MIN_PIXELS = 2;

  @Override
  public long paint(Pen pen, Box visible, double zoom, long millis) {
    ImagePart image = layer.image();
    double width = layer.repeatsX() ? period(image.width(), visible.width(), zoom) : image.width();
    double height =
        layer.repeatsY() ? period(image.height(), visible.height(), zoom) : image.height();
    double firstX = layer.repeatsX() ? Math.floor(visible.left() / width) : 0;
    double firstY = layer.repeatsY() ? Math.floor(visible.top() / height) : 0;
    double columns = layer.repeatsX() ? Math.ceil(visible.right() / width) - firstX : 1;
    double rows = layer.repeatsY() ? Math.ceil(visible.bottom() / height) - firstY : 1;
    Matrix3x2d matrix = new Matrix3x2d().scaling(width / image.width(), height / image.height());
    for (int y = 0; y < rows; y++) {
      for (int x = 0; x < columns; x++) {
        mapPen.image(pen, image, matrix, (firstX + x) * width, (firstY + y) * height);
      }
    }
    return (long) (columns * rows);
  }

  /** Returns the distance between copies. A strip one pixel thick looks the same stretched. */
  private static double period(int size, double inSight, double zoom) {
    return size == 1 ? Math.max(1, Math.ceil(inSight)) : Math.max(size, MIN_PIXELS / zoom);
  }
}
