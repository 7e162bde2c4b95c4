package dev.orrery.tiled.internal.read;

import dev.orrery.draw.ImageSize;
import dev.orrery.draw.Region;
import dev.orrery.scene.file.Problem;
import dev.orrery.tiled.internal.model.ImagePart;
import dev.orrery.tiled.internal.model.MapPaths;
import dev.orrery.tiled.internal.model.Position;
import dev.orrery.tiled.internal.syntax.Documents;
import dev.orrery.tiled.internal.syntax.Element;
import dev.orrery.tiled.internal.syntax.MapLimits;
import dev.orrery.world.AssetPath;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.FileSystemException;
import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** What the readers of one map share: its files, its limits and its warnings. */
final class ReadContext {
  private static final int MAX_WARNINGS = 100;

  final MapLimits limits = new MapLimits();
  private final MapFiles files;
  private final Set<Problem> warnings = new LinkedHashSet<>();
  private final Map<String, Optional<ImageSize>> imageSizes = new HashMap<>();

  ReadContext(MapFiles files) {
    this.files = files;
  }

  /** Parses a map, tileset or template. If it cannot be opened, the error is at {@code named}. */
  Element parse(String path, String kind, Position named) {
    byte[] bytes;
    try (InputStream in = files.source().open(new AssetPath(path))) {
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
  String path(Element element, String key) {
    String path = MapPaths.resolve(element.position().file(), element.text(key));
    if (files.confined() && MapPaths.leavesRoot(path)) {
      throw element
          .position(key)
          .error(
              "The path \"%s\" leads out of the asset root. Move the file into the root, and choose it again in Tiled."
                  .formatted(element.text(key)));
    }
    return path;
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
    ImageSize size =
        imageSizes
            .computeIfAbsent(path, key -> measure(path, image.position()))
            .orElseGet(
                () ->
                    new ImageSize(
                        Math.max(1, image.integer("width", 0, MapLimits.PIXELS, 0)),
                        Math.max(1, image.integer("height", 0, MapLimits.PIXELS, 0))));
    return new ImagePart(
        new AssetPath(path), image.color("trans"), new Region(0, 0, size.width(), size.height()));
  }

  /** A map without its images still has its colliders and objects, as a server needs. */
  private Optional<ImageSize> measure(String path, Position named) {
    try {
      // Opening it tells why it is missing, and has the map read again when it changes.
      files.source().open(new AssetPath(path)).close();
    } catch (IOException e) {
      warn(named, cannotRead("image", path, e));
      return Optional.empty();
    }
    return Optional.ofNullable(files.imageSizes().apply(new AssetPath(path)));
  }

  private static String cannotRead(String kind, String path, IOException e) {
    String reason =
        e instanceof FileSystemException system && system.getReason() != null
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
