package dev.orrery.libgdx.internal.render;

import com.badlogic.gdx.graphics.Pixmap;
import java.nio.ByteBuffer;

/** Prepares decoded images for the graphics card. */
final class Pixmaps {
  private Pixmaps() {}

  /** Decodes an image into four channels, with a colour made transparent unless it is negative. */
  static Pixmap decode(byte[] file, int colorKey) {
    Pixmap read = new Pixmap(file, 0, file.length);
    try {
      Pixmap image = new Pixmap(read.getWidth(), read.getHeight(), Pixmap.Format.RGBA8888);
      ByteBuffer from = read.getPixels();
      ByteBuffer to = image.getPixels();
      Pixmap.Format format = read.getFormat();
      boolean transparent = false;
      for (int i = 0, count = read.getWidth() * read.getHeight(); i < count; i++) {
        int rgba = rgba(from, format, i);
        rgba = rgba >>> 8 == colorKey ? 0 : rgba;
        transparent |= (rgba & 0xff) == 0;
        to.putInt(4 * i, rgba);
      }
      if (transparent) {
        colorTransparentEdges(to, image.getWidth(), image.getHeight());
      }
      return image;
    } finally {
      read.dispose();
    }
  }

  /** Returns a copy that is at most this wide and high. */
  static Pixmap shrunk(Pixmap image, int maxSide) {
    Pixmap small =
        new Pixmap(
            Math.min(maxSide, image.getWidth()),
            Math.min(maxSide, image.getHeight()),
            Pixmap.Format.RGBA8888);
    small.setBlending(Pixmap.Blending.None);
    small.setFilter(Pixmap.Filter.NearestNeighbour);
    small.drawPixmap(
        image,
        0,
        0,
        image.getWidth(),
        image.getHeight(),
        0,
        0,
        small.getWidth(),
        small.getHeight());
    return small;
  }

  private static int rgba(ByteBuffer pixels, Pixmap.Format format, int i) {
    return switch (format) {
      // libGDX calls the one channel of a grey image alpha.
      case Alpha, Intensity -> (pixels.get(i) & 0xff) * 0x01010100 | 0xff;
      case LuminanceAlpha ->
          (pixels.get(2 * i) & 0xff) * 0x01010100 | (pixels.get(2 * i + 1) & 0xff);
      case RGB888 -> pixels.getShort(3 * i) << 16 | (pixels.get(3 * i + 2) & 0xff) << 8 | 0xff;
      default -> pixels.getInt(4 * i);
    };
  }

  /** A linear filter mixes in the colour of transparent pixels, which would show as a dark rim. */
  private static void colorTransparentEdges(ByteBuffer pixels, int width, int height) {
    for (int y = 0; y < height; y++) {
      for (int x = 0; x < width; x++) {
        int at = 4 * (y * width + x);
        if (pixels.get(at + 3) == 0) {
          int strongest = pixels.getInt(at);
          for (int row = Math.max(0, y - 1); row <= Math.min(height - 1, y + 1); row++) {
            for (int column = Math.max(0, x - 1); column <= Math.min(width - 1, x + 1); column++) {
              int neighbor = pixels.getInt(4 * (row * width + column));
              strongest = (neighbor & 0xff) > (strongest & 0xff) ? neighbor : strongest;
            }
          }
          pixels.putInt(at, strongest & 0xffffff00);
        }
      }
    }
  }
}
