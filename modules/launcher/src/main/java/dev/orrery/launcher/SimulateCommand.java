package dev.orrery.launcher;

import dev.orrery.snapshot.SavedGames;
import dev.orrery.world.RunMode;
import dev.orrery.world.World;
import java.io.PrintWriter;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.ParameterException;
import picocli.CommandLine.Spec;

@Command(
    name = "simulate",
    sortOptions = false,
    description = "Let the game play itself with no window, and print the results.")
final class SimulateCommand implements Runnable {
  private static final int MAX_THREADS = 1024;

  @Spec CommandSpec command = CommandSpec.create();

  @Option(
      names = "--steps",
      paramLabel = "N",
      description = "Steps of 1/60 s. Default: chosen by the game.")
  @Nullable Long steps;

  @Option(
      names = "--seed",
      paramLabel = "S",
      description = "The random seed. Default: ${DEFAULT-VALUE}.")
  long seed = 1;

  @Option(
      names = "--threads",
      paramLabel = "T",
      description = "Threads for the ASYNC phase. Default: one a core.")
  int threads = Math.min(MAX_THREADS, Runtime.getRuntime().availableProcessors());

  @Option(
      names = "--mode",
      paramLabel = "simulation|editor",
      description = "In editor mode nothing moves. Default: simulation.")
  RunMode mode = RunMode.SIMULATION;

  @Option(names = "--scene", paramLabel = "FILE", description = "A scene file, or one in the jar.")
  @Nullable Path scene;

  @Option(
      names = "--resume",
      paramLabel = "FILE",
      description = "Continue a saved game, with its own seed and objects.")
  @Nullable Path resume;

  @Option(names = "--save", paramLabel = "FILE", description = "Save the game at the end.")
  @Nullable Path save;

  @Option(names = "--png", paramLabel = "FILE", description = "Write a picture at the end.")
  @Nullable Path png;

  @Option(names = "--profile", description = "Print the time that each update function took.")
  boolean profile;

  private final GameSetup game;
  private final List<GameOption<?>> options;

  SimulateCommand(GameSetup game, List<GameOption<?>> options) {
    this.game = game;
    this.options = options;
  }

  CommandSpec spec() {
    CommandSpec spec = CommandSpec.forAnnotatedObject(this);
    options.forEach(option -> spec.addOption(option.spec()));
    return spec;
  }

  @Override
  public void run() {
    checkArguments();
    PrintWriter out = command.commandLine().getOut();
    try (World world = Worlds.create(game, mode, seed, threads)) {
      load(world);
      world.profiler().setEnabled(profile);
      Simulation simulation = new Simulation(game, world, command);
      long count = steps != null ? steps : game.defaultSteps(world);
      simulation.run(count);
      out.println("steps: " + count);
      simulation.printResults();
      simulation.printWorld();
      if (save != null) {
        world.module(SavedGames.class).save(save);
        out.println("saved: " + save.toAbsolutePath());
      }
      if (png != null) {
        if (count == 0) {
          updateWithoutMoving(world);
        }
        simulation.writePng(png);
      }
      if (profile) {
        simulation.printProfile();
      }
    }
  }

  private void load(World world) {
    PrintWriter err = command.commandLine().getErr();
    if (resume == null) {
      SceneFiles.load(game, world, scene, err);
      options.forEach(option -> option.apply(world, command.commandLine()));
    } else {
      SceneFiles.addFolderToAssetRoot(world, scene != null ? scene : resume);
      world.module(SavedGames.class).load(resume).forEach(err::println);
    }
  }

  /** Components are activated in an update, so without one the picture would be empty. */
  private static void updateWithoutMoving(World world) {
    world.setPaused(true);
    world.update(0);
  }

  /** Refuses bad arguments before a long run, not after it. */
  private void checkArguments() {
    require(steps == null || steps >= 0, "--steps must be 0 or more, not " + steps);
    require(
        threads >= 1 && threads <= MAX_THREADS,
        "--threads must be from 1 to " + MAX_THREADS + ", not " + threads);
    requireNotResuming("--seed");
    options.forEach(option -> requireNotResuming(option.name()));
    requireWritable("--png", png);
    requireWritable("--save", save);
  }

  private void requireNotResuming(String option) {
    require(
        resume == null || !command.commandLine().getParseResult().hasMatchedOption(option),
        option + " cannot be used with --resume: a saved game has its own. Leave one out");
  }

  private void requireWritable(String option, @Nullable Path file) {
    if (file != null) {
      require(!Files.isDirectory(file), option + " needs a file, but " + file + " is a folder");
      Path folder = file.toAbsolutePath().getParent();
      require(
          folder != null && Files.isDirectory(folder),
          option + " needs the folder " + folder + ", which does not exist");
    }
  }

  private void require(boolean condition, String problem) {
    if (!condition) {
      throw new ParameterException(command.commandLine(), problem);
    }
  }
}
