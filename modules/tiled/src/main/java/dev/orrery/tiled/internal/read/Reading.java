package dev.orrery.tiled.internal.read;

import dev.orrery.draw.Region;
import dev.orrery.scene.file.Problem;
import dev.orrery.tiled.internal.model.ImagePart;
import dev.orrery.tiled.internal.model.MapPaths;
import dev.orrery.tiled.internal.model.Position;
import dev.orrery.tiled.internal.syntax.Documents;
import dev.orrery.tiled.internal.syntax.Element;
import dev.orrery.tiled.internal.syntax.MapLimits;
import dev.orrery.world.AssetPath;
import dev.orrery.world.asset.AssetSource;
import java.io.IOException;
import java.io.InputStream;
import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import javax.imageio.ImageIO;
import javax.imageio.ImageReader;
import javax.imageio.stream.ImageInputStream;
import javax.imageio.stream.MemoryCacheImageInputStream;
import org.jspecify.annotations.Nullable;

/** What the readers of one map share: its files, its limits and its warnings. */
final class Reading {
  private static final int MAX_WARNINGS = 100;

  private record Size(int width, int height) {}

  final MapLimits limits = new MapLimits();
  private final AssetSource files;
  private final Set<Problem> warnings = new LinkedHashSet<>();
  private final Map<String, Optional<Size>> imageSizes = new HashMap<>();

  Reading(AssetSource files) {
    this.files = files;
  }

  /** Parses a map, tileset or template. If it cannot be opened, the error is at {@code named}. */
  Element parse(String path, String kind, Position named) {
    byte[] bytes;
    try (InputStream in = files.open(new AssetPath(path))) {
      // A file tells its size at once, so a huge one is refused unread.
      int size = in.available();
      limits.addBytes(size, named);
      bytes = in.readNBytes(size + limits.bytesLeft() + 1);
      limits.addBytes(bytes.length - size, named);
    } catch (IOException e) {
      throw named.error(cannotRead(kind, path, e), e);
    }
    return Documents.parse(path, bytes, kind, limits);
  }

  /** Returns the path that an attribute names. */
  static String path(Element element, String key) {
    return MapPaths.resolve(element.position().file(), element.text(key));
  }

  /**
   * Returns the whole of an element's image, or null if it has none. Like Tiled, it goes by the
   * size of the file, which may have changed since the map was saved.
   */
  @Nullable ImagePart image(Element owner) {
    Element image = owner.childOrEmpty("image");
    if (image.child("data") != null) {
      throw image
          .position()
          .error("This image is stored inside the file. Save it as a PNG file, and use that.");
    }
    if (image.text("source", "").isEmpty()) {
      return null;
    }
    String path = path(image, "source");
    Size size =
        imageSizes
            .computeIfAbsent(path, key -> measure(path, image.position()))
            .orElseGet(
                () ->
                    new Size(
                        Math.max(1, image.integer("width", 0, MapLimits.PIXELS, 0)),
                        Math.max(1, image.integer("height", 0, MapLimits.PIXELS, 0))));
    return new ImagePart(
        new AssetPath(path), image.color("trans"), new Region(0, 0, size.width, size.height));
  }

  /** A map without its images still has its colliders and objects, as a server needs. */
  private Optional<Size> measure(String path, Position named) {
    try (InputStream in = files.open(new AssetPath(path));
        ImageInputStream stream = new MemoryCacheImageInputStream(in)) {
      java.util.Iterator<ImageReader> readers = ImageIO.getImageReaders(stream);
      if (!readers.hasNext()) {
        throw new IOException("it is not a PNG, JPEG, GIF or BMP image");
      }
      ImageReader reader = readers.next();
      try {
        reader.setInput(stream);
        Size size = new Size(reader.getWidth(0), reader.getHeight(0));
        if (Math.min(size.width, size.height) < 1
            || Math.max(size.width, size.height) > MapLimits.PIXELS) {
          throw new IOException("its sides must be from 1 to " + MapLimits.PIXELS + " pixels");
        }
        return Optional.of(size);
      } finally {
        reader.dispose();
      }
    } catch (IOException e) {
      warn(named, cannotRead("image", path, e));
      return Optional.empty();
    }
  }

  private static String cannotRead(String kind, String path, IOException e) {
    String reason =
        e instanceof java.nio.file.FileSystemException system && system.getReason() != null
            ? system.getReason()
            : String.valueOf(e.getMessage());
    return "The %s \"%s\" cannot be read: %s%s"
        .formatted(kind, path, reason, reason.matches("(?s).*[.?]") ? "" : ".");
  }

  void warn(Position at, String message) {
    if (warnings.size() < MAX_WARNINGS) {
      warnings.add(at.warning(message));
    }
  }

  List<Problem> warnings() {
    return List.copyOf(warnings);
  }
}
