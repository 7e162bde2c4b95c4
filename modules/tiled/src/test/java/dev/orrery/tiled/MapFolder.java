package dev.orrery.tiled;

import static org.assertj.core.api.Assertions.assertThat;

import com.google.inject.Module;
import dev.orrery.draw.DrawList;
import dev.orrery.draw.View;
import dev.orrery.draw.java2d.Java2dRenderer;
import dev.orrery.scene.SceneBinder;
import dev.orrery.scene.file.AssetRoot;
import dev.orrery.snapshot.SnapshotModule;
import dev.orrery.world.AssetPath;
import dev.orrery.world.RunMode;
import dev.orrery.world.World;
import dev.orrery.world.WorldFactory;
import java.awt.image.BufferedImage;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.stream.Collectors;
import javax.imageio.ImageIO;

/** An asset folder with one small tileset, and worlds that look in it. */
final class MapFolder {
  /** The tiles are 4 by 4 pixels. */
  static final String TILESET =
      """
      <tileset name="tiles" tilewidth="4" tileheight="4">
       <image source="tiles.png" width="16" height="8"/>
       <tile id="0"><objectgroup><object id="1" width="4" height="4"/></objectgroup></tile>
       <tile id="1"><objectgroup><object id="1" y="4"><polygon points="0,0 4,-4 4,0"/></object></objectgroup></tile>
       <tile id="2">
        <properties><property name="oneWay" type="bool" value="true"/></properties>
        <objectgroup><object id="1" width="4" height="1"/></objectgroup>
       </tile>
       <tile id="3" type="spikes"><properties><property name="trigger" type="bool" value="true"/></properties></tile>
       <tile id="5"><animation><frame tileid="6" duration="100"/><frame tileid="7" duration="300"/></animation></tile>
      </tileset>
      """;

  static final AssetPath MAP = new AssetPath("maps/level.tmx");

  final Path root;

  MapFolder(Path root) {
    this.root = root;
    write("art/tiles.tsx", TILESET);
    image("art/tiles.png", 16, 8);
  }

  /** Every pixel of an image has a colour of its own, which tells where it came from. */
  static int pixel(int x, int y) {
    return 0xff000080 | (8 * x) << 16 | (8 * y) << 8;
  }

  void image(String path, int width, int height) {
    BufferedImage image = new BufferedImage(width, height, BufferedImage.TYPE_INT_ARGB);
    for (int i = 0; i < width * height; i++) {
      image.setRGB(i % width, i / width, pixel(i % width, i / width));
    }
    try {
      ImageIO.write(image, "png", write(path, "").toFile());
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  Path write(String path, String text) {
    try {
      Files.createDirectories(root.resolve(path).getParent());
      return Files.writeString(root.resolve(path), text);
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  /** Writes {@link #MAP}, whose content starts on line 3. */
  Path map(int width, int height, String content) {
    return map(
        "width='%d' height='%d' tilewidth='4' tileheight='4'".formatted(width, height), content);
  }

  Path map(String attributes, String content) {
    return write(
        MAP.path(),
        "<map %s>\n<tileset firstgid='1' source='../art/tiles.tsx'/>\n%s</map>"
            .formatted(attributes, content));
  }

  /** Writes a map of one layer. */
  Path tiles(String... rows) {
    return map(rows[0].length(), rows.length, layer("", "", rows));
  }

  /**
   * Returns a layer drawn in characters: # solid, / and \ slopes, - one-way, ^ spikes, o scenery
   * and ~ animated.
   */
  static String layer(String attributes, String content, String... rows) {
    String ids =
        String.join("", rows)
            .chars()
            .mapToObj(c -> c == '\\' ? "2147483650" : Integer.toString(".#/-^o~".indexOf(c)))
            .collect(Collectors.joining(","));
    return "<layer width='%d' height='%d' %s>%s<data encoding='csv'>%s</data></layer>\n"
        .formatted(rows[0].length(), rows.length, attributes, content, ids);
  }

  /** Returns properties, each given as {@code name:type=value}. */
  static String properties(String... properties) {
    return Arrays.stream(properties)
        .map(
            each ->
                each.replaceFirst("(.*?):(.*?)=(.*)", "<property name='$1' type='$2' value='$3'/>"))
        .collect(Collectors.joining("", "<properties>", "</properties>"));
  }

  World world(RunMode mode, Module... more) {
    Module common =
        binder -> {
          binder.install(new TiledModule());
          binder.install(new SnapshotModule());
          SceneBinder.on(binder).assetRoot(AssetRoot.folder(root));
          Arrays.stream(more).forEach(binder::install);
        };
    return WorldFactory.of(common).create(mode);
  }

  /** Shows {@link #MAP} in a world, and runs a step. */
  static TileMap show(World world) {
    TileMap map = world.createObject("level").add(TileMap.class).setMap(MAP);
    world.update(1 / 60f);
    return map;
  }

  static <T> List<T> all(TileMap map, Class<T> type) {
    return map.owner().subtree().stream().flatMap(each -> each.components(type).stream()).toList();
  }

  /** Renders a world at four pixels to a unit, which is one to a pixel of the tiles. */
  static BufferedImage render(World world, float centerX, float centerY, int width, int height) {
    world.present(0, 1);
    View view = new View().setCenter(centerX, centerY).setSize(width / 4f, height / 4f);
    BufferedImage image = new BufferedImage(width, height, BufferedImage.TYPE_INT_ARGB);
    new Java2dRenderer()
        .render(world.resource(DrawList.class), view, image.createGraphics(), width, height);
    return image;
  }

  BufferedImage picture(Path map) throws IOException {
    Path png = root.resolve("picture.png");
    assertThat(MapImage.writePng(map, png)).isEmpty();
    return ImageIO.read(png.toFile());
  }

  static int[] pixels(BufferedImage image) {
    return image.getRGB(0, 0, image.getWidth(), image.getHeight(), null, 0, image.getWidth());
  }
}
