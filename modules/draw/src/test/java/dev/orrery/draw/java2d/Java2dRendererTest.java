package dev.orrery.draw.java2d;

import static org.assertj.core.api.Assertions.assertThat;

import dev.orrery.draw.Color;
import dev.orrery.draw.DrawList;
import dev.orrery.draw.Region;
import dev.orrery.draw.View;
import dev.orrery.world.AssetPath;
import java.awt.Graphics2D;
import java.awt.image.BufferedImage;
import java.io.IOException;
import java.nio.file.Path;
import javax.imageio.ImageIO;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class Java2dRendererTest {
  private static final int RED = 0xffff0000;
  private static final int GREEN = 0xff00ff00;
  private static final int BLUE = 0xff0000ff;
  private static final int WHITE = 0xffffffff;
  private static final AssetPath SHEET = new AssetPath("sheet.png");

  private final DrawList list = new DrawList();
  @TempDir Path folder;

  @BeforeEach
  void writeASheetOfFourPixels() throws IOException {
    BufferedImage sheet = new BufferedImage(2, 2, BufferedImage.TYPE_INT_RGB);
    sheet.setRGB(0, 0, 2, 2, new int[] {RED, GREEN, BLUE, WHITE}, 0, 2);
    ImageIO.write(sheet, "png", folder.resolve("sheet.png").toFile());
    list.view().setSize(2, 2);
  }

  @Test
  void aPngShowsTheShapesOnTheBackground() throws IOException {
    list.setBackground(Color.rgb(0x0000ff));
    list.pen().color(Color.rgb(0xff0000)).fillRectangle(-1, 0, 1, 1);
    list.pen().color(Color.rgb(0x00ff00)).width(200).line(0.5f, 0.5f, 2, 0.5f);
    list.pen().width(200).dot(0.5f, -0.5f);

    Path file = folder.resolve("out.png");
    new Java2dRenderer().writePng(list, 100, 100, file);

    assertThat(quarters(ImageIO.read(file.toFile()))).containsExactly(RED, GREEN, BLUE, WHITE);
  }

  @Test
  void anImageStandsUpright() {
    list.pen().image(SHEET, Region.WHOLE, -1, -1, 2, 2);

    assertThat(quarters()).containsExactly(RED, GREEN, BLUE, WHITE);
  }

  @Test
  void aNegativeWidthFlipsAnImage() {
    list.pen().image(SHEET, Region.WHOLE, 1, -1, -2, 2);

    assertThat(quarters()).containsExactly(GREEN, RED, WHITE, BLUE);
  }

  @Test
  void aRegionIsCutOutAndTinted() {
    list.pen().color(Color.rgb(0x00ff00)).image(SHEET, new Region(1, 1, 1, 1), -1, -1, 2, 2);

    assertThat(quarters()).containsOnly(GREEN);
  }

  @Test
  void aMissingImageAndARegionOutsideItsImageAreMagenta() {
    list.pen().image(new AssetPath("nowhere.png"), Region.WHOLE, -1, -1, 1, 2);
    list.pen().image(SHEET, new Region(1, 0, 2, 1), 0, -1, 1, 2);

    assertThat(quarters()).containsOnly(0xffff00ff);
  }

  @Test
  void anotherViewCanBeDrawnWithoutChangingTheGraphics() {
    list.pen().fillCircle(100, 100, 5);
    BufferedImage image = new BufferedImage(100, 100, BufferedImage.TYPE_INT_RGB);
    Graphics2D graphics = image.createGraphics();
    graphics.setColor(java.awt.Color.PINK);

    new Java2dRenderer()
        .render(list, new View().setCenter(100, 100).setSize(2, 2), graphics, 100, 100);

    assertThat(quarters(image)).containsOnly(WHITE);
    assertThat(graphics.getColor()).isEqualTo(java.awt.Color.PINK);
  }

  private int[] quarters() {
    return quarters(new Java2dRenderer(folder).toImage(list, 100, 100));
  }

  private static int[] quarters(BufferedImage image) {
    return new int[] {
      image.getRGB(25, 25), image.getRGB(75, 25), image.getRGB(25, 75), image.getRGB(75, 75)
    };
  }
}
