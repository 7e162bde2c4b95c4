package dev.orrery.draw;

import org.joml.Matrix3x2f;
import org.jspecify.annotations.Nullable;

/**
 * The part of the world that is shown: a rectangle, given by its centre, size and rotation.
 *
 * <pre>{@code
 * View view = new View().setCenter(10, 0).setSize(32, 18);
 * Vector2f underMouse = view.toPixels(800, 600, new Matrix3x2f()).invert()
 *     .transformPosition(mouseX, mouseY, new Vector2f());
 * }</pre>
 *
 * <p>The whole rectangle is always visible and never stretched, so a window of another shape shows
 * more of the world along one axis. In the world y points up; in pixels it points down. A new view
 * shows 64 by 36 units around the origin.
 */
public final class View {
  private float x;
  private float y;
  private float width = 64;
  private float height = 36;
  private float rotation;
  private @Nullable Area bounds;
  private boolean pixelSnap;
  private float pixelsPerUnit;
  private boolean positioned;

  /** Creates a view of 64 by 36 units around the origin. */
  public View() {}

  /** Moves the view so that this point of the world is in the middle of the window. */
  public View setCenter(float x, float y) {
    this.x = x;
    this.y = y;
    positioned = true;
    return this;
  }

  /**
   * Sets how much of the world must be visible, in world units.
   *
   * @throws IllegalArgumentException if a size is not positive and finite
   */
  public View setSize(float width, float height) {
    if (!(width > 0 && height > 0 && Float.isFinite(width) && Float.isFinite(height))) {
      throw new IllegalArgumentException(
          "A view cannot be %s by %s. Give it a positive, finite width and height in world units."
              .formatted(width, height));
    }
    this.width = width;
    this.height = height;
    positioned = true;
    return this;
  }

  /** Turns the view anticlockwise, so that the world appears turned clockwise. */
  public View setRotation(float radians) {
    rotation = radians;
    positioned = true;
    return this;
  }

  /**
   * Keeps what a window shows inside an area, or nowhere with null. Along an axis on which the
   * window shows more than the area, the area is in the middle.
   *
   * @since 1.1.0
   */
  public View setBounds(@Nullable Area bounds) {
    this.bounds = bounds;
    return this;
  }

  /**
   * Sets whether the view moves by whole pixels of the window, so that scenery does not shimmer.
   *
   * @since 1.1.0
   */
  public View setPixelSnap(boolean snap) {
    pixelSnap = snap;
    return this;
  }

  /**
   * Says how many pixels of the art make a unit, or 0 for any zoom. The view then zooms out until
   * each covers a whole number of the window's pixels, unless that number would be 0.
   *
   * @throws IllegalArgumentException if it is negative or not finite
   * @since 1.1.0
   */
  public View setPixelsPerUnit(float pixels) {
    if (!(pixels >= 0 && Float.isFinite(pixels))) {
      throw new IllegalArgumentException(
          "A view cannot have "
              + pixels
              + " pixels a unit. Give a positive number, or 0 for any zoom.");
    }
    pixelsPerUnit = pixels;
    return this;
  }

  /**
   * Returns whether the centre, size or rotation has ever been set, as a camera does.
   *
   * @since 1.1.0
   */
  public boolean isPositioned() {
    return positioned;
  }

  /**
   * Returns the area that the view stays inside, or null.
   *
   * @since 1.1.0
   */
  public @Nullable Area bounds() {
    return bounds;
  }

  /**
   * Returns whether the view moves by whole pixels of the window.
   *
   * @since 1.1.0
   */
  public boolean isPixelSnap() {
    return pixelSnap;
  }

  /**
   * Returns how many pixels of the art make a unit, or 0 for any zoom.
   *
   * @since 1.1.0
   */
  public float pixelsPerUnit() {
    return pixelsPerUnit;
  }

  /** Returns the x of the centre. */
  public float x() {
    return x;
  }

  /** Returns the y of the centre. */
  public float y() {
    return y;
  }

  /** Returns the least width that is visible. */
  public float width() {
    return width;
  }

  /** Returns the least height that is visible. */
  public float height() {
    return height;
  }

  /** Returns the rotation in radians. */
  public float rotation() {
    return rotation;
  }

  /** Writes the mapping from the world to the pixels of a window into {@code dest}. */
  public Matrix3x2f toPixels(int pixelWidth, int pixelHeight, Matrix3x2f dest) {
    float scale = Math.min(pixelWidth / width, pixelHeight / height);
    if (pixelsPerUnit > 0 && scale >= pixelsPerUnit) {
      scale = (float) Math.floor(scale / pixelsPerUnit + 1e-4f) * pixelsPerUnit;
    }
    float centerX = x;
    float centerY = y;
    if (bounds != null) {
      float cos = (float) Math.abs(Math.cos(rotation)) / (2 * scale);
      float sin = (float) Math.abs(Math.sin(rotation)) / (2 * scale);
      centerX = keepInside(x, cos * pixelWidth + sin * pixelHeight, bounds.left(), bounds.right());
      centerY = keepInside(y, sin * pixelWidth + cos * pixelHeight, bounds.bottom(), bounds.top());
    }
    dest.translation(pixelWidth / 2f, pixelHeight / 2f)
        .scale(scale, -scale)
        .rotate(-rotation)
        .translate(-centerX, -centerY);
    if (pixelSnap) {
      dest.setTranslation((float) Math.rint(dest.m20), (float) Math.rint(dest.m21));
    }
    return dest;
  }

  private static float keepInside(float center, float reach, float min, float max) {
    return max - min <= 2 * reach
        ? (min + max) / 2
        : Math.max(min + reach, Math.min(max - reach, center));
  }
}
