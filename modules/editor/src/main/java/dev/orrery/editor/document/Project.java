package dev.orrery.editor.document;

import com.google.inject.Module;
import dev.orrery.world.AssetPath;
import dev.orrery.world.WorldFactory;
import java.nio.file.Path;
import java.util.List;
import java.util.Objects;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/**
 * What the editor knows of a game: its Guice modules, and a few settings.
 *
 * <pre>{@code
 * Project project =
 *     Project.of(new GameModule())
 *         .withAssetFolder(Path.of("src/main/resources"))
 *         .withArguments(world -> world.seed(7));
 * }</pre>
 *
 * <p>It never changes. The editor installs the scene, snapshot, draw and input modules itself.
 */
public final class Project {
  final List<Module> modules;
  final @Nullable Path assetFolder;
  final List<AssetPath> prefabs;
  final Path recoveryFolder;
  final float stepSeconds;
  final Consumer<WorldFactory.Builder> worlds;

  private Project(
      List<Module> modules,
      @Nullable Path assetFolder,
      List<AssetPath> prefabs,
      Path recoveryFolder,
      float stepSeconds,
      Consumer<WorldFactory.Builder> worlds) {
    this.modules = modules;
    this.assetFolder = assetFolder;
    this.prefabs = prefabs;
    this.recoveryFolder = recoveryFolder;
    this.stepSeconds = stepSeconds;
    this.worlds = worlds;
  }

  /** Describes the game that these modules make up. */
  public static Project of(Module... modules) {
    Path recovery = Path.of(System.getProperty("user.home"), ".orrery", "recovery");
    return new Project(List.of(modules), null, List.of(), recovery, 1 / 60f, world -> {});
  }

  /**
   * Sets the folder in which prefabs are written, and looked for before the game's own asset root.
   * Without this it is the first folder of that root, or else the folder of the scene file.
   */
  public Project withAssetFolder(Path folder) {
    return new Project(
        modules, folder.toAbsolutePath().normalize(), prefabs, recoveryFolder, stepSeconds, worlds);
  }

  /** Offers these prefabs too. The editor cannot list those that are on the class path. */
  public Project withPrefabs(List<AssetPath> paths) {
    return new Project(
        modules, assetFolder, List.copyOf(paths), recoveryFolder, stepSeconds, worlds);
  }

  /** Sets where drafts of unsaved work are kept, instead of {@code ~/.orrery/recovery}. */
  public Project withRecoveryFolder(Path folder) {
    return new Project(modules, assetFolder, prefabs, folder.toAbsolutePath(), stepSeconds, worlds);
  }

  /** Sets the length of a step in play, instead of a sixtieth of a second. */
  public Project withStepSeconds(float seconds) {
    if (!(seconds > 0 && Float.isFinite(seconds))) {
      throw new IllegalArgumentException(
          "A step cannot last " + seconds + " seconds. Give a positive length, such as 1 / 60f.");
    }
    return new Project(modules, assetFolder, prefabs, recoveryFolder, seconds, worlds);
  }

  /** Gives every world that the editor creates its arguments, such as a seed or resources. */
  public Project withArguments(Consumer<WorldFactory.Builder> arguments) {
    return new Project(
        modules,
        assetFolder,
        prefabs,
        recoveryFolder,
        stepSeconds,
        Objects.requireNonNull(arguments, "arguments"));
  }
}
