package dev.orrery.launcher;

import com.badlogic.gdx.backends.lwjgl3.Lwjgl3ApplicationConfiguration;
import com.google.inject.Module;
import dev.orrery.editor.document.Project;
import dev.orrery.world.AssetPath;
import dev.orrery.world.World;
import java.io.PrintWriter;
import java.nio.file.Path;

/**
 * What the {@link Launcher} needs to know of a game. The first three methods are enough.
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

  /** Returns what the help and error messages call the program. */
  default String programName() {
    return name();
  }

  /** Returns the text at the end of {@code play --help}, such as a list of the keys. */
  default String playHelp() {
    return "";
  }

  /** Changes the window before it opens. It has the title, and a size of 1280 by 720. */
  default void configureWindow(Lwjgl3ApplicationConfiguration window) {}

  /**
   * Returns what runs before each step in the window. That is between steps, so it may save, load
   * and rewind the world.
   *
   * @param saveFile the file for saved games, which need not exist
   */
  default Runnable beforePlayedStep(World world, Path saveFile) {
    return () -> {};
  }

  /** Returns what runs before each step with no window, such as feeding in recorded input. */
  default Runnable beforeSimulatedStep(World world) {
    return () -> {};
  }

  /** Returns how many steps {@code simulate} runs from here, unless {@code --steps} is given. */
  default long defaultSteps(World world) {
    return 600;
  }

  /**
   * Says what happens with no player, to fit into "There is no display, so ... for ten seconds".
   */
  default String demoDescription() {
    return "the game runs by itself";
  }

  /** Prints the game's own results after a simulation, as lines such as {@code score: 120}. */
  default void printResults(World world, PrintWriter out) {}

  /** Returns what {@code edit} tells the editor about the game. */
  default Project project() {
    return Project.of(module());
  }

  /** Returns the scene of which {@code edit} opens a copy, unless another is named. */
  default AssetPath sceneToEdit() {
    return firstScene();
  }
}
