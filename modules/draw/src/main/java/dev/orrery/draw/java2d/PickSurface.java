package dev.orrery.draw.java2d;

import dev.orrery.draw.Region;
import dev.orrery.draw.Surface;
import dev.orrery.draw.internal.image.DecodedImage;
import dev.orrery.draw.text.GlyphRun;
import dev.orrery.world.AssetPath;
import dev.orrery.world.GameObject;
import java.awt.Shape;
import java.awt.geom.AffineTransform;
import java.awt.geom.Line2D;
import java.awt.geom.NoninvertibleTransformException;
import java.awt.geom.Path2D;
import java.awt.geom.Rectangle2D;
import java.awt.image.BufferedImage;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.List;
import org.joml.Matrix3x2fc;
import org.jspecify.annotations.Nullable;

/** Draws nothing, but notes the owners of what would cover one point. */
final class PickSurface implements Surface {
  private final Images images;
  private final float x;
  private final float y;
  private final float tolerance;
  private final Rectangle2D near;
  private final Deque<GameObject> hits = new ArrayDeque<>();
  private @Nullable GameObject owner;
  private int colorKey = NO_COLOR_KEY;

  PickSurface(Images images, float x, float y, float tolerance) {
    this.images = images;
    this.x = x;
    this.y = y;
    this.tolerance = Math.max(0.01f, tolerance); // An empty rectangle would meet nothing.
    near =
        new Rectangle2D.Float(
            x - this.tolerance, y - this.tolerance, 2 * this.tolerance, 2 * this.tolerance);
  }

  List<GameObject> topmostFirst() {
    return hits.stream().distinct().filter(GameObject::isAlive).toList();
  }

  @Override
  public void setOwner(@Nullable GameObject owner) {
    this.owner = owner;
  }

  @Override
  public void setColorKey(int rgb) {
    colorKey = rgb;
  }

  @Override
  public void stroke(float[] points, int count, boolean closed, float width, float glow, int argb) {
    for (int i = 0; i < (closed ? count : count - 1); i++) {
      int next = (i + 1) % count;
      double distance =
          Line2D.ptSegDist(
              points[2 * i], points[2 * i + 1], points[2 * next], points[2 * next + 1], x, y);
      note(distance <= width / 2 + tolerance, argb);
    }
  }

  @Override
  public void fill(float[] points, int count, int argb) {
    note(polygon(points, count).intersects(near), argb);
  }

  @Override
  public void dot(float dotX, float dotY, float size, int argb) {
    note(near.intersects(dotX - size / 2, dotY - size / 2, size, size), argb);
  }

  @Override
  public void image(AssetPath image, Region region, float[] corners, int argb) {
    if (owner != null && polygon(corners, 4).intersects(near)) {
      BufferedImage part = images.part(image, region, colorKey, DecodedImage.UNTINTED);
      note(showsNear(part, Images.placement(corners, part)), argb);
    }
  }

  @Override
  public boolean glyphs(GlyphRun run, Matrix3x2fc toPixels, int argb) {
    Rectangle2D line = new Rectangle2D.Float(0, -0.2f, run.width(), 1);
    note(Images.toAwt(toPixels).createTransformedShape(line).intersects(near), argb);
    return true;
  }

  private boolean showsNear(BufferedImage image, AffineTransform placement) {
    Rectangle2D pixels;
    try {
      pixels = placement.createInverse().createTransformedShape(near).getBounds2D();
    } catch (NoninvertibleTransformException flat) {
      return false;
    }
    for (int row = (int) Math.max(0, pixels.getMinY());
        row < Math.min(image.getHeight(), pixels.getMaxY());
        row++) {
      for (int column = (int) Math.max(0, pixels.getMinX());
          column < Math.min(image.getWidth(), pixels.getMaxX());
          column++) {
        if (image.getRGB(column, row) >>> 24 != 0) {
          return true;
        }
      }
    }
    return false;
  }

  private void note(boolean hit, int argb) {
    if (hit && owner != null && argb >>> 24 != 0) {
      hits.push(owner);
    }
  }

  private static Shape polygon(float[] points, int count) {
    Path2D.Float path = new Path2D.Float();
    path.moveTo(points[0], points[1]);
    for (int i = 1; i < count; i++) {
      path.lineTo(points[2 * i], points[2 * i + 1]);
    }
    path.closePath();
    return path;
  }
}
