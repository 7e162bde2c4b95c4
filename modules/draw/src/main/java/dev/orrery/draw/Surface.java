package dev.orrery.draw;

import dev.orrery.draw.text.GlyphRun;
import dev.orrery.world.AssetPath;
import dev.orrery.world.GameObject;
import org.joml.Matrix3x2fc;
import org.jspecify.annotations.Nullable;

/**
 * What a back end implements. {@link DrawList#render} reduces everything, circles and text
 * included, to four calls, made from back to front. The other methods are optional: each rendering
 * starts and ends with their first settings.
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
   * What {@link #setColorKey} is given for none.
   *
   * @since 1.1.0
   */
  int NO_COLOR_KEY = -1;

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

  /**
   * Sets how what follows mixes with what is there; {@code NORMAL} at first.
   *
   * @since 1.1.0
   */
  default void setBlend(BlendMode blend) {}

  /**
   * Sets how the images that follow are sampled; {@code NEAREST} at first.
   *
   * @since 1.1.0
   */
  default void setFiltering(Filtering filtering) {}

  /**
   * Sets the colour, as {@code 0xRRGGBB}, that is transparent in the images that follow; {@link
   * #NO_COLOR_KEY} at first.
   *
   * @since 1.1.0
   */
  default void setColorKey(int rgb) {}

  /**
   * Says for which object what follows is drawn, if the list {@linkplain DrawList#setTrackingOwners
   * tracks that}; null at first.
   *
   * @since 1.1.0
   */
  default void setOwner(@Nullable GameObject owner) {}

  /**
   * Draws one line of text in a real font.
   *
   * @param toPixels maps the run's coordinates to pixels
   * @return false to get the line as strokes of the line font instead
   * @since 1.1.0
   */
  default boolean glyphs(GlyphRun run, Matrix3x2fc toPixels, int argb) {
    return false;
  }

  /**
   * Offers a painter to a back end that has a kind of its own, as libGDX has.
   *
   * @param toPixels maps the pen's coordinates to pixels
   * @return false to have the painter draw with a pen
   * @since 1.1.0
   */
  default boolean paint(ViewPainter painter, Matrix3x2fc toPixels, VisibleArea visible, int argb) {
    return false;
  }
}
