package dev.orrery.draw.text;

import java.nio.ByteBuffer;

/**
 * One line of text as a back end gets it: glyphs that are already chosen, joined and ordered.
 * Lengths are in ems from the start of the baseline, with y up.
 *
 * @since 1.1.0
 */
public interface GlyphRun {
  /** Returns the font's file, read-only. It is the same instance until the font is reloaded. */
  ByteBuffer fontFile();

  /** Returns how far the line reaches. */
  float width();

  /** Returns the number of glyphs. */
  int count();

  /** Returns a glyph's number in the font. */
  int glyph(int index);

  /** Returns the x of a glyph's origin. */
  float x(int index);

  /** Returns the y of a glyph's origin. */
  float y(int index);
}
