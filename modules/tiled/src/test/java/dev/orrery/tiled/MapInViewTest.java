package dev.orrery.tiled;

import static dev.orrery.tiled.MapFolder.layer;
import static dev.orrery.tiled.MapFolder.pixel;
import static dev.orrery.tiled.MapFolder.pixels;
import static dev.orrery.tiled.MapFolder.properties;
import static dev.orrery.tiled.MapFolder.render;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.orrery.draw.Area;
import dev.orrery.draw.Color;
import dev.orrery.snapshot.Snapshot;
import dev.orrery.snapshot.Snapshots;
import dev.orrery.world.RunMode;
import dev.orrery.world.World;
import dev.orrery.world.asset.Assets;
import java.awt.image.BufferedImage;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.Random;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** A map in a world, seen through a view. */
class MapInViewTest {
  private MapFolder folder;
  private World world;

  @BeforeEach
  void open(@TempDir Path root) {
    folder = new MapFolder(root);
    world = folder.world(RunMode.SIMULATION);
  }

  @AfterEach
  void close() {
    world.close();
  }

  private static String[] filled(int side) {
    return Collections.nCopies(side, "o".repeat(side)).toArray(String[]::new);
  }

  /** Scrolls a small window over the middle of a map, and returns the work that this took. */
  private long workOfScrolling() {
    world.clear();
    world.module(Assets.class).releaseAll();
    TileMap map = MapFolder.show(world);
    Area bounds = map.bounds();
    for (int i = 0; i < 10; i++) {
      float x = (bounds.left() + bounds.right()) / 2 + i * 0.37f;
      float y = (bounds.bottom() + bounds.top()) / 2 + i * 0.21f;
      assertThat(Arrays.stream(pixels(render(world, x, y, 48, 32))).filter(p -> p != 0).count())
          .isGreaterThan(300);
    }
    return map.prepared.painter().work();
  }

  @ParameterizedTest
  @ValueSource(strings = {"orthogonal", "isometric", "staggered", "hexagonal"})
  void aThousandByAThousandScrollsWithTheWorkOfASmallMap(String orientation) {
    List<Long> work = new ArrayList<>();
    for (int side : new int[] {40, 1000}) {
      folder.map(
          "orientation='%s' width='%d' height='%d' tilewidth='4' tileheight='4' hexsidelength='2'"
              .formatted(orientation, side, side),
          layer("", "", filled(side)));
      work.add(workOfScrolling());
    }

    assertThat(work.get(1)).isEqualTo(work.get(0)).isBetween(1000L, 3000L);
  }

  @Test
  void objectsOutOfSightCostAlmostNothing() {
    List<Long> work = new ArrayList<>();
    for (int side : new int[] {20, 200}) {
      folder.map(
          side,
          side,
          IntStream.range(0, side * side)
              .mapToObj(
                  i -> "<object gid='5' x='" + i % side * 4 + "' y='" + (i / side * 4 + 4) + "'/>")
              .collect(Collectors.joining("", "<objectgroup>", "</objectgroup>")));
      work.add(workOfScrolling());
    }

    assertThat(work.get(1)).isLessThan(2 * work.get(0));
  }

  @Test
  void zoomedFarOutFewerTilesStillCoverTheMap() {
    folder.tiles(filled(400));
    TileMap map = MapFolder.show(world);
    map.ownerTransform().setScale(1 / 32f);

    BufferedImage image = render(world, 6.25f, 6.25f, 44, 44);

    assertThat(pixels(image)).doesNotContain(0);
    assertThat(map.prepared.painter().work()).isLessThan(400 * 400 / 10);
  }

  @ParameterizedTest
  @ValueSource(strings = {"orthogonal", "isometric", "staggered", "hexagonal"})
  void everyWindowShowsItsPartOfTheWholePicture(String orientation) throws IOException {
    // Tiles that are larger than their cells reach into the window from outside.
    Random random = new Random(3);
    String ids =
        random.longs(144, 0, 8).mapToObj(i -> "" + (i << 29 | 1)).collect(Collectors.joining(","));
    folder.write(
        "art/tiles.tsx",
        "<tileset tilewidth='10' tileheight='8'><tileoffset x='-3' y='2'/><image source='tiles.png'/></tileset>");
    BufferedImage whole =
        folder.picture(
            folder.map(
                "orientation='%s' width='12' height='12' tilewidth='4' tileheight='4'"
                    .formatted(orientation),
                "<layer width='12' height='12'><data encoding='csv'>%s</data></layer>"
                    .formatted(
                        orientation.equals("hexagonal") ? ids.replaceAll("\\d+", "1") : ids)));
    MapFolder.show(world);

    for (int i = 0; i < 20; i++) {
      int x = random.nextInt(whole.getWidth() - 8);
      int y = random.nextInt(whole.getHeight() - 8);
      assertThat(pixels(render(world, (x + 4) / 4f, (whole.getHeight() - y - 4) / 4f, 8, 8)))
          .isEqualTo(pixels(whole.getSubimage(x, y, 8, 8)));
    }
  }

  @Test
  void parallaxFollowsTheViewThatIsRendered() {
    folder.map(
        "width='4' height='1' tilewidth='4' tileheight='4' parallaxoriginx='2'",
        "<group parallaxx='0.5'>" + layer("parallaxx='0.5'", "", "#...") + "</group>");
    MapFolder.show(world);

    // The view moves 8 pixels from the origin, and the layer seems to move 2.
    assertThat(render(world, 0.5f, 0.5f, 16, 4).getRGB(6, 0)).isEqualTo(pixel(0, 0));
    assertThat(render(world, 2.5f, 0.5f, 16, 4).getRGB(4, 0)).isEqualTo(pixel(0, 0));
  }

  @Test
  void animatedTilesFollowTheClockAlsoBackwards() {
    folder.tiles("~");
    MapFolder.show(world);
    Snapshot start = world.module(Snapshots.class).capture();
    List<Integer> shown = new ArrayList<>();
    for (float seconds : new float[] {0, 0.1f, 0.2f, 0.1f, 0.1f}) {
      world.update(seconds);
      shown.add(render(world, 0.5f, 0.5f, 4, 4).getRGB(0, 0));
    }
    world.module(Snapshots.class).restore(start);
    shown.add(render(world, 0.5f, 0.5f, 4, 4).getRGB(0, 0));

    int first = pixel(8, 4);
    int second = pixel(12, 4);
    assertThat(shown).containsExactly(first, second, second, first, second, first);
  }

  @Test
  void aLayerCanBeDrawnInFrontAndBeSwitched() {
    folder.map(
        1,
        1,
        layer("name='front' visible='0'", properties("drawLayer:int=5"), "#")
            + layer("name='back'", "", "o"));
    TileMap map = MapFolder.show(world);

    assertThat(render(world, 0.5f, 0.5f, 4, 4).getRGB(0, 0)).isEqualTo(pixel(0, 4));
    map.setLayerVisible("front", true);
    assertThat(render(world, 0.5f, 0.5f, 4, 4).getRGB(0, 0)).isEqualTo(pixel(0, 0));
    map.setLayerVisible("front", false).setLayerVisible("back", false);
    assertThat(render(world, 0.5f, 0.5f, 4, 4).getRGB(0, 0)).isZero();
    assertThatThrownBy(() -> map.setLayerVisible("sky", true))
        .hasMessageContaining("[front, back]");
  }

  @Test
  void theMapTellsItsBoundsAndProperties() {
    folder.map(
        "width='3' height='2' tilewidth='4' tileheight='4' backgroundcolor='#102030'",
        properties("music:file=../music/a.ogg"));
    TileMap map = MapFolder.show(world).setPixelsPerUnit(2);
    map.ownerTransform().setPosition(10, 20);

    assertThat(map.bounds()).isEqualTo(new Area(10, 20, 16, 24));
    assertThat(map.findProperty("music")).isEqualTo("music/a.ogg");
    assertThat(map.background()).isEqualTo(Color.rgb(0x102030));
    assertThatThrownBy(() -> map.setPixelsPerUnit(-1)).hasMessageContaining("pixelsPerUnit");
    assertThatThrownBy(() -> map.setMap(null).bounds()).hasMessageContaining("has no map");
  }
}
