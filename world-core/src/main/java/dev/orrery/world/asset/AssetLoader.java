package dev.orrery.world.asset;

import dev.orrery.world.AssetPath;
import java.io.IOException;

/**
 * Makes a value from a file, for {@link Assets#get} to keep. Hold it in a constant, since values
 * are kept by path and loader.
 *
 * <pre>{@code
 * static final AssetLoader<String> TEXT =
 *     (path, files) -> new String(files.read(path), StandardCharsets.UTF_8);
 * }</pre>
 *
 * @param <T> the type of the value
 * @since 1.1.0
 */
@FunctionalInterface
public interface AssetLoader<T> {
  /**
   * Makes the value.
   *
   * @param files opens the file and those that it refers to; reloading any of them drops the value
   * @throws IOException if the file is bad; the message becomes an {@link AssetProblem}
   */
  T load(AssetPath path, AssetSource files) throws IOException;
}
