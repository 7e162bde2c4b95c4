package dev.orrery.editor.internal.viewport;

import dev.orrery.draw.View;
import java.awt.geom.Point2D;

/** Maps the world's x and y to the viewport's pixels and back. */
final class Camera {
  private static final double LEAST_SCALE = 1e-4;
  private static final double MOST_SCALE = 1e5;
  private static final int LEAST_CELL_PIXELS = 10;

  private double x;
  private double y;
  private double scale = 12;
  private double cos = 1;
  private double sin;
  private float rotation;
  private int width = 1;
  private int height = 1;

  void resize(int width, int height) {
    this.width = Math.max(1, width);
    this.height = Math.max(1, height);
  }

  int width() {
    return width;
  }

  int height() {
    return height;
  }

  /** Returns the pixels to a unit. */
  double scale() {
    return scale;
  }

  /** Returns the side of the finest grid cell that is still wide enough to see, a power of ten. */
  double cell() {
    return Math.pow(10, Math.ceil(Math.log10(LEAST_CELL_PIXELS / scale)));
  }

  double pixelX(double worldX, double worldY) {
    return width / 2.0 + ((worldX - x) * cos + (worldY - y) * sin) * scale;
  }

  double pixelY(double worldX, double worldY) {
    return height / 2.0 - ((worldY - y) * cos - (worldX - x) * sin) * scale;
  }

  Point2D toPixels(Point2D world) {
    return new Point2D.Double(
        pixelX(world.getX(), world.getY()), pixelY(world.getX(), world.getY()));
  }

  Point2D toWorld(Point2D pixel) {
    double right = (pixel.getX() - width / 2.0) / scale;
    double up = (height / 2.0 - pixel.getY()) / scale;
    return new Point2D.Double(x + right * cos - up * sin, y + right * sin + up * cos);
  }

  /** Rounds a coordinate to about a pixel, so that a drag gives 3.25 and not 3.2471237. */
  double tidy(double coordinate) {
    double perUnit = Math.pow(10, Math.ceil(Math.log10(scale)));
    return Math.round(coordinate * perUnit) / perUnit;
  }

  /** Moves so that a point of the world lies under a pixel. */
  void pin(Point2D world, Point2D pixel) {
    Point2D now = toWorld(pixel);
    x += world.getX() - now.getX();
    y += world.getY() - now.getY();
  }

  void zoom(double factor, Point2D pixel) {
    Point2D held = toWorld(pixel);
    setScale(scale * factor);
    pin(held, pixel);
  }

  void show(View view) {
    x = view.x();
    y = view.y();
    rotation = view.rotation();
    cos = Math.cos(rotation);
    sin = Math.sin(rotation);
    setScale(Math.min(width / view.width(), height / view.height()));
  }

  View view() {
    return new View()
        .setCenter((float) x, (float) y)
        .setSize((float) (width / scale), (float) (height / scale))
        .setRotation(rotation);
  }

  private void setScale(double wanted) {
    scale = Math.max(LEAST_SCALE, Math.min(MOST_SCALE, wanted));
  }
}
