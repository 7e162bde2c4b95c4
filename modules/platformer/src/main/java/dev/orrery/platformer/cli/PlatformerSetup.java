package dev.orrery.platformer.cli;

import com.badlogic.gdx.Gdx;
import com.google.inject.Module;
import dev.orrery.launcher.GameSetup;
import dev.orrery.platformer.PlatformerModule;
import dev.orrery.platformer.controls.Recording;
import dev.orrery.platformer.level.Level;
import dev.orrery.platformer.score.Score;
import dev.orrery.platformer.session.Session;
import dev.orrery.world.AssetPath;
import dev.orrery.world.World;
import java.io.PrintWriter;
import java.nio.file.Path;

/** Describes the game to the launcher. */
final class PlatformerSetup implements GameSetup {
  @Override
  public String name() {
    return "platformer";
  }

  @Override
  public Module module() {
    return new PlatformerModule();
  }

  @Override
  public AssetPath firstScene() {
    return new AssetPath("game.scene.json");
  }

  @Override
  public AssetPath sceneToEdit() {
    return new AssetPath("meadow.scene.json");
  }

  @Override
  public String title() {
    return "Foxglove";
  }

  @Override
  public String playHelp() {
    return """
        Keys: the arrows or A and D run, Space jumps, Down drops through a ledge,
        holding R rewinds, F5 saves, F9 loads, and Esc opens the menu.""";
  }

  @Override
  public Runnable beforePlayedStep(World world, Path saveFile) {
    return new Session(world, saveFile, () -> Gdx.app.exit());
  }

  @Override
  public Runnable beforeSimulatedStep(World world) {
    Recording recording = Recording.load();
    return () -> recording.feed(world);
  }

  @Override
  public long defaultSteps(World world) {
    return Recording.load().stepsLeft(world);
  }

  @Override
  public void printResults(World world, PrintWriter out) {
    Score score = world.resource(Score.class);
    Level level = Level.in(world);
    out.println("level: " + (level == null ? "none" : level.title));
    out.println("levels finished: " + score.levelsFinished);
    out.println("finished: " + score.gameFinished);
    out.println("coins: " + score.coins);
    out.println("gems: " + score.gems);
    out.println("tumbles: " + score.tumbles);
  }
}
