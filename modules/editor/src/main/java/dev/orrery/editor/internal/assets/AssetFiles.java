package dev.orrery.editor.internal.assets;

import dev.orrery.editor.document.Document;
import dev.orrery.scene.Scenes;
import dev.orrery.scene.file.AssetRoot;
import dev.orrery.world.AssetPath;
import java.io.File;
import java.nio.file.Path;
import java.util.Comparator;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * The files of the game. Any thread may use it. Its root may hold the game's class loader, so do
 * not keep it.
 */
record AssetFiles(AssetRoot root) {
  /** The time and size of a file, to detect changes. Both are 0 for a file that is not on disk. */
  record Stamp(long modifiedMillis, long length) {}

  static AssetFiles of(Document document) {
    return new AssetFiles(document.world().module(Scenes.class).assetRoot());
  }

  /** Lists prefabs first, since a level is mostly built of them. */
  List<AssetPath> list() {
    return root.list().stream()
        .filter(asset -> !isOfALibrary(asset))
        .sorted(
            Comparator.comparing((AssetPath asset) -> !AssetNames.isPrefab(asset))
                .thenComparing(AssetNames::folder)
                .thenComparing(AssetNames::baseName))
        .toList();
  }

  /** Lists the files with these extensions. */
  List<AssetPath> list(List<String> extensions) {
    return root.list().stream()
        .filter(asset -> AssetNames.hasExtension(asset, extensions))
        .toList();
  }

  /**
   * Libraries leave data files at the top of their jars, and so of a game's merged jar. Only its
   * type tells such a file from one of the game's own.
   */
  private boolean isOfALibrary(AssetPath asset) {
    return AssetNames.folder(asset).isEmpty()
        && !AssetNames.hasKnownType(asset)
        && fileOf(asset) == null;
  }

  /** Returns null for an asset that is missing, inside a jar, or outside the root. */
  @Nullable Path fileOf(AssetPath asset) {
    try {
      return root.findFile(asset);
    } catch (IllegalArgumentException outsideTheRoot) {
      return null;
    }
  }

  Stamp stampOf(AssetPath asset) {
    Path inRoot = fileOf(asset);
    // What is not in the root is looked for from the working directory.
    File file = inRoot == null ? new File(asset.path()) : inRoot.toFile();
    return new Stamp(file.lastModified(), file.length());
  }
}
