package dev.orrery.draw;

import org.joml.Matrix3x2f;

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

  /** Creates a view of 64 by 36 units around the origin. */
  public View() {}

  /** Moves the view so that this point of the world is in the middle of the window. */
  public View setCenter(float x, float y) {
    this.x = x;
    this.y = y;
    return this;
  }

  /** Sets how much of the world must be visible, in world units. */
  public View setSize(float width, float height) {
    if (!(width > 0 && height > 0 && Float.isFinite(width) && Float.isFinite(height))) {
      throw new IllegalArgumentException(
          "A view cannot be %s by %s. Give it a positive, finite width and height in world units."
              .formatted(width, height));
    }
    this.width = width;
    this.height = height;
    return this;
  }

  /** Turns the view anticlockwise, so that the world appears turned clockwise. */
  public View setRotation(float radians) {
    rotation = radians;
    return this;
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
    return dest.translation(pixelWidth / 2f, pixelHeight / 2f)
        .scale(scale, -scale)
        .rotate(-rotation)
        .translate(-x, -y);
  }
}
