package dev.orrery.world;

import java.util.ArrayDeque;
import java.util.Deque;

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

  /**
   * Resolves a path against the folder that this file is in: for {@code maps/one.tmx}, {@code
   * "../tiles/grass.png"} gives {@code tiles/grass.png}. An absolute path stays absolute.
   *
   * @since 1.1.0
   */
  public AssetPath sibling(String relative) {
    AssetPath other = new AssetPath(relative);
    boolean absolute = other.path.startsWith("/") || other.path.startsWith(":/", 1);
    String folder = absolute ? "" : path.substring(0, path.lastIndexOf('/') + 1);
    return new AssetPath(folder + other.path).normalized();
  }

  /**
   * Returns the shortest form of this path: without doubled slashes, {@code .} or a folder followed
   * by {@code ..}.
   *
   * @since 1.1.0
   */
  public AssetPath normalized() {
    Deque<String> steps = new ArrayDeque<>();
    for (String step : path.split("/", -1)) {
      if (step.equals("..") && !steps.isEmpty() && !steps.getLast().equals("..")) {
        steps.removeLast();
      } else if (!step.isEmpty() && !step.equals(".")) {
        steps.add(step);
      }
    }
    return new AssetPath((path.startsWith("/") ? "/" : "") + String.join("/", steps));
  }

  @Override
  public String toString() {
    return path;
  }
}
