package dev.orrery.world.spi.asset;

import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.List;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.zip.ZipEntry;
import java.util.zip.ZipFile;

/** Lists the assets in a folder or a jar. What cannot be read is left out. */
final class Listings {
  // The folder may be a home directory, or hold a link to itself.
  private static final int MAX_DEPTH = 12;
  private static final int MAX_FILES = 20_000;

  private static final Pattern NO_ASSET =
      Pattern.compile("META-INF/.*|.*\\.(class|java|jar|so|dll|dylib|sha1|git|gwt\\.xml)|[^.]*");

  private Listings() {}

  /** Lists shallow files first, so that the limit cuts off the deep ones. */
  static List<String> ofFolder(Path top) {
    List<String> paths = new ArrayList<>();
    Deque<Path> folders = new ArrayDeque<>(List.of(top));
    for (int seen = 0; seen < MAX_FILES && !folders.isEmpty(); ) {
      File[] entries = folders.remove().toFile().listFiles(file -> !file.isHidden());
      for (File entry : entries == null ? new File[0] : entries) {
        seen++;
        if (entry.isFile()) {
          paths.add(top.relativize(entry.toPath()).toString().replace(File.separatorChar, '/'));
        } else if (entry.isDirectory()
            && top.relativize(entry.toPath()).getNameCount() < MAX_DEPTH) {
          folders.add(entry.toPath());
        }
      }
    }
    return paths;
  }

  /** Lists what one entry of the class path has under a folder, or under {@code ""}. */
  static List<String> ofClassPath(Path entry, String folder) {
    List<String> paths =
        Files.isDirectory(entry) ? ofFolder(entry.resolve(folder)) : ofJar(entry, folder);
    return folder.isEmpty()
        ? paths.stream().filter(path -> !NO_ASSET.matcher(path).matches()).toList()
        : paths;
  }

  private static List<String> ofJar(Path jar, String folder) {
    List<String> names;
    try (ZipFile zip = new ZipFile(jar.toFile())) {
      names = zip.stream().filter(entry -> !entry.isDirectory()).map(ZipEntry::getName).toList();
    } catch (IOException notAJar) {
      return List.of(); // The class loader skips it too.
    }
    if (!folder.isEmpty()) {
      return names.stream()
          .filter(name -> name.startsWith(folder + "/"))
          .map(name -> name.substring(folder.length() + 1))
          .toList();
    }
    // Libraries keep their own resources among their classes.
    Set<String> code =
        names.stream()
            .filter(name -> name.endsWith(".class"))
            .map(Listings::firstStep)
            .collect(Collectors.toSet());
    return names.stream().filter(name -> !code.contains(firstStep(name))).toList();
  }

  private static String firstStep(String path) {
    return path.indexOf('/') < 0 ? path : path.substring(0, path.indexOf('/'));
  }
}
