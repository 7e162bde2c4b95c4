package dev.orrery.world.spi.asset;

import java.io.IOException;
import java.io.InputStream;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** One folder or class path that may hold assets. Paths have forward slashes. */
public sealed interface AssetPlace permits FolderPlace, ClassPathPlace {
  /** Opens a file, or returns null if it is not here. */
  @Nullable InputStream open(String path) throws IOException;

  /** Returns how a file is really spelled, whatever the case of the path, or null if not here. */
  @Nullable String spelling(String path) throws IOException;

  /** Returns the paths of the assets here, as far as they can be listed. */
  List<String> list();

  /** Returns an asset as a file, or null if it is not here or is inside a jar. */
  @Nullable Path findFile(String path);

  /** Opens a file in the first place that has it, or returns null. */
  static @Nullable InputStream openFirst(List<AssetPlace> places, String path) throws IOException {
    try {
      for (AssetPlace place : places) {
        InputStream in = path.isEmpty() ? null : place.open(path);
        if (in != null) {
          return in;
        }
      }
      return null;
    } catch (InvalidPathException e) {
      throw new IOException("this system cannot spell that file name: " + e.getReason(), e);
    }
  }

  /** Says how to mend a path that the places have only in another letter case, or returns null. */
  static @Nullable String checkCase(List<AssetPlace> places, String path) {
    String other = null;
    for (AssetPlace place : places) {
      try {
        String spelling = place.spelling(path);
        if (path.equals(spelling)) {
          return null;
        }
        other = other == null ? spelling : other;
      } catch (IOException | InvalidPathException unreadable) {
        // A place that cannot be listed has no spelling to offer. Opening the file tells why.
      }
    }
    return other == null
        ? null
        : "the file is spelled \""
            + other
            + "\". Write it so: letter case matters in a jar and on Linux";
  }
}
