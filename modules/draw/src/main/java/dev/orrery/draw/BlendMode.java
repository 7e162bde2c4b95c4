package dev.orrery.draw;

/**
 * How what is drawn mixes with what is already there. Opacity weakens each of them.
 *
 * @since 1.1.0
 */
public enum BlendMode {
  /** Covers it. */
  NORMAL,

  /** Adds to it, as fire and sparks do. */
  ADD,

  /** Darkens it, as shadows and tinted glass do. */
  MULTIPLY,

  /** Lightens it, more gently than {@link #ADD}. */
  SCREEN
}
