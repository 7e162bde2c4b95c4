package dev.orrery.editor.internal.assets;

import dev.orrery.world.AssetPath;
import java.util.List;
import java.util.Locale;

/** Reads what a file's name says about it. */
final class AssetNames {
  private AssetNames() {}

  static boolean isPrefab(AssetPath asset) {
    return hasExtension(asset, List.of("prefab.json"));
  }

  static boolean isScene(AssetPath asset) {
    return hasExtension(asset, List.of("scene.json"));
  }

  static boolean isImage(AssetPath asset) {
    return hasExtension(asset, List.of("png", "jpg", "jpeg", "gif", "bmp"));
  }

  static boolean isSound(AssetPath asset) {
    return hasExtension(asset, List.of("wav", "ogg", "mp3"));
  }

  /** Returns whether one of Orrery's own modules reads files of this type. */
  static boolean hasKnownType(AssetPath asset) {
    return isImage(asset)
        || isSound(asset)
        || hasExtension(
            asset, List.of("atlas", "tmx", "tmj", "tsx", "tsj", "json", "ttf", "otf", "ttc"));
  }

  static boolean hasExtension(AssetPath asset, List<String> extensions) {
    String path = asset.path().toLowerCase(Locale.ROOT);
    return extensions.stream()
        .map(extension -> extension.startsWith(".") ? extension : "." + extension)
        .anyMatch(ending -> path.endsWith(ending.toLowerCase(Locale.ROOT)));
  }

  static String fileName(AssetPath asset) {
    return asset.path().substring(asset.path().lastIndexOf('/') + 1);
  }

  /** Returns "coin" for "prefabs/coin.prefab.json" and for "coin.png". */
  static String baseName(AssetPath asset) {
    return fileName(asset).replaceFirst("(?i)(\\.prefab|\\.scene)?\\.[^.]*$", "");
  }

  /** Returns "prefab" for "coin.prefab.json", and "png" for "coin.png". */
  static String type(AssetPath asset) {
    String ending = fileName(asset).substring(baseName(asset).length());
    return ending.isEmpty() ? "file" : ending.substring(1).replaceFirst("(?i)\\.json$", "");
  }

  /** Returns the folders above a file, or "" at the top. */
  static String folder(AssetPath asset) {
    return asset.path().substring(0, Math.max(0, asset.path().lastIndexOf('/')));
  }
}
