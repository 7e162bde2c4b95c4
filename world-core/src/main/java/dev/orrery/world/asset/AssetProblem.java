package dev.orrery.world.asset;

import dev.orrery.world.AssetPath;

/**
 * What is wrong with an asset.
 *
 * @param path the asset, as it was asked for
 * @param message the cause, without the path
 * @since 1.1.0
 */
public record AssetProblem(AssetPath path, String message) {
  @Override
  public String toString() {
    return path + ": " + message;
  }
}
