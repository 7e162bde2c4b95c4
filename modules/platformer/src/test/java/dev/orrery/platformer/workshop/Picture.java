package dev.orrery.platformer.workshop;

import java.awt.image.BufferedImage;
import java.util.Map;
import java.util.function.IntBinaryOperator;

/** A small picture whose pixels are letters of the palette. A dot is transparent. */
final class Picture {
  static final char CLEAR = '.';

  final int width;
  final int height;
  private final char[] pixels;

  Picture(int width, int height) {
    this.width = width;
    this.height = height;
    pixels = String.valueOf(CLEAR).repeat(width * height).toCharArray();
  }

  /** Makes a picture by asking for the letter at each x and y. */
  static Picture of(int width, int height, IntBinaryOperator letters) {
    Picture picture = new Picture(width, height);
    for (int i = 0; i < width * height; i++) {
      picture.pixels[i] = (char) letters.applyAsInt(i % width, i / width);
    }
    return picture;
  }

  char at(int x, int y) {
    return x < 0 || y < 0 || x >= width || y >= height ? CLEAR : pixels[y * width + x];
  }

  /** Returns this with another picture laid over it. */
  Picture with(Picture other, int left, int top) {
    return of(
        width,
        height,
        (x, y) -> {
          char over = other.at(x - left, y - top);
          return over == CLEAR ? at(x, y) : over;
        });
  }

  /** Returns this a pixel larger on each side, with a line around all that is drawn. */
  Picture outlined(char line) {
    return of(
        width + 2,
        height + 2,
        (x, y) -> {
          char own = at(x - 1, y - 1);
          return own == CLEAR && touches(x - 1, y - 1) ? line : own;
        });
  }

  BufferedImage toImage(Map<Character, Integer> palette) {
    BufferedImage image = new BufferedImage(width, height, BufferedImage.TYPE_INT_ARGB);
    for (int i = 0; i < pixels.length; i++) {
      if (pixels[i] != CLEAR) {
        image.setRGB(i % width, i / width, 0xff000000 | palette.get(pixels[i]));
      }
    }
    return image;
  }

  private boolean touches(int x, int y) {
    return at(x - 1, y) != CLEAR
        || at(x + 1, y) != CLEAR
        || at(x, y - 1) != CLEAR
        || at(x, y + 1) != CLEAR;
  }
}
