package dev.orrery.editor.internal.files;

import dev.orrery.world.AssetPath;
import java.io.File;
import java.io.IOException;
import java.io.InputStream;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.List;
import java.util.Optional;
import java.util.function.Predicate;
import java.util.regex.Pattern;

/** Finds the asset folder that a file belongs to, and the prefabs in such a folder. */
public final class AssetFolders {
  private static final String PREFAB = ".prefab.json";
  private static final String SCENE = ".scene.json";

  /** A JSON string that could be a relative path to a file. */
  private static final Pattern PATH =
      Pattern.compile("\"([^\"\\\\:./\\n][^\"\\\\:\\n]{0,200}\\.[A-Za-z]\\w{1,5})\"");

  private static final int MAX_PATHS_TRIED = 50;
  private static final int MAX_BYTES_READ = 1 << 20;

  // The folder may be a home directory, if a scene was saved there.
  private static final int MAX_DEPTH = 6;
  private static final int MAX_FILES_SEEN = 20_000;

  private AssetFolders() {}

  /** Says whether a file is named like a prefab. */
  public static boolean isPrefab(Path file) {
    return file.toString().endsWith(PREFAB);
  }

  /** Returns a file's path as seen from a folder above it. */
  public static AssetPath pathIn(Path folder, Path file) {
    return new AssetPath(folder.relativize(file).toString().replace(File.separatorChar, '/'));
  }

  /** Resolves the symbolic links above a file, which need not exist. */
  public static Path realPath(Path file) {
    try {
      return file.toRealPath();
    } catch (IOException missing) {
      Path absolute = file.toAbsolutePath().normalize();
      Path parent = absolute.getParent();
      return parent == null ? absolute : realPath(parent).resolve(absolute.getFileName());
    }
  }

  /** Says whether two paths lead to one file, which need not exist. */
  public static boolean isSameFile(Path one, Path other) {
    return realPath(one).equals(realPath(other));
  }

  /**
   * Guesses which folder above a scene or prefab its paths start from.
   *
   * @param file an absolute path
   * @param isGameAsset says whether the game's own asset root has a file
   */
  public static Path rootOf(Path file, Predicate<AssetPath> isGameAsset) {
    List<Path> above = new ArrayList<>();
    for (Path at = file.getParent(); at != null && above.size() < MAX_DEPTH; at = at.getParent()) {
      above.add(at);
    }
    Path own = above.isEmpty() ? file : above.get(0);
    List<String> paths = pathsIn(file);
    Optional<Path> byContent =
        nearest(above, folder -> paths.stream().anyMatch(path -> isFile(folder, path)));
    if (!isPrefab(file)) {
      return byContent.orElse(own);
    }
    return byContent
        .or(() -> nearest(above, folder -> isGameAsset.test(pathIn(folder, file))))
        .or(() -> nearest(above, folder -> pathIn(folder, file).path().startsWith("prefabs/")))
        .or(() -> nearest(above, AssetFolders::holdsScene))
        .orElse(own);
  }

  /** Lists the prefabs in and below a folder. */
  public static List<AssetPath> prefabsIn(Path top) {
    return filesIn(top, AssetFolders::isPrefab);
  }

  /** Lists the scenes and prefabs in and below a folder. */
  public static List<AssetPath> scenesAndPrefabsIn(Path top) {
    return filesIn(top, file -> isPrefab(file) || file.toString().endsWith(SCENE));
  }

  private static List<AssetPath> filesIn(Path top, Predicate<Path> wanted) {
    List<AssetPath> found = new ArrayList<>();
    Deque<Path> folders = new ArrayDeque<>(List.of(top));
    for (int seen = 0; seen < MAX_FILES_SEEN && !folders.isEmpty(); ) {
      File[] entries = folders.remove().toFile().listFiles(file -> !file.isHidden());
      for (File entry : entries == null ? new File[0] : entries) {
        seen++;
        Path path = entry.toPath();
        if (wanted.test(path)) {
          found.add(pathIn(top, path));
        } else if (top.relativize(path).getNameCount() < MAX_DEPTH && entry.isDirectory()) {
          folders.add(path);
        }
      }
    }
    return found;
  }

  private static Optional<Path> nearest(List<Path> folders, Predicate<Path> test) {
    return folders.stream().filter(test).findFirst();
  }

  private static boolean isFile(Path folder, String path) {
    return new File(folder.toFile(), path).isFile();
  }

  private static boolean holdsScene(Path folder) {
    String[] scenes = folder.toFile().list((in, name) -> name.endsWith(SCENE));
    return scenes != null && scenes.length > 0;
  }

  private static List<String> pathsIn(Path file) {
    if (!Files.isRegularFile(file)) {
      return List.of();
    }
    try (InputStream in = Files.newInputStream(file)) {
      return PATH.matcher(new String(in.readNBytes(MAX_BYTES_READ), StandardCharsets.UTF_8))
          .results()
          .map(match -> match.group(1))
          .distinct()
          .limit(MAX_PATHS_TRIED)
          .toList();
    } catch (IOException unreadable) {
      // Opening the file will say what is wrong with it.
      return List.of();
    }
  }
}
