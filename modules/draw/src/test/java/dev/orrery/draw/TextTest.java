package dev.orrery.draw;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;
import static org.junit.jupiter.api.Assumptions.assumeTrue;
import static org.mockito.ArgumentMatchers.any;
import static org.mockito.ArgumentMatchers.anyInt;
import static org.mockito.Mockito.mock;
import static org.mockito.Mockito.when;

import dev.orrery.draw.java2d.Java2dRenderer;
import dev.orrery.draw.text.GlyphRun;
import dev.orrery.draw.text.TextSize;
import dev.orrery.draw.text.Typeface;
import dev.orrery.world.AssetPath;
import java.awt.image.BufferedImage;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

class TextTest {
  private final DrawList list = new DrawList();

  @Test
  void theLineFontWrapsBetweenWordsAndInsideOneThatIsTooLong() {
    list.pen().wrap(7).text("ONE TWO THREE\n\nEXTRAORDINARY", 0, 0, 1);
    List<RecordingSurface.Call> wrapped = RecordingSurface.render(list);
    list.clear();
    list.pen().text("ONE TWO\nTHREE\n\nEXTRAOR\nDINARY", 0, 0, 1);

    assertThat(wrapped).isEqualTo(RecordingSurface.render(list));
  }

  @Test
  void aLineHasAtLeastOneLetterAndAnEmptyTextOneLine() {
    assertThat(list.pen().wrap(0.01f).measure("A e\u0301\ud83d\ude00", 1).lines()).isEqualTo(3);
    assertThat(list.pen().wrap(5).measure("", 2)).isEqualTo(new TextSize(0, 2, 1));
  }

  @Test
  void aMissingFontIsAProblemAndTheLineFontStandsIn() {
    TextSize lineFont = list.pen().measure("Hello", 2);

    assertThat(list.pen().font(Typeface.of(new AssetPath("pom.xml"))).measure("Hello", 2))
        .isEqualTo(lineFont);
    assertThat(list.pen().font(Typeface.system("No Such Font")).measure("Hello", 2))
        .isEqualTo(lineFont);
    assertThat(list.assets().problems())
        .extracting(problem -> problem.path().path())
        .containsExactly("pom.xml", "system font [No Such Font]");
  }

  @Test
  void theInkOfARealFontFillsWhatWasMeasured() {
    Pen pen = dejaVu().align(Anchor.CENTER);
    TextSize size = pen.text("TVT\nT", 0, 0, 40).measure("TVT\nT", 40);
    list.view().setSize(200, 200);

    BufferedImage image = new Java2dRenderer().toImage(list, 200, 200);

    int[] ink =
        IntStream.range(0, 200 * 200)
            .filter(i -> (image.getRGB(i % 200, i / 200) & 0xff) > 127)
            .toArray();
    assertThat((float) IntStream.of(ink).map(i -> i % 200).min().orElseThrow())
        .isCloseTo(100 - size.width() / 2, within(1.5f));
    assertThat(ink[0] / 200f).isCloseTo(100 - size.height() / 2, within(1.5f));
    assertThat(ink[ink.length - 1] / 200f).isCloseTo(100 + size.height() / 2, within(1.5f));
  }

  @Test
  void aTextFitsTheWidthThatItWasMeasuredAtAndNoLess() {
    Pen pen = dejaVu();
    float width = pen.measure("Съешь ещё этих", 0.3f).width();

    assertThat(pen.wrap(width).measure("Съешь ещё этих", 0.3f).lines()).isEqualTo(1);
    assertThat(pen.wrap(width * 0.99f).measure("Съешь ещё этих", 0.3f).lines()).isEqualTo(2);
  }

  @Test
  void hebrewRunsFromTheRightAndArabicLettersJoin() {
    assertThat(glyphs("אב 12"))
        .containsExactly(
            glyphs("1")[0], glyphs("2")[0], glyphs(" ")[0], glyphs("ב")[0], glyphs("א")[0]);
    assertThat(glyphs("ببب")).hasSize(3).doesNotHaveDuplicates().doesNotContain(glyphs("ب")[0], 0);
  }

  @Test
  void aSurfaceThatKnowsNoFontsGetsStrokes() {
    dejaVu().text("L", 0, 0, 1);

    assertThat(RecordingSurface.render(list))
        .extracting(RecordingSurface.Call::kind)
        .containsExactly("line");
  }

  private Pen dejaVu() {
    Pen pen = list.pen().font(Typeface.system("No Such Font", "DejaVu Sans"));
    pen.measure("", 1);
    assumeTrue(list.assets().problems().isEmpty(), "DejaVu Sans is not installed");
    return pen;
  }

  private int[] glyphs(String text) {
    list.clear();
    dejaVu().text(text, 0, 0, 1);
    List<GlyphRun> runs = new ArrayList<>();
    Surface surface = mock();
    when(surface.glyphs(any(), any(), anyInt())).then(call -> runs.add(call.getArgument(0)));
    list.render(surface, list.view(), 640, 360);
    return IntStream.range(0, runs.get(0).count()).map(runs.get(0)::glyph).toArray();
  }
}
