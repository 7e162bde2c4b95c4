package dev.orrery.world;

/**
 * Refers to an asset by its path below the game's asset root, in a form that can be saved: {@code
 * new AssetPath("sprites/hero.png")}.
 *
 * @param path the path; backslashes become forward slashes
 */
public record AssetPath(String path) {
  /** Normalizes the slashes. */
  public AssetPath {
    path = path.replace('\\', '/');
  }

  @Override
  public String toString() {
    return path;
  }
}
