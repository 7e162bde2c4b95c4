package dev.orrery.sample.cli;

import com.badlogic.gdx.utils.GdxRuntimeException;
import dev.orrery.libgdx.desktop.GdxDesktop;
import dev.orrery.sample.Asteroids;
import dev.orrery.sample.play.Window;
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
    description = "Play in a window. With no display, simulate and write asteroids.png instead.",
    footer = {
      "",
      "Keys: Enter starts, the arrows or W A D fly, Space fires, holding R rewinds,",
      "F5 saves, F9 loads, P pauses, Tab is the autopilot, F3 the profiler, Esc quits."
    })
final class PlayCommand implements Runnable {
  private static final int STEPS_WITHOUT_A_DISPLAY = 600;

  @Spec CommandSpec command = CommandSpec.create();

  @Option(
      names = "--scene",
      paramLabel = "FILE",
      description = "A scene file, or one in the jar such as physics.scene.json.")
  @Nullable Path scene;

  @Option(
      names = "--seed",
      paramLabel = "S",
      description = "The random seed. Default: a new one each time.")
  long seed = System.nanoTime();

  @Option(
      names = "--save",
      paramLabel = "FILE",
      description = "The file that F5 writes and F9 reads. Default: ${DEFAULT-VALUE}.")
  Path saveFile = Path.of("asteroids.save.json");

  @Override
  public void run() {
    Asteroids game = new Asteroids(Runtime.getRuntime().availableProcessors());
    try (World world = game.create(RunMode.SIMULATION, seed)) {
      Levels.load(world, scene, command.commandLine().getErr());
      if (GdxDesktop.hasDisplay()) {
        play(world);
      } else {
        simulateInstead(world, "There is no display");
      }
    }
  }

  private void play(World world) {
    Window window = new Window(world, saveFile);
    try {
      window.open();
    } catch (GdxRuntimeException | UnsatisfiedLinkError e) {
      if (window.wasOpened()) {
        throw e;
      }
      simulateInstead(world, "No display could be opened (" + e.getMessage() + ")");
    }
  }

  private void simulateInstead(World world, String reason) {
    command
        .commandLine()
        .getOut()
        .println(reason + ", so the autopilot flies for ten seconds and leaves a picture.");
    Simulation.keepOffTheDisplay();
    Simulation simulation = new Simulation(world, command);
    simulation.run(STEPS_WITHOUT_A_DISPLAY);
    simulation.printMatch();
    simulation.printWorld();
    simulation.writePng(Path.of("asteroids.png"));
  }
}
