package dev.orrery.editor.internal.assets;

import dev.orrery.editor.document.Document;
import dev.orrery.world.AssetPath;
import java.io.File;
import java.nio.file.Path;
import java.util.ArrayDeque;
import java.util.Comparator;
import java.util.Deque;
import java.util.List;
import java.util.Set;
import java.util.TreeSet;
import org.jspecify.annotations.Nullable;

/** Lists the game's files. It holds nothing of the game, and any thread may use it. */
final class AssetFiles {
  // The folder may be a home directory, if a scene was saved there.
  private static final int MAX_DEPTH = 8;
  private static final int MAX_FILES = 20_000;

  private final @Nullable Path top;

  private AssetFiles(@Nullable Path top) {
    this.top = top;
  }

  static AssetFiles of(Document document) {
    return new AssetFiles(document.assetFolder());
  }

  List<AssetPath> list() {
    Set<AssetPath> all = new TreeSet<>(Comparator.comparing(AssetPath::path));
    if (top != null) {
      Deque<Path> folders = new ArrayDeque<>(List.of(top));
      for (int seen = 0; seen < MAX_FILES && !folders.isEmpty(); ) {
        File[] entries = folders.remove().toFile().listFiles(file -> !file.isHidden());
        for (File entry : entries == null ? new File[0] : entries) {
          seen++;
          Path inside = top.relativize(entry.toPath());
          if (!entry.isDirectory()) {
            all.add(new AssetPath(inside.toString()));
          } else if (inside.getNameCount() < MAX_DEPTH) {
            folders.add(entry.toPath());
          }
        }
      }
    }
    return List.copyOf(all);
  }
}
