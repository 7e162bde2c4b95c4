package dev.orrery.draw.internal.text;

import dev.orrery.draw.text.TextSize;
import java.text.Bidi;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** A text, broken into lines and measured. Lengths are in heights of a capital. */
public final class TextBlock {
  /** A line may be this much too wide, so that a text still fits the width it was measured at. */
  private static final float ROUNDING = 1.0001f;

  private record Line(String text, float width, @Nullable ShapedLine shaped) {}

  /** Null for the line font. */
  private final @Nullable FontFile font;

  private final List<Line> lines = new ArrayList<>();

  TextBlock(String text, @Nullable FontFile font, float wrapWidth) {
    this.font = font;
    for (String paragraph : text.split("\r?\n", -1)) {
      boolean rightToLeft =
          font != null
              && !new Bidi(paragraph, Bidi.DIRECTION_DEFAULT_LEFT_TO_RIGHT).baseIsLeftToRight();
      List<String> parts =
          wrapWidth > 0
              ? LineBreaks.wrap(
                  paragraph, part -> line(part, rightToLeft).width <= wrapWidth * ROUNDING)
              : List.of(paragraph);
      parts.forEach(part -> lines.add(line(part, rightToLeft)));
    }
  }

  private Line line(String text, boolean rightToLeft) {
    if (font == null) {
      return new Line(text, text.isEmpty() ? 0 : StrokeFont.width(text.length()), null);
    }
    ShapedLine shaped = font.shape(text.replace('\t', ' '), rightToLeft);
    return new Line(text, shaped.width() * em(), shaped);
  }

  public TextSize size(float capitalHeight) {
    float widest = 0;
    for (Line line : lines) {
      widest = Math.max(widest, line.width);
    }
    float height = 1 + (lines.size() - 1) * lineHeight();
    return new TextSize(widest * capitalHeight, height * capitalHeight, lines.size());
  }

  public float em() {
    return font == null ? 1 : 1 / font.capitalHeight;
  }

  public float lineHeight() {
    return font == null ? StrokeFont.LINE_HEIGHT : font.lineHeight * em();
  }

  public int lineCount() {
    return lines.size();
  }

  public String text(int line) {
    return lines.get(line).text;
  }

  public float width(int line) {
    return lines.get(line).width;
  }

  /** Returns null for the line font. */
  public @Nullable ShapedLine shaped(int line) {
    return lines.get(line).shaped;
  }
}
