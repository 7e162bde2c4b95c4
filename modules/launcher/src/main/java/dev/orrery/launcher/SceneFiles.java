package dev.orrery.launcher;

import dev.orrery.scene.Scene;
import dev.orrery.scene.Scenes;
import dev.orrery.scene.file.AssetRoot;
import dev.orrery.world.AssetPath;
import dev.orrery.world.World;
import java.io.File;
import java.io.IOException;
import java.io.PrintWriter;
import java.nio.file.Files;
import java.nio.file.Path;
import org.jspecify.annotations.Nullable;

/** Finds the scene that a command names: a file on disk, or else one of the game's assets. */
final class SceneFiles {
  private SceneFiles() {}

  /** Loads a scene and prints its warnings. If the file is null, it loads the first scene. */
  static Scene load(GameSetup game, World world, @Nullable Path file, PrintWriter warnings) {
    Scenes scenes = world.module(Scenes.class);
    Scene scene;
    if (file == null) {
      scene = scenes.load(game.firstScene());
    } else if (isAsset(world, file)) {
      scene = scenes.load(toAsset(file));
    } else {
      addFolderToAssetRoot(world, file);
      scene = scenes.load(file);
    }
    scene.problems().forEach(warnings::println);
    return scene;
  }

  /** Puts a file's folder before the game's asset root. The editor writes new prefabs there. */
  static void addFolderToAssetRoot(World world, Path file) {
    Path folder = file.toAbsolutePath().getParent();
    if (folder != null && Files.isDirectory(folder)) {
      Scenes scenes = world.module(Scenes.class);
      scenes.setAssetRoot(AssetRoot.folder(folder).orElse(scenes.assetRoot()));
    }
  }

  /** Returns whether a path names no file on disk, but one in the world's asset root. */
  static boolean isAsset(World world, Path file) {
    if (Files.exists(file) || file.isAbsolute()) {
      return false;
    }
    try {
      world.module(Scenes.class).assetRoot().open(toAsset(file)).close();
      return true;
    } catch (IOException notInTheRoot) {
      return false;
    }
  }

  static AssetPath toAsset(Path file) {
    return new AssetPath(file.toString().replace(File.separatorChar, '/'));
  }
}
