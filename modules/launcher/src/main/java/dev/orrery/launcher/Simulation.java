package dev.orrery.launcher;

import dev.orrery.draw.DrawList;
import dev.orrery.draw.java2d.Java2dRenderer;
import dev.orrery.snapshot.Snapshots;
import dev.orrery.world.Profiler;
import dev.orrery.world.World;
import java.io.IOException;
import java.io.PrintWriter;
import java.io.UncheckedIOException;
import java.nio.file.Path;
import java.time.Duration;
import java.util.Locale;
import picocli.CommandLine.Model.CommandSpec;

/** Steps a world with no window, and reports on it. */
final class Simulation {
  private static final long NANOS_BETWEEN_REPORTS = Duration.ofSeconds(2).toNanos();

  private final GameSetup game;
  private final World world;
  private final PrintWriter out;
  private final PrintWriter progress;

  Simulation(GameSetup game, World world, CommandSpec command) {
    this.game = game;
    this.world = world;
    out = command.commandLine().getOut();
    progress = command.commandLine().getErr();
  }

  /**
   * Stops Java2D, in this whole process, from connecting to a display that may not be reachable.
   */
  static void useHeadlessMode() {
    System.setProperty("java.awt.headless", "true");
  }

  void run(long steps) {
    Runnable beforeStep = game.beforeSimulatedStep(world);
    long lastReport = System.nanoTime();
    for (long step = 1; step <= steps; step++) {
      beforeStep.run();
      world.update(Worlds.STEP_SECONDS);
      if (System.nanoTime() - lastReport > NANOS_BETWEEN_REPORTS) {
        lastReport = System.nanoTime();
        progress.printf(Locale.ROOT, "step %d of %d (%.0f%%)%n", step, steps, 100.0 * step / steps);
      }
    }
  }

  void printResults() {
    out.println("tick: " + world.clock().tick());
    game.printResults(world, out);
  }

  void printWorld() {
    out.println("objects: " + world.objectCount());
    out.printf("checksum: %016x%n", world.module(Snapshots.class).checksum());
  }

  void printProfile() {
    String row = "%-16s %-32s %10s %10s %10s %10s%n";
    out.printf(row, "phase", "function", "count", "mean us", "max us", "total ms");
    for (Profiler.Timing timing : world.profiler().timings()) {
      out.printf(
          row,
          timing.function().phase(),
          timing.function().name(),
          timing.count(),
          decimal(timing.meanNanos() / 1e3),
          decimal(timing.maxNanos() / 1e3),
          decimal(timing.totalNanos() / 1e6));
    }
  }

  void writePng(Path file) {
    world.profiler().setEnabled(false);
    world.present(0, 1);
    try {
      new Java2dRenderer().writePng(world.resource(DrawList.class), 1280, 720, file);
    } catch (IOException e) {
      throw new UncheckedIOException("Cannot write the picture " + file + ": " + e, e);
    }
    out.println("png: " + file.toAbsolutePath());
  }

  private static String decimal(double value) {
    return String.format(Locale.ROOT, "%.1f", value);
  }
}
