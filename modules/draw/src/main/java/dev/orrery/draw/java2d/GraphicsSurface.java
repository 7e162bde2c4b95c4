package dev.orrery.draw.java2d;

import dev.orrery.draw.Region;
import dev.orrery.draw.Surface;
import dev.orrery.world.AssetPath;
import java.awt.AlphaComposite;
import java.awt.BasicStroke;
import java.awt.Color;
import java.awt.Graphics2D;
import java.awt.RenderingHints;
import java.awt.geom.AffineTransform;
import java.awt.geom.Path2D;
import java.awt.image.BufferedImage;

/** One frame's drawing onto a {@link Graphics2D}. */
final class GraphicsSurface implements Surface {
  // Java2D has no blur, so a halo is a few faint strokes, each narrower than the last.
  private static final int MOST_HALO_RINGS = 10;
  private static final float HALO_OPACITY = 0.24f;

  private final Graphics2D graphics;
  private final Images images;
  private final Path2D.Float path = new Path2D.Float();
  private boolean smooth;

  GraphicsSurface(Graphics2D graphics, Images images) {
    this.graphics = graphics;
    this.images = images;
    graphics.setRenderingHint(RenderingHints.KEY_STROKE_CONTROL, RenderingHints.VALUE_STROKE_PURE);
    graphics.setRenderingHint(RenderingHints.KEY_ANTIALIASING, RenderingHints.VALUE_ANTIALIAS_OFF);
  }

  @Override
  public void stroke(float[] points, int count, boolean closed, float width, float glow, int argb) {
    trace(points, count, closed);
    if (glow > 0) {
      int rings = Math.min(MOST_HALO_RINGS, 1 + (int) (glow / 2.5f));
      int faint = Math.round((argb >>> 24) * HALO_OPACITY / rings) << 24 | (argb & 0xffffff);
      for (int ring = rings; ring > 0; ring--) {
        float reach = (float) ring / rings;
        outline(width + 1.6f * glow * reach * (0.3f + 0.7f * reach), faint);
      }
    }
    outline(width, argb);
  }

  @Override
  public void fill(float[] points, int count, int argb) {
    trace(points, count, true);
    graphics.setColor(new Color(argb, true));
    graphics.fill(path);
  }

  @Override
  public void dot(float x, float y, float size, int argb) {
    setSmooth(false); // Several times faster, and there may be a million.
    graphics.setColor(new Color(argb, true));
    int side = Math.round(size);
    graphics.fillRect(Math.round(x - size / 2), Math.round(y - size / 2), side, side);
  }

  @Override
  public void image(AssetPath image, Region region, float[] corners, int argb) {
    BufferedImage part = images.part(image, region, argb & 0xffffff);
    float left = corners[6];
    float top = corners[7];
    AffineTransform placement =
        new AffineTransform(
            (corners[4] - left) / part.getWidth(),
            (corners[5] - top) / part.getWidth(),
            (corners[0] - left) / part.getHeight(),
            (corners[1] - top) / part.getHeight(),
            left,
            top);
    setSmooth(false); // Keeps pixel art sharp, as the libGDX back end does.
    graphics.setComposite(AlphaComposite.SrcOver.derive((argb >>> 24) / 255f));
    graphics.drawImage(part, placement, null);
    graphics.setComposite(AlphaComposite.SrcOver);
  }

  private void trace(float[] points, int count, boolean closed) {
    setSmooth(true);
    path.reset();
    path.moveTo(points[0], points[1]);
    for (int i = 1; i < count; i++) {
      path.lineTo(points[2 * i], points[2 * i + 1]);
    }
    if (closed) {
      path.closePath();
    }
  }

  private void outline(float width, int argb) {
    graphics.setStroke(new BasicStroke(width, BasicStroke.CAP_ROUND, BasicStroke.JOIN_ROUND));
    graphics.setColor(new Color(argb, true));
    graphics.draw(path);
  }

  private void setSmooth(boolean wanted) {
    if (smooth != wanted) {
      smooth = wanted;
      graphics.setRenderingHint(
          RenderingHints.KEY_ANTIALIASING,
          wanted ? RenderingHints.VALUE_ANTIALIAS_ON : RenderingHints.VALUE_ANTIALIAS_OFF);
    }
  }
}
