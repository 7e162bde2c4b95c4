package dev.orrery.draw;

/**
 * How an image is sampled when it is scaled or turned. Neither way shows a pixel from outside the
 * region that is drawn.
 *
 * @since 1.1.0
 */
public enum Filtering {
  /** Takes the nearest pixel, which keeps pixel art sharp. */
  NEAREST,

  /** Blends neighbouring pixels, which suits painted art. */
  LINEAR
}
