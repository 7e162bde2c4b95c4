package dev.orrery.tiled;

import dev.orrery.draw.DrawList;
import dev.orrery.draw.DrawModule;
import dev.orrery.draw.View;
import dev.orrery.draw.java2d.Java2dRenderer;
import dev.orrery.scene.file.Problem;
import dev.orrery.scene.file.SceneException;
import dev.orrery.tiled.internal.model.Box;
import dev.orrery.tiled.internal.model.Layer;
import dev.orrery.tiled.internal.model.MapData;
import dev.orrery.tiled.internal.model.Position;
import dev.orrery.tiled.internal.paint.MapPainter;
import dev.orrery.tiled.internal.read.MapFiles;
import dev.orrery.tiled.internal.read.MapReader;
import dev.orrery.world.AssetPath;
import dev.orrery.world.RunMode;
import dev.orrery.world.World;
import dev.orrery.world.WorldFactory;
import dev.orrery.world.asset.AssetProblem;
import java.awt.Graphics2D;
import java.awt.image.BufferedImage;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.InvalidPathException;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import javax.imageio.ImageIO;
import org.joml.Matrix4f;

/**
 * Draws a whole Tiled map into an image, as Tiled's own {@code tmxrasterizer --no-smoothing} does.
 *
 * <pre>{@code
 * MapImage.writePng(Path.of("maps/one.tmx"), Path.of("one.png")).forEach(System.err::println);
 * }</pre>
 *
 * <p>One pixel of the map is one of the image, and the ground is transparent. It shows every
 * visible layer with no parallax, every tile object, and the outlines of shapes. It needs no
 * display.
 *
 * @since 1.1.0
 */
public final class MapImage {
  private static final long MAX_PIXELS = 1L << 28;

  /** The rest is left for the map, its images and the draw list. */
  private static final double MAX_SHARE_OF_HEAP = 0.6;

  private MapImage() {}

  /**
   * Reads a TMX or JSON map and writes its picture as a PNG file. The map's tilesets and images may
   * be anywhere in the file system.
   *
   * @return the warnings, such as that of a missing image, which is drawn in magenta
   * @throws SceneException if the map cannot be read, or its picture has more than 268 million
   *     pixels or does not fit in memory
   * @throws IOException if the picture cannot be written
   */
  public static List<Problem> writePng(Path map, Path png) throws IOException {
    List<Problem> warnings = new ArrayList<>();
    BufferedImage image;
    try (World world = WorldFactory.of(new DrawModule()).create(RunMode.EDITOR)) {
      DrawList list = world.resource(DrawList.class);
      list.assets().setRoot(MapImage::open);
      MapData data =
          MapReader.read(
              new AssetPath(map.toString()).path(),
              new MapFiles(MapImage::open, list::findImageSize, /* confined= */ false));
      warnings.addAll(data.warnings());
      image = render(data, world);
      for (AssetProblem problem : list.assets().problems()) {
        String quoted = '"' + problem.path().path() + '"';
        if (data.warnings().stream().noneMatch(known -> known.message().contains(quoted))) {
          warnings.add(new Position(problem.path().path(), 0, 0).warning(problem.message()));
        }
      }
    }
    try (OutputStream out = Files.newOutputStream(png)) {
      ImageIO.write(image, "png", out);
    } catch (IOException e) {
      throw new IOException("The picture " + png + " cannot be written: " + e, e);
    }
    return List.copyOf(warnings);
  }

  private static InputStream open(AssetPath path) throws IOException {
    try {
      Path file = Path.of(path.path());
      if (!Files.isRegularFile(file)) {
        throw new NoSuchFileException(path.path(), null, "there is no such file");
      }
      return Files.newInputStream(file);
    } catch (InvalidPathException e) {
      throw new IOException("this system cannot spell that file name: " + e.getReason(), e);
    }
  }

  private static BufferedImage render(MapData map, World world) {
    Box area = area(map);
    double width = Math.max(1, area.width());
    double height = Math.max(1, area.height());
    if (width * height > MAX_PIXELS) {
      throw map.position()
          .error(
              "The picture would be %d by %d pixels, which is more than the limit of %d. Split the map."
                  .formatted((long) width, (long) height, MAX_PIXELS));
    }
    if (width * height * Integer.BYTES > Runtime.getRuntime().maxMemory() * MAX_SHARE_OF_HEAP) {
      throw map.position()
          .error(
              "The picture would be %d by %d pixels, which this Java has too little memory for. Give it more, as with -Xmx4g."
                  .formatted((long) width, (long) height));
    }
    DrawList list = world.resource(DrawList.class);
    Matrix4f placement =
        new Matrix4f()
            .translation((float) (-area.left() - width / 2), (float) (area.top() + height / 2), 0);
    MapPainter.forPicture(map)
        .draw(list.pen(), placement, 0, style -> style.isShown(List.of(), List.of()), 0);
    world.update(0);
    View view = new View().setSize((float) width, (float) height);
    BufferedImage image = new BufferedImage((int) width, (int) height, BufferedImage.TYPE_INT_ARGB);
    Graphics2D graphics = image.createGraphics();
    try {
      new Java2dRenderer().render(list, view, graphics, (int) width, (int) height);
    } finally {
      graphics.dispose();
    }
    return image;
  }

  /** Like Tiled, makes room for the offsets of the layers. */
  private static Box area(MapData map) {
    Box area = map.bounds();
    for (Layer layer : map.layers()) {
      area = area.union(map.bounds().moved(layer.style().offsetX(), layer.style().offsetY()));
    }
    return new Box(
        Math.floor(area.left()),
        Math.floor(area.top()),
        Math.ceil(area.right()),
        Math.ceil(area.bottom()));
  }
}
