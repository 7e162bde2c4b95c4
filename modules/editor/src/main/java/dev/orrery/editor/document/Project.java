package dev.orrery.editor.document;

import com.google.inject.Module;
import dev.orrery.editor.internal.reload.CodePath;
import dev.orrery.editor.internal.reload.NewModules;
import dev.orrery.editor.internal.reload.ReloadException;
import dev.orrery.world.AssetPath;
import dev.orrery.world.WorldFactory;
import java.nio.file.Path;
import java.util.List;
import java.util.Objects;
import java.util.function.Consumer;
import java.util.function.Supplier;
import java.util.stream.Collectors;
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
 * <p>A project is immutable. The editor installs the scene, snapshot, draw and input modules
 * itself.
 */
public final class Project {
  final List<Module> modules;
  final @Nullable Path assetFolder;
  final List<AssetPath> prefabs;
  final Path recoveryFolder;
  final float stepSeconds;
  final Consumer<WorldFactory.Builder> worlds;
  final @Nullable List<Path> codePath;

  /** The class that made this project, which a code reload runs again. */
  final @Nullable Class<?> source;

  private Project(
      List<Module> modules,
      @Nullable Path assetFolder,
      List<AssetPath> prefabs,
      Path recoveryFolder,
      float stepSeconds,
      Consumer<WorldFactory.Builder> worlds,
      @Nullable List<Path> codePath,
      @Nullable Class<?> source) {
    this.codePath = codePath;
    this.source = source;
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
    return new Project(
        List.of(modules), null, List.of(), recovery, 1 / 60f, world -> {}, null, null);
  }

  /**
   * Describes a game by a class that supplies its project. The editor calls that class again for
   * each build that it reloads, and takes the new modules and world arguments. Use this when the
   * modules are lambdas or take arguments, or when {@link #withArguments} uses the game's classes.
   *
   * @param supplier a class with a constructor that has no parameters
   * @throws IllegalArgumentException if it has no such constructor, or that throws
   * @since 1.1.0
   */
  public static Project from(Class<? extends Supplier<Project>> supplier) {
    Project made;
    try {
      made = suppliedBy(NewModules.instantiate(supplier.getName(), supplier.getClassLoader()));
    } catch (ReloadException unusable) {
      throw new IllegalArgumentException(unusable.getMessage(), unusable);
    }
    return new Project(
        made.modules,
        made.assetFolder,
        made.prefabs,
        made.recoveryFolder,
        made.stepSeconds,
        made.worlds,
        made.codePath,
        supplier);
  }

  static Project suppliedBy(Object supplier) {
    if (supplier instanceof Supplier<?> source && source.get() instanceof Project project) {
      return project;
    }
    throw new ReloadException(
        supplier.getClass().getName() + " must implement Supplier<Project>, and not return null.",
        null);
  }

  /**
   * Sets the folder in which prefabs are written, and looked for before the game's own asset root.
   * Without this it is the first folder of that root, or else the folder above the opened file from
   * which its paths start.
   */
  public Project withAssetFolder(Path folder) {
    return new Project(
        modules,
        folder.toAbsolutePath().normalize(),
        prefabs,
        recoveryFolder,
        stepSeconds,
        worlds,
        codePath,
        source);
  }

  /** Offers these prefabs too. The editor cannot list those that are on the class path. */
  public Project withPrefabs(List<AssetPath> paths) {
    return new Project(
        modules,
        assetFolder,
        List.copyOf(paths),
        recoveryFolder,
        stepSeconds,
        worlds,
        codePath,
        source);
  }

  /** Sets where drafts of unsaved work are kept, instead of {@code ~/.orrery/recovery}. */
  public Project withRecoveryFolder(Path folder) {
    return new Project(
        modules,
        assetFolder,
        prefabs,
        folder.toAbsolutePath(),
        stepSeconds,
        worlds,
        codePath,
        source);
  }

  /**
   * Sets the length of a step in play, instead of a sixtieth of a second.
   *
   * @throws IllegalArgumentException unless it is positive and finite
   */
  public Project withStepSeconds(float seconds) {
    if (!(seconds > 0 && Float.isFinite(seconds))) {
      throw new IllegalArgumentException(
          "A step cannot last " + seconds + " seconds. Give a positive length, such as 1 / 60f.");
    }
    return new Project(
        modules, assetFolder, prefabs, recoveryFolder, seconds, worlds, codePath, source);
  }

  /** Gives every world that the editor creates its arguments, such as a seed or resources. */
  public Project withArguments(Consumer<WorldFactory.Builder> arguments) {
    return new Project(
        modules,
        assetFolder,
        prefabs,
        recoveryFolder,
        stepSeconds,
        Objects.requireNonNull(arguments, "arguments"),
        codePath,
        source);
  }

  /**
   * Names the class folders and jars that hold the game's own code, which the editor reloads when
   * they are rebuilt. Without this they are those that hold the game's modules and components, and
   * every other folder of the class path. An empty list turns reloading off.
   *
   * @since 1.1.0
   */
  public Project withCodePath(List<Path> entries) {
    List<Path> canonical =
        entries.stream().map(entry -> CodePath.canonical(entry.toFile())).toList();
    return new Project(
        modules, assetFolder, prefabs, recoveryFolder, stepSeconds, worlds, canonical, source);
  }

  /** Tells games apart. Drafts store it, so it must stay as it is. */
  String gameName() {
    // The class of a lambda has another name in each run.
    return modules.stream()
        .map(module -> module.getClass().getName().replaceFirst("\\$\\$Lambda.*", ""))
        .sorted()
        .collect(Collectors.joining(" "));
  }
}
