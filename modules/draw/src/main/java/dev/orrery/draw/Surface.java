package dev.orrery.draw;

import dev.orrery.world.AssetPath;

/**
 * What a back end implements. {@link DrawList#render} reduces everything, circles and text
 * included, to these four calls, made from back to front.
 *
 * <pre>{@code
 * draw.render(mySurface, draw.view(), 1280, 720);
 * }</pre>
 *
 * <p>All lengths are pixels, from the top left corner with y down. Colours are {@code 0xAARRGGBB}.
 * Arrays hold x, y pairs, may be longer than their count, and are reused after the call. What lies
 * wholly outside the window, or has a coordinate that is not finite, never arrives.
 */
public interface Surface {
  /**
   * Draws a line with round ends through {@code count} points, which may coincide.
   *
   * @param glow how far a faint halo reaches beyond the line; 0 for none
   */
  void stroke(float[] points, int count, boolean closed, float width, float glow, int argb);

  /** Fills a polygon of {@code count} corners that does not cross itself. */
  void fill(float[] points, int count, int argb);

  /** Fills a small upright square around a point. There may be millions. */
  void dot(float x, float y, float size, int argb);

  /**
   * Draws part of an image, its colours multiplied by a tint.
   *
   * @param corners where its bottom left, bottom right, top right and top left corners go
   */
  void image(AssetPath image, Region region, float[] corners, int argb);
}
