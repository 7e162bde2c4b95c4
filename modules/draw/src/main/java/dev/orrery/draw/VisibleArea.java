package dev.orrery.draw;

import org.joml.Matrix3x2f;
import org.joml.Matrix3x2fc;

/**
 * The least upright rectangle around all that a window shows, in the coordinates that a {@link
 * ViewPainter}'s pen starts with. It is valid only during the call.
 *
 * @since 1.1.0
 */
public final class VisibleArea {
  private final Matrix3x2f fromPixels = new Matrix3x2f();
  private float centerX;
  private float centerY;
  private float halfWidth;
  private float halfHeight;
  private float windowPixelsPerUnit;

  VisibleArea() {}

  /** Returns false if nothing can be seen, as with a scale of zero. */
  boolean set(Matrix3x2fc toPixels, int width, int height) {
    toPixels.invert(fromPixels);
    float x = width / 2f - toPixels.m20();
    float y = height / 2f - toPixels.m21();
    centerX = fromPixels.m00 * x + fromPixels.m10 * y;
    centerY = fromPixels.m01 * x + fromPixels.m11 * y;
    halfWidth = (Math.abs(fromPixels.m00) * width + Math.abs(fromPixels.m10) * height) / 2;
    halfHeight = (Math.abs(fromPixels.m01) * width + Math.abs(fromPixels.m11) * height) / 2;
    windowPixelsPerUnit = (float) Math.sqrt(Math.abs(toPixels.determinant()));
    return Float.isFinite(centerX + centerY + halfWidth + halfHeight);
  }

  /** Returns the least x in sight. */
  public float left() {
    return centerX - halfWidth;
  }

  /** Returns the greatest x in sight. */
  public float right() {
    return centerX + halfWidth;
  }

  /** Returns the least y in sight. */
  public float bottom() {
    return centerY - halfHeight;
  }

  /** Returns the greatest y in sight. */
  public float top() {
    return centerY + halfHeight;
  }

  /** Returns the x that is in the middle of the window. */
  public float centerX() {
    return centerX;
  }

  /** Returns the y that is in the middle of the window. */
  public float centerY() {
    return centerY;
  }

  /** Returns how many pixels of the window one unit covers. */
  public float windowPixelsPerUnit() {
    return windowPixelsPerUnit;
  }
}
