package dev.orrery.launcher;

import com.badlogic.gdx.backends.lwjgl3.Lwjgl3ApplicationConfiguration;
import com.google.inject.Module;
import dev.orrery.editor.document.Project;
import dev.orrery.world.AssetPath;
import dev.orrery.world.World;
import java.io.PrintWriter;
import java.nio.file.Path;

/**
 * Describes a game to the {@link Launcher}. Only {@link #name}, {@link #module} and {@link
 * #firstScene} must be implemented.
 *
 * @since 1.1.0
 */
public interface GameSetup {
  /** Returns a short name, such as "pong". It names the world, the saved game and the picture. */
  String name();

  /**
   * Returns the game's bindings. The launcher adds the libGDX, scene and snapshot modules. For the
   * editor to reload code, this must be of a class with no fields and no constructor parameters.
   */
  Module module();

  /** Returns the scene that {@code play} and {@code simulate} load unless another is named. */
  AssetPath firstScene();

  /** Returns the title of the window, which {@code --version} prints too. */
  default String title() {
    return name();
  }

  /** Returns the program's name in the help and in error messages. */
  default String programName() {
    return name();
  }

  /** Returns the text at the end of {@code play --help}, such as a list of the keys. */
  default String playHelp() {
    return "";
  }

  /** Configures the window before it opens. The title and a size of 1280 by 720 are set already. */
  default void configureWindow(Lwjgl3ApplicationConfiguration window) {}

  /**
   * Called once by {@code play}, and returns the code to run before each step in the window. That
   * code runs between steps, so it may save, load and rewind the world.
   *
   * @param saveFile the file for saved games, which need not exist
   */
  default Runnable beforePlayedStep(World world, Path saveFile) {
    return () -> {};
  }

  /**
   * Called once when there is no window, and returns the code to run before each step. That code
   * may feed in recorded input, for example.
   */
  default Runnable beforeSimulatedStep(World world) {
    return () -> {};
  }

  /**
   * Returns how many steps {@code simulate} runs without {@code --steps}. The world has its scene
   * or saved game loaded.
   */
  default long defaultSteps(World world) {
    return 600;
  }

  /** Prints the game's own results after a simulation, as lines such as {@code score: 120}. */
  default void printResults(World world, PrintWriter out) {}

  /** Returns the editor's settings for {@code edit}. */
  default Project project() {
    return Project.of(module());
  }

  /** Returns the scene that {@code edit} opens, as a copy, when no file is named. */
  default AssetPath sceneToEdit() {
    return firstScene();
  }
}
