package dev.orrery.sample.cli;

import dev.orrery.sample.Asteroids;
import dev.orrery.sample.art.Particles;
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
    description = "Let the autopilot fly with no window, and print how the world ends up.")
final class SimulateCommand implements Runnable {
  private static final int MOST_THREADS = 1024;

  // With room for the tables to grow, and for a checksum and a picture.
  private static final int BYTES_A_PARTICLE = 250;

  @Spec CommandSpec command = CommandSpec.create();

  @Option(
      names = "--steps",
      paramLabel = "N",
      description = "Steps of 1/60 s. Default: ${DEFAULT-VALUE}.")
  long steps = 600;

  @Option(
      names = "--seed",
      paramLabel = "S",
      description = "The random seed. Default: ${DEFAULT-VALUE}.")
  long seed = 1;

  @Option(
      names = "--threads",
      paramLabel = "T",
      description = "Threads for the ASYNC phase. Default: one a core.")
  int threads = Math.min(MOST_THREADS, Runtime.getRuntime().availableProcessors());

  @Option(
      names = "--mode",
      paramLabel = "simulation|editor",
      description = "In editor mode nothing moves. Default: simulation.")
  RunMode mode = RunMode.SIMULATION;

  @Option(
      names = "--scene",
      paramLabel = "FILE",
      description = "A scene file, or one in the jar such as physics.scene.json.")
  @Nullable Path scene;

  @Option(names = "--particles", paramLabel = "N", description = "Add this many specks of dust.")
  int particles;

  @Option(
      names = "--resume",
      paramLabel = "FILE",
      description = "Go on from a saved game, with its own seed, objects and particles.")
  @Nullable Path resume;

  @Option(names = "--save", paramLabel = "FILE", description = "Save the game at the end.")
  @Nullable Path save;

  @Option(names = "--png", paramLabel = "FILE", description = "Write a picture at the end.")
  @Nullable Path png;

  @Option(names = "--profile", description = "Print the time that each update function took.")
  boolean profile;

  @Override
  public void run() {
    checkArguments();
    PrintWriter out = command.commandLine().getOut();
    try (World world = new Asteroids(threads).create(mode, seed)) {
      fill(world);
      world.profiler().setEnabled(profile);
      Simulation simulation = new Simulation(world, command);
      simulation.run(steps);
      out.println("steps: " + steps);
      simulation.printMatch();
      simulation.printWorld();
      if (save != null) {
        world.module(SavedGames.class).save(save);
        out.println("saved: " + save.toAbsolutePath());
      }
      if (png != null) {
        showWhatHasNotStepped(world);
        simulation.writePng(png);
      }
      if (profile) {
        simulation.printProfile();
      }
    }
  }

  private void fill(World world) {
    PrintWriter err = command.commandLine().getErr();
    if (resume == null) {
      Levels.load(world, scene, err);
      world.module(Particles.class).scatterDust(particles);
    } else {
      Levels.findPrefabsBeside(world, scene != null ? scene : resume);
      world.module(SavedGames.class).load(resume).forEach(err::println);
    }
  }

  /** Components open and labels draw in an update, so with no steps the picture would be bare. */
  private void showWhatHasNotStepped(World world) {
    if (steps == 0) {
      world.setPaused(true);
      world.update(0);
    }
  }

  /** Refuses bad arguments before a long run, not after it. */
  private void checkArguments() {
    long mostParticles = Runtime.getRuntime().maxMemory() / BYTES_A_PARTICLE;
    require(steps >= 0, "--steps must be 0 or more, not " + steps);
    require(
        threads >= 1 && threads <= MOST_THREADS,
        "--threads must be from 1 to " + MOST_THREADS + ", not " + threads);
    require(particles >= 0, "--particles must be 0 or more, not " + particles);
    require(
        particles <= mostParticles,
        "--particles can be at most " + mostParticles + " in this heap; give java a larger -Xmx");
    for (String option : List.of("--seed", "--particles")) {
      require(
          resume == null || !command.commandLine().getParseResult().hasMatchedOption(option),
          option + " cannot be used with --resume: a saved game has its own. Leave one out");
    }
    requireWritable("--png", png);
    requireWritable("--save", save);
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
