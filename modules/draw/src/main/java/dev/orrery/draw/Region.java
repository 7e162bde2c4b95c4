package dev.orrery.draw;

/**
 * A part of an image, in pixels from its top left corner: one frame of a sprite sheet.
 *
 * <pre>{@code
 * Region thirdFrame = new Region(2 * 16, 0, 16, 16);
 * }</pre>
 *
 * @param x the left edge
 * @param y the top edge
 * @param width the width, or 0 to reach the image's right edge
 * @param height the height, or 0 to reach the image's bottom edge
 */
public record Region(int x, int y, int width, int height) {
  /** All of an image, whatever its size. */
  public static final Region WHOLE = new Region(0, 0, 0, 0);

  /**
   * Checks the numbers.
   *
   * @throws IllegalArgumentException if one is negative
   */
  public Region {
    if (x < 0 || y < 0 || width < 0 || height < 0) {
      throw new IllegalArgumentException(
          "The region (%d, %d, %d, %d) has a negative number. Regions count pixels from the image's top left corner; to flip an image, draw it with a negative size."
              .formatted(x, y, width, height));
    }
  }

  /** Returns whether this region lies inside an image of the given size. */
  public boolean fits(int imageWidth, int imageHeight) {
    return Math.max(1, width) <= imageWidth - x && Math.max(1, height) <= imageHeight - y;
  }

  /** Returns the width that this region has in an image of the given width. */
  public int widthIn(int imageWidth) {
    return width == 0 ? imageWidth - x : width;
  }

  /** Returns the height that this region has in an image of the given height. */
  public int heightIn(int imageHeight) {
    return height == 0 ? imageHeight - y : height;
  }
}
