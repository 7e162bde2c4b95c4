package dev.orrery.launcher;

import dev.orrery.scene.Scene;
import dev.orrery.scene.Scenes;
import dev.orrery.scene.file.AssetRoot;
import dev.orrery.world.AssetPath;
import dev.orrery.world.World;
import java.io.File;
import java.io.PrintWriter;
import java.nio.file.Files;
import java.nio.file.Path;
import org.jspecify.annotations.Nullable;

/** Finds the scene that a command names: a file, or else one of those in the jar. */
final class SceneFiles {
  private SceneFiles() {}

  /** Loads a scene, or with null the game's first scene, and prints its warnings. */
  static Scene load(GameSetup game, World world, @Nullable Path file, PrintWriter warnings) {
    Scenes scenes = world.module(Scenes.class);
    Scene scene;
    if (file == null) {
      scene = scenes.load(game.firstScene());
    } else if (isInTheJar(file)) {
      scene = scenes.load(inTheJar(file));
    } else {
      findPrefabsBeside(world, file);
      scene = scenes.load(file);
    }
    scene.problems().forEach(warnings::println);
    return scene;
  }

  /**
   * Has prefabs looked for in a file's folder before the jar, which is where the editor puts them.
   */
  static void findPrefabsBeside(World world, Path file) {
    Path folder = file.toAbsolutePath().getParent();
    if (folder != null && Files.isDirectory(folder)) {
      Scenes scenes = world.module(Scenes.class);
      scenes.setAssetRoot(AssetRoot.folder(folder).orElse(scenes.assetRoot()));
    }
  }

  static boolean isInTheJar(Path file) {
    return !Files.exists(file)
        && !file.isAbsolute()
        && Thread.currentThread().getContextClassLoader().getResource(inTheJar(file).path())
            != null;
  }

  static AssetPath inTheJar(Path file) {
    return new AssetPath(file.toString().replace(File.separatorChar, '/'));
  }
}
