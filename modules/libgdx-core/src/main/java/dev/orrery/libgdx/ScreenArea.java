package dev.orrery.libgdx;

/** A part of the window, in fractions of it from the bottom left. */
record ScreenArea(float x, float y, float width, float height) {
  static final ScreenArea WHOLE = new ScreenArea(0, 0, 1, 1);

  /** Thirds do not add up to exactly 1. */
  private static final float FAR_EDGE = 1.00001f;

  /** A rectangle of pixels, from the bottom left. */
  record Pixels(int x, int y, int width, int height) {
    boolean isEmpty() {
      return width <= 0 || height <= 0;
    }

    boolean contains(int pixelX, int pixelY) {
      return pixelX >= x && pixelX < x + width && pixelY >= y && pixelY < y + height;
    }
  }

  ScreenArea {
    boolean inside = x >= 0 && y >= 0 && x + width <= FAR_EDGE && y + height <= FAR_EDGE;
    if (!(inside && width > 0 && height > 0)) {
      throw new IllegalArgumentException(
          "A world cannot be shown in %s by %s at %s, %s. Give fractions of the window, not pixels: 0.5f, 0, 0.5f, 1 is its right half."
              .formatted(width, height, x, y));
    }
  }

  /** Rounds the edges and not the size, so that areas side by side leave no gap. */
  Pixels in(int windowWidth, int windowHeight) {
    int left = Math.round(x * windowWidth);
    int bottom = Math.round(y * windowHeight);
    int right = Math.round((x + width) * windowWidth);
    int top = Math.round((y + height) * windowHeight);
    return new Pixels(left, bottom, right - left, top - bottom);
  }
}
