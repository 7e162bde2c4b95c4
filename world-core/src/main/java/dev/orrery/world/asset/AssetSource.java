package dev.orrery.world.asset;

import dev.orrery.world.AssetPath;
import java.io.IOException;
import java.io.InputStream;
import org.jspecify.annotations.Nullable;

/**
 * Opens files by their {@link AssetPath}. The {@code AssetRoot} of {@code orrery-scene} is one.
 *
 * @since 1.1.0
 */
@FunctionalInterface
public interface AssetSource {
  /**
   * Opens a file, which the caller closes.
   *
   * @throws IOException if it is missing or cannot be read
   */
  InputStream open(AssetPath path) throws IOException;

  /**
   * Returns the whole content of a file.
   *
   * @throws IOException if it is missing, cannot be read, or is larger than 256 MiB
   */
  default byte[] read(AssetPath path) throws IOException {
    int maxBytes = 256 << 20;
    try (InputStream in = open(path)) {
      byte[] bytes = in.available() > maxBytes ? null : in.readNBytes(maxBytes);
      if (bytes == null || in.read() >= 0) {
        throw new IOException("it is larger than the limit of 256 MiB");
      }
      return bytes;
    }
  }

  /**
   * Returns a message with the right spelling if the file exists only in another letter case, or
   * else null.
   */
  default @Nullable String checkCase(AssetPath path) {
    return null;
  }
}
