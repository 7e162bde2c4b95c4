package dev.orrery.tiled.internal.paint;

import dev.orrery.draw.Pen;
import dev.orrery.tiled.internal.model.Box;
import dev.orrery.tiled.internal.model.ImagePart;
import dev.orrery.tiled.internal.model.Layer;
import org.joml.Matrix3x2d;

/** Draws an image layer. */
record ImagePainter(Layer.OfImage layer, Brush brush) implements LayerPainter {
  /** Past this many copies a repeating image is left out, so that zooming far out cannot hang. */
  private static final double MAX_COPIES = 1 << 22;

  @Override
  public long paint(Pen pen, Box visible, double zoom, long millis) {
    ImagePart image = layer.image();
    double firstX = layer.repeatsX() ? Math.floor(visible.left() / image.width()) : 0;
    double firstY = layer.repeatsY() ? Math.floor(visible.top() / image.height()) : 0;
    double columns = layer.repeatsX() ? Math.ceil(visible.right() / image.width()) - firstX : 1;
    double rows = layer.repeatsY() ? Math.ceil(visible.bottom() / image.height()) - firstY : 1;
    if (!(columns * rows > 0 && columns * rows <= MAX_COPIES)) {
      return 0;
    }
    Matrix3x2d unchanged = new Matrix3x2d();
    for (int y = 0; y < rows; y++) {
      for (int x = 0; x < columns; x++) {
        brush.image(
            pen, image, unchanged, (firstX + x) * image.width(), (firstY + y) * image.height());
      }
    }
    return (long) (columns * rows);
  }
}
