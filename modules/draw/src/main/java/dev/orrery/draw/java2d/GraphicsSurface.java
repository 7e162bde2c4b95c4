package dev.orrery.draw.java2d;

import dev.orrery.draw.BlendMode;
import dev.orrery.draw.Filtering;
import dev.orrery.draw.Region;
import dev.orrery.draw.Surface;
import dev.orrery.draw.internal.text.ShapedLine;
import dev.orrery.draw.text.GlyphRun;
import dev.orrery.world.AssetPath;
import java.awt.AlphaComposite;
import java.awt.BasicStroke;
import java.awt.Color;
import java.awt.Composite;
import java.awt.Graphics2D;
import java.awt.RenderingHints;
import java.awt.geom.AffineTransform;
import java.awt.geom.Path2D;
import java.awt.image.BufferedImage;
import org.joml.Matrix3x2fc;

/** One frame's drawing onto a {@link Graphics2D}. */
final class GraphicsSurface implements Surface {
  // Java2D has no blur, so a halo is a few faint strokes, each narrower than the last.
  private static final int MAX_HALO_RINGS = 10;
  private static final float HALO_OPACITY = 0.24f;
  private static final float SUBPIXELS = 16;
  private static final float EDGE_OFFSET = 1 / 256f;

  private final Graphics2D graphics;
  private final Images images;
  private final Path2D.Float path = new Path2D.Float();
  private final float[] moved = new float[8];
  private final Composite original;
  private boolean smooth;
  private BlendMode blend = BlendMode.NORMAL;
  private Filtering filtering = Filtering.NEAREST;
  private int colorKey = NO_COLOR_KEY;

  GraphicsSurface(Graphics2D graphics, Images images) {
    this.graphics = graphics;
    this.images = images;
    original = graphics.getComposite();
    setFiltering(Filtering.NEAREST);
    graphics.setRenderingHint(RenderingHints.KEY_STROKE_CONTROL, RenderingHints.VALUE_STROKE_PURE);
    graphics.setRenderingHint(RenderingHints.KEY_ANTIALIASING, RenderingHints.VALUE_ANTIALIAS_OFF);
  }

  @Override
  public void setBlend(BlendMode blend) {
    this.blend = blend;
    graphics.setComposite(blend == BlendMode.NORMAL ? original : new BlendComposite(blend, 1));
  }

  @Override
  public void setFiltering(Filtering filtering) {
    this.filtering = filtering;
    graphics.setRenderingHint(
        RenderingHints.KEY_INTERPOLATION,
        filtering == Filtering.LINEAR
            ? RenderingHints.VALUE_INTERPOLATION_BILINEAR
            : RenderingHints.VALUE_INTERPOLATION_NEAREST_NEIGHBOR);
  }

  @Override
  public void setColorKey(int rgb) {
    colorKey = rgb;
  }

  @Override
  public void stroke(float[] points, int count, boolean closed, float width, float glow, int argb) {
    trace(points, count, closed);
    if (glow > 0) {
      int rings = Math.min(MAX_HALO_RINGS, 1 + (int) (glow / 2.5f));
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
    BufferedImage part = images.part(image, region, colorKey, argb & 0xffffff);
    AffineTransform placement = Images.placement(closeSeams(corners), part);
    float opacity = (argb >>> 24) / 255f;
    setSmooth(false); // A smooth edge would show as a seam between tiles.
    graphics.setComposite(
        blend == BlendMode.NORMAL
            ? AlphaComposite.SrcOver.derive(opacity)
            : new BlendComposite(blend, opacity));
    graphics.drawImage(part, placement, null);
    setBlend(blend);
  }

  @Override
  public boolean glyphs(GlyphRun run, Matrix3x2fc toPixels, int argb) {
    if (!(run instanceof ShapedLine line)) {
      return false;
    }
    setSmooth(true);
    graphics.setColor(new Color(argb, true));
    graphics.fill(Images.toAwt(toPixels).createTransformedShape(line.outline()));
    return true;
  }

  /** Moves corners by a little, so that rounding leaves no gap between two tiles. */
  private float[] closeSeams(float[] corners) {
    boolean upright =
        (corners[0] == corners[6] && corners[1] == corners[3])
            || (corners[0] == corners[2] && corners[1] == corners[7]);
    if (upright) {
      for (int i = 0; i < 8; i++) {
        // Never exactly on the middle of a pixel, which both tiles or neither might take.
        float edge = (float) Math.rint(corners[i] * SUBPIXELS) / SUBPIXELS - EDGE_OFFSET;
        moved[i] = filtering == Filtering.NEAREST ? Math.round(edge) : edge;
      }
      return moved;
    }
    float across =
        EDGE_OFFSET / (float) Math.hypot(corners[2] - corners[0], corners[3] - corners[1]);
    float up = EDGE_OFFSET / (float) Math.hypot(corners[6] - corners[0], corners[7] - corners[1]);
    for (int i = 0; i < 8; i++) {
      // Away from the two neighbouring corners.
      moved[i] =
          corners[i] + (corners[i] - corners[i ^ 2]) * across + (corners[i] - corners[i ^ 6]) * up;
    }
    return moved;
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
