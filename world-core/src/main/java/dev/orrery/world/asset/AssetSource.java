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

  /** Says how to mend a path whose file is spelled in another letter case, or returns null. */
  default @Nullable String checkCase(AssetPath path) {
    return null;
  }
}
