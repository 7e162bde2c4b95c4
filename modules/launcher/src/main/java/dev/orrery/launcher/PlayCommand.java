package dev.orrery.launcher;

import com.badlogic.gdx.backends.lwjgl3.Lwjgl3ApplicationConfiguration;
import com.badlogic.gdx.utils.GdxRuntimeException;
import dev.orrery.libgdx.WorldScreen;
import dev.orrery.libgdx.desktop.GdxDesktop;
import dev.orrery.world.FixedStepLoop;
import dev.orrery.world.RunMode;
import dev.orrery.world.World;
import java.nio.file.Path;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.Spec;

@Command(
    name = "play",
    description = "Play in a window. With no display, simulate and write a picture instead.")
final class PlayCommand implements Runnable {
  private static final int STEPS_WITHOUT_A_DISPLAY = 600;

  @Spec CommandSpec command = CommandSpec.create();

  @Option(names = "--scene", paramLabel = "FILE", description = "A scene file, or one in the jar.")
  @Nullable Path scene;

  @Option(
      names = "--seed",
      paramLabel = "S",
      description = "The random seed. Default: a new one each time.")
  long seed = System.nanoTime();

  @Option(
      names = "--save",
      paramLabel = "FILE",
      description = "The file for saved games. Default: ${DEFAULT-VALUE}.")
  Path saveFile;

  private final GameSetup game;
  private boolean windowOpened;

  PlayCommand(GameSetup game) {
    this.game = game;
    saveFile = Path.of(game.name() + ".save.json");
  }

  CommandSpec spec() {
    CommandSpec spec = CommandSpec.forAnnotatedObject(this);
    if (!game.playHelp().isEmpty()) {
      spec.usageMessage().footer("", HelpText.escape(game.playHelp()));
    }
    return spec;
  }

  @Override
  public void run() {
    int threads = Runtime.getRuntime().availableProcessors();
    try (World world = Worlds.create(game, RunMode.SIMULATION, seed, threads)) {
      SceneFiles.load(game, world, scene, command.commandLine().getErr());
      if (GdxDesktop.hasDisplay()) {
        play(world);
      } else {
        simulateWithoutWindow(world, "There is no display");
      }
    }
  }

  private void play(World world) {
    Lwjgl3ApplicationConfiguration window = new Lwjgl3ApplicationConfiguration();
    window.setTitle(game.title());
    window.setWindowedMode(1280, 720);
    window.setForegroundFPS(240); // Only a limit, for displays that ignore vertical sync.
    game.configureWindow(window);
    try {
      GdxDesktop.open(window, () -> screen(world));
    } catch (GdxRuntimeException | UnsatisfiedLinkError e) {
      if (windowOpened) {
        throw e; // The game has failed, not the display.
      }
      simulateWithoutWindow(world, "No display could be opened (" + e.getMessage() + ")");
    }
  }

  private WorldScreen screen(World world) {
    windowOpened = true;
    FixedStepLoop loop = new FixedStepLoop(world, Worlds.STEP_SECONDS);
    return new WorldScreen(world, loop.beforeEachStep(game.beforePlayedStep(world, saveFile)));
  }

  private void simulateWithoutWindow(World world, String reason) {
    command
        .commandLine()
        .getOut()
        .println(reason + ", so the game plays itself for ten seconds and writes a picture.");
    Simulation.useHeadlessMode();
    Simulation simulation = new Simulation(game, world, command);
    simulation.run(STEPS_WITHOUT_A_DISPLAY);
    simulation.printResults();
    simulation.printWorld();
    simulation.writePng(Path.of(game.name() + ".png"));
  }
}
