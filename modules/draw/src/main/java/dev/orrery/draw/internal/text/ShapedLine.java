package dev.orrery.draw.internal.text;

import dev.orrery.draw.text.GlyphRun;
import java.awt.Shape;
import java.awt.font.GlyphVector;
import java.awt.geom.AffineTransform;
import java.awt.geom.Path2D;
import java.awt.geom.Point2D;
import java.nio.ByteBuffer;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** One line in a real font, as glyph numbers for FreeType and as an outline for Java2D. */
public final class ShapedLine implements GlyphRun {
  /** The JDK's numbers from here on stand for characters that have no picture. */
  private static final int INVISIBLE = 0xfffe;

  private final FontFile font;
  private final List<GlyphVector> runs;
  private final int[] glyphs;
  private final float[] positions;
  private final int count;
  private final float width;
  private @Nullable Shape outline;

  /** Takes runs of one direction each, from left to right. */
  ShapedLine(FontFile font, List<GlyphVector> runs) {
    this.font = font;
    this.runs = runs;
    glyphs = new int[runs.stream().mapToInt(GlyphVector::getNumGlyphs).sum()];
    positions = new float[2 * glyphs.length];
    int visible = 0;
    float left = 0;
    for (GlyphVector run : runs) {
      for (int i = 0; i < run.getNumGlyphs(); i++) {
        if (run.getGlyphCode(i) < INVISIBLE) {
          Point2D at = run.getGlyphPosition(i);
          glyphs[visible] = run.getGlyphCode(i);
          positions[2 * visible] = (left + (float) at.getX()) / FontFile.EM;
          positions[2 * visible + 1] = (float) -at.getY() / FontFile.EM;
          visible++;
        }
      }
      left += advance(run);
    }
    count = visible;
    width = left / FontFile.EM;
  }

  /** Returns the outline in ems, with y up. */
  public Shape outline() {
    if (outline == null) {
      Path2D.Float path = new Path2D.Float();
      float left = 0;
      for (GlyphVector run : runs) {
        path.append(run.getOutline(left, 0), false);
        left += advance(run);
      }
      path.transform(AffineTransform.getScaleInstance(1 / FontFile.EM, -1 / FontFile.EM));
      outline = path;
    }
    return outline;
  }

  @Override
  public ByteBuffer fontFile() {
    return font.bytes;
  }

  @Override
  public float width() {
    return width;
  }

  @Override
  public int count() {
    return count;
  }

  @Override
  public int glyph(int index) {
    return glyphs[index];
  }

  @Override
  public float x(int index) {
    return positions[2 * index];
  }

  @Override
  public float y(int index) {
    return positions[2 * index + 1];
  }

  private static float advance(GlyphVector run) {
    return (float) run.getGlyphPosition(run.getNumGlyphs()).getX();
  }
}
