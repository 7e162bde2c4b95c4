package dev.orrery.tiled.internal.model;

import com.google.common.io.Files;

/** The paths in a map's files, each of which is relative to the file that has it. */
public final class MapPaths {
  private MapPaths() {}

  /** Returns the shortest spelling of a path that is written in a file. It may start with "..". */
  public static String resolve(String file, String written) {
    String path = written.replace('\\', '/');
    if (!path.startsWith("/") && !path.contains(":")) {
      path = file.substring(0, file.replace('\\', '/').lastIndexOf('/') + 1) + path;
    }
    return path.startsWith("//") ? path : Files.simplifyPath(path.replace('\\', '/'));
  }

  /** Returns whether a path in its shortest spelling is absolute, or leads above the top folder. */
  public static boolean leavesRoot(String path) {
    return path.startsWith("/") || path.startsWith("../") || path.contains(":");
  }
}
