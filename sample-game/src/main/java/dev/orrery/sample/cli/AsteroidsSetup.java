package dev.orrery.sample.cli;

import com.badlogic.gdx.backends.lwjgl3.Lwjgl3ApplicationConfiguration;
import com.google.inject.Module;
import dev.orrery.editor.document.Project;
import dev.orrery.launcher.GameSetup;
import dev.orrery.sample.Asteroids;
import dev.orrery.sample.AsteroidsModule;
import dev.orrery.sample.play.Controls;
import dev.orrery.sample.state.Match;
import dev.orrery.world.AssetPath;
import dev.orrery.world.World;
import java.io.PrintWriter;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;

/** Describes the game to the launcher. */
class AsteroidsSetup implements GameSetup {
  private static final List<AssetPath> PLACEABLE =
      Stream.of(
              "ship",
              "turret",
              "saucer",
              "pickup",
              "rock-large",
              "rock-medium",
              "rock-small",
              "rock-iron")
          .map(name -> new AssetPath("prefabs/" + name + ".prefab.json"))
          .toList();

  @Override
  public String name() {
    return "asteroids";
  }

  @Override
  public Module module() {
    return new AsteroidsModule();
  }

  @Override
  public AssetPath firstScene() {
    return Asteroids.LEVEL;
  }

  @Override
  public String title() {
    return "Orrery Asteroids";
  }

  @Override
  public String programName() {
    return "sample-game";
  }

  @Override
  public String playHelp() {
    return """
        Keys: Enter starts, the arrows or W A D fly, Space fires, holding R rewinds,
        F5 saves, F9 loads, P pauses, Tab is the autopilot, F3 the profiler, Esc quits.""";
  }

  @Override
  public void configureWindow(Lwjgl3ApplicationConfiguration window) {
    window.disableAudio(true);
  }

  @Override
  public Runnable beforePlayedStep(World world, Path saveFile) {
    return new Controls(world, saveFile);
  }

  @Override
  public void printResults(World world, PrintWriter out) {
    Match match = world.resource(Match.class);
    out.println("wave: " + match.wave);
    out.println("score: " + match.score);
  }

  @Override
  public Project project() {
    return Project.of(module()).withPrefabs(PLACEABLE);
  }
}
