package dev.orrery.draw;

import dev.orrery.draw.internal.text.ShapedLine;
import dev.orrery.draw.internal.text.StrokeFont;
import dev.orrery.draw.internal.text.TextBlock;
import org.joml.Matrix3x2f;

/** Places lines of text. Lengths are in heights of a capital, which the axes map to pixels. */
final class TextPlayback {
  private final Projector out;
  private final Matrix3x2f lineAxes = new Matrix3x2f();

  TextPlayback(Projector out) {
    this.out = out;
  }

  /**
   * Draws the characters that are words {@code from} to {@code end} of a command list in the line
   * font.
   */
  void lineFont(
      Surface surface, CommandList commands, int from, int end, Matrix3x2f axes, Anchor align) {
    int lines = 0;
    for (int i = from; i <= end; i = lineEnd(commands, i, end) + 1) {
      lines++;
    }
    float baseline = firstBaseline(lines, StrokeFont.LINE_HEIGHT, align);
    for (int start = from; start <= end; ) {
      int stop = lineEnd(commands, start, end);
      float left = -align.x * StrokeFont.width(stop - start);
      for (int i = start; i < stop; i++) {
        letter(surface, axes, (char) commands.word(i), left + (i - start), baseline);
      }
      baseline -= StrokeFont.LINE_HEIGHT;
      start = stop + 1;
    }
  }

  void block(Surface surface, TextBlock block, Matrix3x2f axes, Anchor align) {
    float baseline = firstBaseline(block.lineCount(), block.lineHeight(), align);
    for (int i = 0; i < block.lineCount(); i++, baseline -= block.lineHeight()) {
      float width = block.width(i);
      float left = -align.x * width;
      // Generous, since accents and tails reach beyond a line's box.
      out.setRectangle(axes, left - 1, baseline - 2, left + width + 1, baseline + 3);
      if (width == 0 || !out.isVisible(out.lineWidth + out.glow)) {
        continue;
      }
      ShapedLine shaped = block.shaped(i);
      if (shaped != null && out.measuring) {
        out.setRectangle(axes, left, baseline, left + width, baseline + 1);
        out.fill(surface);
      } else if (shaped == null
          || !surface.glyphs(
              shaped, axes.translate(left, baseline, lineAxes).scale(block.em()), out.argb)) {
        String text = block.text(i);
        axes.translate(left, baseline, lineAxes).scale(width / StrokeFont.width(text.length()), 1);
        for (int k = 0; k < text.length(); k++) {
          letter(surface, lineAxes, text.charAt(k), k, 0);
        }
      }
    }
  }

  private static float firstBaseline(int lines, float lineHeight, Anchor align) {
    return (1 - align.y) * (1 + (lines - 1) * lineHeight) - 1;
  }

  private static int lineEnd(CommandList commands, int start, int end) {
    int i = start;
    while (i < end && commands.word(i) != '\n') {
      i++;
    }
    return i;
  }

  private void letter(Surface surface, Matrix3x2f axes, char letter, float x, float y) {
    String glyph = StrokeFont.glyph(letter);
    out.beginShape();
    for (int i = 0; i < glyph.length(); ) {
      if (glyph.charAt(i) == ' ') {
        out.stroke(surface, false);
        out.beginShape();
        i++;
      } else {
        out.addPoint(
            axes, x + StrokeFont.x(glyph.charAt(i)), y + StrokeFont.y(glyph.charAt(i + 1)));
        i += 2;
      }
    }
    out.stroke(surface, false);
  }
}
