package dev.orrery.editor.internal.viewport;

import dev.orrery.draw.DrawList;
import dev.orrery.draw.Region;
import dev.orrery.draw.Surface;
import dev.orrery.draw.View;
import dev.orrery.draw.spi.DecodedImages;
import dev.orrery.world.AssetPath;
import dev.orrery.world.asset.Assets;
import java.awt.Graphics2D;
import java.awt.image.BufferedImage;
import java.awt.image.DataBufferInt;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/**
 * A surface that draws thin, jagged outlines and rough images straight into pixels. Java2D takes
 * seconds over 100,000 shapes, and at that density nobody can tell the difference.
 */
final class Sketch implements Surface {
  private static final int MAGENTA = 0xffff00ff;
  private static final int OPAQUE_ENOUGH = 96;

  /** Slightly more than a half, so that rounding leaves no gap between two tiles. */
  private static final float HALF_WITH_SLACK = 0.501f;

  private BufferedImage image = new BufferedImage(1, 1, BufferedImage.TYPE_INT_ARGB);
  private int[] pixels = new int[0];
  private int width;
  private int height;
  private @Nullable Assets assets;
  private int colorKey = NO_COLOR_KEY;

  void begin(int width, int height) {
    if (width != this.width || height != this.height) {
      this.width = width;
      this.height = height;
      image = new BufferedImage(width, height, BufferedImage.TYPE_INT_ARGB);
      pixels = ((DataBufferInt) image.getRaster().getDataBuffer()).getData();
    } else {
      Arrays.fill(pixels, 0);
    }
  }

  /** Clears the image, and draws a list. */
  void draw(DrawList list, View view, int width, int height) {
    begin(width, height);
    assets = list.assets();
    try {
      list.render(this, view, width, height);
    } finally {
      assets = null; // They belong to a world, which must not be kept.
    }
  }

  void paintOnto(Graphics2D g) {
    g.drawImage(image, 0, 0, null);
  }

  @Override
  public void stroke(
      float[] points, int count, boolean closed, float lineWidth, float glow, int argb) {
    for (int i = closed ? 0 : 1; i < count; i++) {
      int before = i == 0 ? count - 1 : i - 1;
      line(points[2 * before], points[2 * before + 1], points[2 * i], points[2 * i + 1], argb);
    }
  }

  @Override
  public void fill(float[] points, int count, int argb) {
    stroke(points, count, true, 1, 0, argb);
  }

  @Override
  public void dot(float x, float y, float size, int argb) {
    plot(x, y, argb);
    plot(x + 1, y, argb);
    plot(x, y + 1, argb);
    plot(x + 1, y + 1, argb);
  }

  @Override
  public void image(AssetPath path, Region region, float[] corners, int argb) {
    BufferedImage source = assets == null ? null : DecodedImages.find(assets, path);
    if (source == null || !region.fits(source.getWidth(), source.getHeight())) {
      fill(corners, 4, MAGENTA);
    } else if (argb >>> 24 >= OPAQUE_ENOUGH) {
      sample(source, region, corners);
    }
  }

  @Override
  public void setColorKey(int rgb) {
    colorKey = rgb;
  }

  /** Gives each pixel that the image covers its nearest texel, with no tint and no blending. */
  private void sample(BufferedImage source, Region region, float[] corners) {
    // From the top left corner, one axis leads to the top right and one to the bottom left.
    float rightX = corners[4] - corners[6];
    float rightY = corners[5] - corners[7];
    float downX = corners[0] - corners[6];
    float downY = corners[1] - corners[7];
    float area = rightX * downY - rightY * downX;
    int left = Math.max(0, Math.round(corners[6] + Math.min(0, rightX) + Math.min(0, downX)));
    int right = Math.min(width, Math.round(corners[6] + Math.max(0, rightX) + Math.max(0, downX)));
    int top = Math.max(0, Math.round(corners[7] + Math.min(0, rightY) + Math.min(0, downY)));
    int bottom =
        Math.min(height, Math.round(corners[7] + Math.max(0, rightY) + Math.max(0, downY)));
    int across = region.widthIn(source.getWidth());
    int down = region.heightIn(source.getHeight());
    for (int y = top; y < bottom; y++) {
      for (int x = left; x < right; x++) {
        float dx = x + 0.5f - corners[6];
        float dy = y + 0.5f - corners[7];
        float u = (dx * downY - dy * downX) / area;
        float v = (dy * rightX - dx * rightY) / area;
        if (Math.abs(u - 0.5f) <= HALF_WITH_SLACK && Math.abs(v - 0.5f) <= HALF_WITH_SLACK) {
          int texel =
              source.getRGB(
                  region.x() + Math.max(0, Math.min(across - 1, (int) (u * across))),
                  region.y() + Math.max(0, Math.min(down - 1, (int) (v * down))));
          if (texel >>> 24 >= OPAQUE_ENOUGH && (texel & 0xffffff) != colorKey) {
            pixels[y * width + x] = texel | 0xff000000;
          }
        }
      }
    }
  }

  private void line(float x0, float y0, float x1, float y1, int argb) {
    float dx = x1 - x0;
    float dy = y1 - y0;
    float length = Math.max(Math.abs(dx), Math.abs(dy));
    if (length < 1) {
      plot(x0, y0, argb);
      return;
    }
    // Along its longer axis a line is walked only where it can be in the picture.
    boolean flat = Math.abs(dx) >= Math.abs(dy);
    float start = flat ? x0 : y0;
    float end = flat ? x1 : y1;
    int last = (int) Math.min(Math.max(start, end), flat ? width : height);
    for (int at = (int) Math.max(Math.min(start, end), 0); at <= last; at++) {
      float share = Math.max(0, Math.min(1, (at - start) / (end - start)));
      plot(flat ? at : x0 + dx * share, flat ? y0 + dy * share : at, argb);
    }
  }

  private void plot(float x, float y, int argb) {
    if (x >= 0 && y >= 0 && x < width && y < height) {
      pixels[((int) y) * width + (int) x] = argb;
    }
  }
}
