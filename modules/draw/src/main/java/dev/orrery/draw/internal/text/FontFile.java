package dev.orrery.draw.internal.text;

import dev.orrery.world.AssetPath;
import dev.orrery.world.asset.AssetSource;
import java.awt.Font;
import java.awt.FontFormatException;
import java.awt.font.FontRenderContext;
import java.awt.font.GlyphVector;
import java.awt.font.TextAttribute;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.text.Bidi;
import java.util.List;
import java.util.Map;

/**
 * A font that has been read. The JDK shapes its text for every back end, since FreeType alone
 * cannot join Arabic or reorder Indic letters, and so that text has one size everywhere.
 */
final class FontFile {
  /** Text is shaped once at this size, without hinting, and then scaled. */
  static final float EM = 1024;

  private static final float USUAL_CAPITAL_HEIGHT = 0.7f;

  final ByteBuffer bytes;

  // In ems.
  final float capitalHeight;
  final float lineHeight;

  private final FontRenderContext context = new FontRenderContext(null, true, true);
  private final Font font;

  private FontFile(byte[] content, Font plain) {
    bytes = ByteBuffer.wrap(content).asReadOnlyBuffer();
    font =
        plain.deriveFont(
            Map.of(
                TextAttribute.SIZE, EM,
                TextAttribute.KERNING, TextAttribute.KERNING_ON,
                TextAttribute.LIGATURES, TextAttribute.LIGATURES_ON));
    float capital = (float) -font.createGlyphVector(context, "H").getVisualBounds().getMinY() / EM;
    capitalHeight = font.canDisplay('H') && capital > 0.1f ? capital : USUAL_CAPITAL_HEIGHT;
    lineHeight = font.getLineMetrics("H", context).getHeight() / EM;
  }

  static FontFile load(AssetPath path, AssetSource files) throws IOException {
    byte[] content = files.read(path);
    try {
      return new FontFile(
          content, Font.createFont(Font.TRUETYPE_FONT, new ByteArrayInputStream(content)));
    } catch (FontFormatException e) {
      throw new IOException("it is not a TrueType or OpenType font: " + e.getMessage(), e);
    } catch (UnsatisfiedLinkError | NoClassDefFoundError e) {
      throw new IOException("this Java cannot read fonts. Install one with font support: " + e, e);
    }
  }

  /** Shapes one line, whose paragraph reads from the right or from the left. */
  ShapedLine shape(String line, boolean rightToLeft) {
    Bidi bidi =
        new Bidi(line, rightToLeft ? Bidi.DIRECTION_RIGHT_TO_LEFT : Bidi.DIRECTION_LEFT_TO_RIGHT);
    char[] chars = line.toCharArray();
    GlyphVector[] runs = new GlyphVector[line.isEmpty() ? 0 : bidi.getRunCount()];
    byte[] levels = new byte[runs.length];
    for (int i = 0; i < runs.length; i++) {
      levels[i] = (byte) bidi.getRunLevel(i);
      int direction = levels[i] % 2 == 0 ? Font.LAYOUT_LEFT_TO_RIGHT : Font.LAYOUT_RIGHT_TO_LEFT;
      runs[i] =
          font.layoutGlyphVector(
              context, chars, bidi.getRunStart(i), bidi.getRunLimit(i), direction);
    }
    if (runs.length > 1) {
      Bidi.reorderVisually(levels, 0, runs, 0, runs.length);
    }
    return new ShapedLine(this, List.of(runs));
  }
}
