package dev.orrery.draw;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.orrery.draw.java2d.Java2dRenderer;
import dev.orrery.world.AssetPath;
import java.awt.image.BufferedImage;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.stream.IntStream;
import javax.imageio.ImageIO;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.EnumSource;
import org.junit.jupiter.params.provider.ValueSource;

class ImagesTest {
  private final DrawList list = new DrawList();
  @TempDir Path folder;

  @ParameterizedTest
  @CsvSource({
    "false, false, false, 1234", "true, false, false, 2143", "false, true, false, 3412",
        "true, true, false, 4321",
    "false, false, true, 1324", "true, false, true, 3142", "false, true, true, 2413",
        "true, true, true, 4231"
  })
  void theThreeFlipsGiveEightOrientations(boolean x, boolean y, boolean diagonal, String expected)
      throws IOException {
    list.pen().image(write(2, 1, 2, 3, 4), Region.WHOLE, -1, -1, 2, 2, x, y, diagonal);
    list.view().setSize(2, 2);

    assertThat(Arrays.stream(pixels(2, 2)).reduce(0, (digits, pixel) -> 10 * digits + pixel))
        .hasToString(expected);
  }

  @ParameterizedTest
  @EnumSource(Filtering.class)
  void tilesShowNeitherTheirNeighboursNorSeamsAtAnyZoom(Filtering filtering) throws IOException {
    int[] sheet = new int[16];
    Arrays.setAll(sheet, i -> i == 5 || i == 6 || i == 9 || i == 10 ? 0x00ff00 : 0xff0000);
    AssetPath image = write(4, sheet);
    Pen pen = list.pen().filtering(filtering);
    for (int i = 0; i < 400; i++) {
      pen.image(
          image,
          new Region(1, 1, 2, 2),
          i % 20 - 10,
          Math.floorDiv(i, 20) - 10,
          1,
          1,
          i % 2 == 0,
          i % 3 == 0,
          i % 5 == 0);
    }

    for (int i = 0; i < 60; i++) {
      list.view()
          .setSize(3 + i * 0.137f, 3 + i * 0.137f)
          .setCenter(i * 0.01f, 0.5f)
          .setRotation(i % 4 == 3 ? i : 0);
      assertThat(Arrays.stream(pixels(61, 61)).distinct()).as("view " + i).containsOnly(0x00ff00);
    }
  }

  @Test
  void aLinearFilterBlendsNeighbouringPixels() throws IOException {
    list.pen().filtering(Filtering.LINEAR).image(write(2, 0, 200), Region.WHOLE, -2, -0.5f, 4, 1);
    list.view().setSize(4, 1);

    assertThat(pixels(4, 1)).containsExactly(0, 50, 150, 200);
  }

  @ParameterizedTest
  @CsvSource({"NORMAL, 150", "ADD, 200", "MULTIPLY, 89", "SCREEN, 161"})
  void aBlendModeMixesShapesAndImagesAlike(BlendMode mode, int blue) throws IOException {
    list.setBackground(Color.rgb(100));
    list.view().setSize(2, 1);
    list.pen()
        .blend(mode)
        .color(1, 1, 1, 0.5f)
        .image(write(1, 200), Region.WHOLE, -1, -1, 1, 2)
        .color(Color.rgb(200).withAlpha(0.5f))
        .fillRectangle(0, -1, 1, 2);

    assertThat(IntStream.of(pixels(2, 1)))
        .allSatisfy(pixel -> assertThat(pixel).isCloseTo(blue, within(1)));
  }

  @Test
  void aColorKeyIsTransparent() throws IOException {
    list.setBackground(Color.rgb(7));
    list.view().setSize(2, 1);
    list.pen()
        .colorKey(Color.rgb(0xff00ff))
        .image(write(2, 0xff00ff, 9), Region.WHOLE, -1, -1, 2, 2);

    assertThat(pixels(2, 1)).containsExactly(7, 9);
  }

  @ParameterizedTest
  @CsvSource({"10, 100", "11, 25700"})
  void aGreyImageKeepsItsBrightness(int imageType, int sample) throws IOException {
    BufferedImage grey = new BufferedImage(1, 1, imageType);
    grey.getRaster().setSample(0, 0, 0, sample);
    list.pen().image(write(grey, "png"), Region.WHOLE, -50, -50, 100, 100);

    assertThat(pixels(1, 1)).containsExactly(0x646464);
  }

  @ParameterizedTest
  @ValueSource(strings = {"png", "jpg", "gif", "bmp"})
  void theSizeComesFromTheHeader(String format) throws IOException {
    AssetPath image = write(new BufferedImage(300, 7, BufferedImage.TYPE_INT_RGB), format);

    assertThat(list.findImageSize(image)).isEqualTo(new ImageSize(300, 7));
  }

  @ParameterizedTest
  @CsvSource({"0, 1, empty or cut short", "45, 1, damaged", "45, 100000, '100000 by 100000'"})
  void aBadImageIsMagentaAndAProblem(int length, int side, String problem) throws IOException {
    AssetPath image = write(1, 0);
    Path file = Path.of(image.path());
    byte[] bytes =
        ByteBuffer.wrap(Files.readAllBytes(file)).putInt(16, side).putInt(20, side).array();
    Files.write(file, Arrays.copyOf(bytes, length));
    list.findImageSize(image);
    list.pen().image(image, Region.WHOLE, -50, -50, 100, 100);

    assertThat(pixels(1, 1)).containsExactly(0xff00ff);
    assertThat(list.assets().problems()).first().asString().contains(problem);
  }

  private AssetPath write(int width, int... rgb) throws IOException {
    BufferedImage image = new BufferedImage(width, rgb.length / width, BufferedImage.TYPE_INT_RGB);
    image.setRGB(0, 0, width, image.getHeight(), rgb, 0, width);
    return write(image, "png");
  }

  private AssetPath write(BufferedImage image, String format) throws IOException {
    Path file = folder.resolve("image." + format);
    ImageIO.write(image, format, file.toFile());
    return new AssetPath(file.toString());
  }

  private int[] pixels(int width, int height) {
    int[] argb =
        new Java2dRenderer()
            .toImage(list, width, height)
            .getRGB(0, 0, width, height, null, 0, width);
    return Arrays.stream(argb).map(pixel -> pixel & 0xffffff).toArray();
  }
}
