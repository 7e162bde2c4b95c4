package dev.orrery.draw.java2d;

import dev.orrery.world.AssetPath;
import dev.orrery.world.asset.Assets;
import java.nio.file.Files;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.Map;

/** The folder that a renderer was given, whose images are read once each. */
final class ImageFolder {
  final Assets assets;

  private final Path folder;
  private final Map<AssetPath, Boolean> present = new HashMap<>();

  ImageFolder(Path folder) {
    this.folder = folder;
    assets = new Assets(path -> Files.newInputStream(folder.resolve(path.path())));
  }

  boolean has(AssetPath path) {
    try {
      return present.computeIfAbsent(
          path, unused -> Files.isRegularFile(folder.resolve(path.path())));
    } catch (InvalidPathException reportedByTheListsAssets) {
      return false;
    }
  }
}
