package dev.orrery.editor.internal.viewport;

import dev.orrery.draw.Region;
import dev.orrery.draw.Surface;
import dev.orrery.world.AssetPath;
import java.awt.Graphics2D;
import java.awt.image.BufferedImage;
import java.awt.image.DataBufferInt;
import java.util.Arrays;

/**
 * A surface that draws thin, jagged outlines straight into pixels. Java2D takes seconds over
 * 100,000 shapes, and at that density nobody can tell the difference.
 */
final class Sketch implements Surface {
  private BufferedImage image = new BufferedImage(1, 1, BufferedImage.TYPE_INT_ARGB);
  private int[] pixels = new int[0];
  private int width;
  private int height;
  private int shapes;

  void begin(int width, int height) {
    if (width != this.width || height != this.height) {
      this.width = width;
      this.height = height;
      image = new BufferedImage(width, height, BufferedImage.TYPE_INT_ARGB);
      pixels = ((DataBufferInt) image.getRaster().getDataBuffer()).getData();
    } else {
      Arrays.fill(pixels, 0);
    }
    shapes = 0;
  }

  /** Returns how many shapes were drawn since {@link #begin}. */
  int shapes() {
    return shapes;
  }

  void paintOnto(Graphics2D g) {
    g.drawImage(image, 0, 0, null);
  }

  @Override
  public void stroke(
      float[] points, int count, boolean closed, float lineWidth, float glow, int argb) {
    shapes++;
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
    shapes++;
    plot(x, y, argb);
    plot(x + 1, y, argb);
    plot(x, y + 1, argb);
    plot(x + 1, y + 1, argb);
  }

  @Override
  public void image(AssetPath path, Region region, float[] corners, int argb) {
    fill(corners, 4, argb);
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
