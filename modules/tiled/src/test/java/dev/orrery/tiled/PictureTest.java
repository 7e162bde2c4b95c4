package dev.orrery.tiled;

import static dev.orrery.tiled.MapFolder.layer;
import static dev.orrery.tiled.MapFolder.pixel;
import static dev.orrery.tiled.MapFolder.pixels;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.orrery.scene.file.Problem;
import dev.orrery.world.RunMode;
import dev.orrery.world.World;
import java.awt.image.BufferedImage;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.IntStream;
import javax.imageio.ImageIO;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Where each pixel of a map's images ends up. */
class PictureTest {
  private static final String ONE_CELL = "width='1' height='1' tilewidth='4' tileheight='4'";

  private MapFolder folder;

  @BeforeEach
  void open(@TempDir Path root) {
    folder = new MapFolder(root);
  }

  private static String cell(long id) {
    return "<layer width='1' height='1'><data encoding='csv'>" + id + "</data></layer>";
  }

  private void tileset(String attributes, String content) {
    folder.write(
        "art/tiles.tsx",
        "<tileset tilewidth='4' tileheight='4' %s>%s</tileset>".formatted(attributes, content));
  }

  /** Returns each place that shows a pixel of the source image. */
  private static List<String> placesOf(BufferedImage image, int x, int y) {
    int[] all = pixels(image);
    return IntStream.range(0, all.length)
        .filter(i -> all[i] == pixel(x, y))
        .mapToObj(i -> i % image.getWidth() + "," + i / image.getWidth())
        .toList();
  }

  @ParameterizedTest
  @CsvSource({"0,1,0", "8,2,0", "4,1,3", "12,2,3", "2,0,1", "10,3,1", "6,0,2", "14,3,2", "1,1,0"})
  void flagsFlipATile(long flags, int x, int y) throws IOException {
    BufferedImage image = folder.picture(folder.map(1, 1, cell(flags << 28 | 1)));

    assertThat(placesOf(image, 1, 0)).containsExactly(x + "," + y);
  }

  @Test
  void inAHexagonalMapTwoFlagsTurnATileByHalf() throws IOException {
    Path map =
        folder.map(ONE_CELL + " orientation='hexagonal' hexsidelength='2'", cell(3L << 28 | 1));

    assertThat(placesOf(folder.picture(map), 1, 0)).containsExactly("2,3");
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      quoteCharacter = '"',
      textBlock =
          """
          orientation='orthogonal'                                           | 16x8  | 8,0 0,4
          orientation='isometric'                                            | 16x8  | 0,2 8,2
          orientation='staggered' staggeraxis='y' staggerindex='odd'         | 20x6  | 8,0 4,2
          orientation='staggered' staggeraxis='y' staggerindex='even'        | 20x6  | 12,0 0,2
          orientation='staggered' staggeraxis='x' staggerindex='odd'         | 12x10 | 4,2 0,4
          orientation='hexagonal' staggeraxis='y' hexsidelength='2'          | 20x7  | 8,0 4,3
          orientation='hexagonal' staggeraxis='x' staggerindex='even' hexsidelength='4' | 14x10 | 6,0 0,6
          """)
  void eachOrientationPlacesItsCells(String attributes, String size, String places)
      throws IOException {
    BufferedImage image =
        folder.picture(
            folder.map(
                "width='2' height='2' tilewidth='8' tileheight='4' " + attributes,
                layer("", "", ".#", "#.")));

    assertThat(image.getWidth() + "x" + image.getHeight()).isEqualTo(size);
    assertThat(String.join(" ", placesOf(image, 0, 0))).isEqualTo(places);
  }

  @ParameterizedTest
  @CsvSource({"right-down,0,0", "left-down,2,0", "right-up,0,2", "left-up,2,2"})
  void theRenderOrderDecidesWhichTileIsOnTop(String order, int x, int y) throws IOException {
    Path map =
        folder.map(
            "width='2' height='2' tilewidth='2' tileheight='2' renderorder='" + order + "'",
            layer("", "", "##", "##"));

    assertThat(folder.picture(map).getRGB(2, 0)).isEqualTo(pixel(x, y));
  }

  @Test
  void spacingMarginAndOffsetAreKept() throws IOException {
    tileset("spacing='2' margin='1'", "<tileoffset x='1' y='-1'/><image source='tiles.png'/>");

    assertThat(placesOf(folder.picture(folder.map(1, 1, cell(2))), 7, 2)).containsExactly("1,0");
  }

  @Test
  void theTransparentColourIsLeftOut() throws IOException {
    tileset("", "<image source='tiles.png' trans='080080'/>");

    BufferedImage image = folder.picture(folder.map(1, 1, cell(1)));

    assertThat(List.of(image.getRGB(0, 0), image.getRGB(1, 0))).containsExactly(pixel(0, 0), 0);
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      quoteCharacter = '"',
      textBlock =
          """
          ""                                                   | 0,3
          tilerendersize='grid'                                | 0,0 1,0 0,1 1,1 0,2 1,2 0,3 1,3
          tilerendersize='grid' fillmode='preserve-aspect-fit' | 0,1 1,1 0,2 1,2
          """)
  void aPartOfAnImageOfACollectionCanFillItsCell(String attributes, String places)
      throws IOException {
    tileset(
        attributes,
        "<tile id='9' x='5' y='6' width='2' height='1'><image source='tiles.png'/></tile>");

    assertThat(String.join(" ", placesOf(folder.picture(folder.map(1, 1, cell(10))), 5, 6)))
        .isEqualTo(places);
  }

  @ParameterizedTest
  @CsvSource({
    "unspecified,0,8,4",
    "topleft,0,8,8",
    "center,0,6,6",
    "bottomright,0,4,4",
    "bottomleft,90,11,8"
  })
  void aTileObjectIsAlignedAndTurnedAroundItsPosition(String alignment, int degrees, int x, int y)
      throws IOException {
    tileset("objectalignment='" + alignment + "'", "<image source='tiles.png'/>");
    Path map =
        folder.map(
            4,
            4,
            "<objectgroup><object gid='1' x='8' y='8' rotation='" + degrees + "'/></objectgroup>");

    assertThat(placesOf(folder.picture(map), 0, 0)).containsExactly(x + "," + y);
  }

  @ParameterizedTest
  @CsvSource({"topdown,1,0", "index,5,1"})
  void objectsAreDrawnByYOrInTheirOrder(String order, int x, int y) throws IOException {
    Path map =
        folder.map(
            1,
            1,
            "<objectgroup draworder='"
                + order
                + "'><object gid='1' y='5'/><object gid='2' y='4'/></objectgroup>");

    assertThat(folder.picture(map).getRGB(1, 1)).isEqualTo(pixel(x, y));
  }

  @Test
  void groupsAddOffsetsAndMultiplyTintsAndOpacities() throws IOException {
    Path map =
        folder.map(
            1,
            1,
            "<group offsetx='-3' opacity='0.5' tintcolor='#00ffff'>%s</group><group visible='0'>%s</group>"
                .formatted(
                    layer("offsetx='1' opacity='0.8' tintcolor='#ff00ff'", "", "#"),
                    layer("", "", "#")));

    BufferedImage image = folder.picture(map);

    assertThat(image.getWidth()).isEqualTo(6);
    assertThat(image.getRGB(3, 3)).isEqualTo(0x66000080);
    assertThat(image.getRGB(4, 3)).isZero();
  }

  @Test
  void anImageLayerRepeatsBothWaysFromItsOffset() throws IOException {
    folder.image("sky.png", 5, 2);
    Path map =
        folder.map(
            3,
            1,
            "<imagelayer repeatx='1' offsetx='6' offsety='0'><image source='../sky.png'/></imagelayer>");

    assertThat(placesOf(folder.picture(map), 0, 0)).containsExactly("1,0", "6,0", "11,0", "16,0");
  }

  @Test
  void anInfiniteMapIsAsLargeAsItsChunks() throws IOException {
    Path map =
        folder.map(
            ONE_CELL + " infinite='1'",
            """
            <layer width='1' height='1'><data encoding='csv'>
             <chunk x='-2' y='-1' width='2' height='1'>1,0</chunk><chunk x='3' y='-16' width='1' height='1'>1</chunk>
            </data></layer><layer width='1' height='1'><data encoding='csv'/></layer>
            """);

    BufferedImage image = folder.picture(map);

    assertThat(List.of(image.getWidth(), image.getHeight())).containsExactly(128, 64);
    assertThat(placesOf(image, 0, 0)).containsExactly("76,0", "56,60");
  }

  @Test
  void shapesAreOutlinedInThePictureButNotInAWorld() throws IOException {
    Path map =
        folder.map(
            8,
            8,
            "<objectgroup color='#ff0000'><object x='4' y='4' width='20' height='20'/></objectgroup>");

    BufferedImage image = folder.picture(map);

    assertThat(List.of(image.getRGB(4, 12), image.getRGB(12, 12)))
        .containsExactly(0xffff0000, 0x32ff0000);
    try (World world = folder.world(RunMode.SIMULATION)) {
      MapFolder.show(world);
      assertThat(pixels(MapFolder.render(world, 4, 4, 32, 32))).containsOnly(0);
    }
  }

  @Test
  void textKeepsToItsSideOfItsBox() throws IOException {
    Path png = folder.root.resolve("text.png");
    MapImage.writePng(
        folder.map(
            20,
            20,
            "<objectgroup><object width='80' height='80'><text halign='right' valign='bottom' color='#00ff00'>Hi</text></object></objectgroup>"),
        png);

    int[] all = pixels(ImageIO.read(png.toFile()));
    assertThat(IntStream.range(0, all.length).filter(i -> all[i] >>> 24 > 100))
        .isNotEmpty()
        .allMatch(i -> i % 80 > 40 && i / 80 > 56 && (all[i] & 0xff00ff) == 0);
  }

  @Test
  void aMissingImageIsOneWarning() throws IOException {
    Files.delete(folder.root.resolve("art/tiles.png"));

    List<Problem> warnings = MapImage.writePng(folder.tiles("#"), folder.root.resolve("out.png"));

    assertThat(warnings).hasSize(1);
    assertThat(warnings.get(0).toString()).contains("tiles.tsx:2:", "tiles.png", "no such file");
  }

  @Test
  void aHugePictureOrAnUnwritableFileIsRefused() {
    assertThatThrownBy(
            () -> MapImage.writePng(folder.map(50_000, 50_000, ""), folder.root.resolve("a.png")))
        .hasMessageContaining("200000 by 200000 pixels");
    assertThatThrownBy(() -> MapImage.writePng(folder.tiles("#"), folder.root.resolve("no/a.png")))
        .isInstanceOf(IOException.class)
        .hasMessageContaining("a.png cannot be written");
  }
}
