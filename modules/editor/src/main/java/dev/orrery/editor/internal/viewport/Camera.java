package dev.orrery.editor.internal.viewport;

import dev.orrery.draw.View;
import dev.orrery.editor.internal.viewport.gizmo.Snap;
import java.awt.Shape;
import java.awt.geom.AffineTransform;
import java.awt.geom.Point2D;
import java.awt.geom.Rectangle2D;
import org.joml.Matrix3x2f;
import org.joml.Vector2f;

/** Maps the world's x and y to the viewport's pixels and back. */
final class Camera {
  private static final double MIN_SCALE = 1e-4;
  private static final double MAX_SCALE = 1e5;
  private static final int MIN_CELL_PIXELS = 10;
  private static final double FRAME_PIXELS = 1280;

  private final ViewOptions options;

  private double x;
  private double y;
  private double scale = 12;
  private double cos = 1;
  private double sin;
  private float rotation;
  private int width = 1;
  private int height = 1;

  Camera(ViewOptions options) {
    this.options = options;
  }

  /** Returns the rectangle of the world that a view shows in a window of the view's own shape. */
  static Shape frameOf(View view) {
    Camera camera = new Camera(new ViewOptions());
    double perUnit = FRAME_PIXELS / Math.max(view.width(), view.height());
    camera.resize(
        (int) Math.round(view.width() * perUnit), (int) Math.round(view.height() * perUnit));
    camera.showAsGame(view);
    AffineTransform placement = AffineTransform.getTranslateInstance(camera.x, camera.y);
    placement.rotate(view.rotation());
    return placement.createTransformedShape(
        new Rectangle2D.Double(-view.width() / 2, -view.height() / 2, view.width(), view.height()));
  }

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

  /** Returns the side of the finest grid cell that is still wide enough to see. */
  double cell() {
    double unit = options.gridSize > 0 ? options.gridSize : 1;
    double tens = Math.ceil(Math.log10(MIN_CELL_PIXELS / scale / unit));
    return unit * Math.pow(10, options.gridSize > 0 ? Math.max(0, tens) : tens);
  }

  /** Returns how a drag rounds. A grid size that the user chose holds at any zoom. */
  Snap snap(boolean toGrid) {
    return new Snap(!toGrid ? 0 : options.gridSize > 0 ? options.gridSize : cell(), 1 / scale);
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

  Shape toPixels(Shape world) {
    return new AffineTransform(
            cos * scale, sin * scale, sin * scale, -cos * scale, pixelX(0, 0), pixelY(0, 0))
        .createTransformedShape(world);
  }

  /** Returns whether any of a box in the world can be in the viewport. */
  boolean sees(Rectangle2D box) {
    double radius = Math.hypot(width, height) / 2 / scale;
    return box.getMaxX() >= x - radius
        && box.getMinX() <= x + radius
        && box.getMaxY() >= y - radius
        && box.getMinY() <= y + radius;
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

  /** Shows what a game's window would, after the view's bounds and pixel snapping. */
  void showAsGame(View view) {
    show(view);
    Matrix3x2f toPixels = view.toPixels(width, height, new Matrix3x2f());
    setScale(Math.hypot(toPixels.m00, toPixels.m01));
    Vector2f center = toPixels.invert().transformPosition(new Vector2f(width / 2f, height / 2f));
    if (center.isFinite()) {
      x = center.x;
      y = center.y;
    }
  }

  /** Returns an action that brings back this place and zoom, whatever the size is by then. */
  Runnable remember() {
    View view = view();
    double zoom = scale;
    return () -> {
      show(view);
      scale = zoom;
    };
  }

  View view() {
    return new View()
        .setCenter((float) x, (float) y)
        .setSize((float) (width / scale), (float) (height / scale))
        .setRotation(rotation);
  }

  private void setScale(double wanted) {
    scale = Math.max(MIN_SCALE, Math.min(MAX_SCALE, wanted));
  }
}
