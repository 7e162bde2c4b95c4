package dev.orrery.world.asset;

import dev.orrery.world.AssetPath;
import dev.orrery.world.spi.asset.AssetPlace;
import dev.orrery.world.spi.asset.ClassPathPlace;
import dev.orrery.world.spi.asset.FolderPlace;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.FileSystemException;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** Finds a file in the asset root, or else in the working directory or on the class path. */
final class Lookup {
  /**
   * An open file.
   *
   * @param in its content
   * @param wrongCase how to mend its path, if only a lenient file system found it
   */
  record Found(InputStream in, @Nullable String wrongCase) {}

  private final List<AssetPlace> fallbacks =
      List.of(
          new FolderPlace(Path.of("").toAbsolutePath(), false), ClassPathPlace.ofThisThread(""));

  final @Nullable AssetSource root;

  Lookup(@Nullable AssetSource root) {
    this.root = root;
  }

  Found open(AssetPath path) throws IOException {
    IOException notInRoot = null;
    if (root != null) {
      try {
        return new Found(root.open(path), root.checkCase(path));
      } catch (IOException e) {
        notInRoot = e;
      }
    }
    InputStream in = AssetPlace.openFirst(fallbacks, path.path());
    if (in == null && notInRoot != null) {
      throw notInRoot;
    }
    String wrongCase = AssetPlace.checkCase(fallbacks, path.normalized().path());
    if (in == null) {
      throw new NoSuchFileException(
          path.path(),
          null,
          "there is no such file in "
              + fallbacks.get(0)
              + " or on the class path"
              + (wrongCase == null ? "" : "; " + wrongCase));
    }
    return new Found(in, wrongCase);
  }

  /** Returns the cause of a failure as a sentence, without the path. */
  static String describe(IOException failure) {
    String cause =
        failure instanceof FileSystemException known ? known.getReason() : failure.getMessage();
    return sentence(Objects.requireNonNullElse(cause, "it cannot be read: " + failure));
  }

  static String sentence(String text) {
    return text.isEmpty()
        ? text
        : Character.toUpperCase(text.charAt(0))
            + text.substring(1)
            + (text.endsWith(".") ? "" : ".");
  }
}
