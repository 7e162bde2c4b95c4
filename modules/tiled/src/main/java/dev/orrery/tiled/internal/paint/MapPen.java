package dev.orrery.tiled.internal.paint;

import dev.orrery.draw.Pen;
import dev.orrery.tiled.internal.model.ImagePart;
import org.joml.Matrix3x2dc;
import org.joml.Matrix4f;

/**
 * Draws with a pen in a map's pixels. Its methods take Tiled's coordinates, with y down, and the
 * pen's are the same with y up.
 */
final class MapPen {
  private final boolean wholePixels;
  private final Matrix4f base = new Matrix4f();
  private final Matrix4f combined = new Matrix4f();
  private final Matrix4f local = new Matrix4f();
  private double shiftX;
  private double shiftY;

  /** Takes whether plain copies of images start on whole pixels of the map. */
  MapPen(boolean wholePixels) {
    this.wholePixels = wholePixels;
  }

  /** Sets the placement that the pen starts with. */
  void setBase(Matrix4f placement) {
    base.set(placement);
  }

  /** Moves all that follows, as a layer's offset and parallax do. */
  void setShift(double x, double y) {
    shiftX = x;
    shiftY = y;
  }

  /** Draws an image, whose pixels a matrix and then a move by x and y take to the map's. */
  void image(Pen pen, ImagePart image, Matrix3x2dc m, double x, double y) {
    pen.colorKey(image.transparent());
    boolean diagonal = m.m00() == 0 && m.m11() == 0;
    if (!diagonal && (m.m01() != 0 || m.m10() != 0)) {
      enter(pen, m, x, y);
      pen.image(image.file(), image.region(), 0, -image.height(), image.width(), image.height());
      leave(pen);
      return;
    }
    double across = m.m00() * image.width() + m.m10() * image.height();
    double down = m.m01() * image.width() + m.m11() * image.height();
    double left = shiftX + x + m.m20() + Math.min(0, across);
    double bottom = shiftY + y + m.m21() + Math.max(0, down);
    if (wholePixels && m.m00() == 1 && m.m11() == 1) {
      // Tiled rounds a half up, and the renderer would round it down.
      left = Math.floor(left + 0.5);
      bottom = Math.floor(bottom + 0.5);
    }
    pen.image(
        image.file(),
        image.region(),
        (float) left,
        (float) -bottom,
        (float) Math.abs(across),
        (float) Math.abs(down),
        across < 0,
        down < 0,
        diagonal);
  }

  /** Has the pen draw in the space of a matrix, with y up, until {@link #leave}. */
  void enter(Pen pen, Matrix3x2dc m, double x, double y) {
    local
        .identity()
        .m00((float) m.m00())
        .m01((float) -m.m01())
        .m10((float) -m.m10())
        .m11((float) m.m11())
        .m30((float) (shiftX + x + m.m20()))
        .m31((float) -(shiftY + y + m.m21()));
    pen.at(base.mul(local, combined));
  }

  void leave(Pen pen) {
    pen.at(base);
  }
}
