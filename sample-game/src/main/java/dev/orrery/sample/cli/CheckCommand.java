package dev.orrery.sample.cli;

import dev.orrery.sample.Asteroids;
import dev.orrery.scene.Scene;
import dev.orrery.world.RunMode;
import dev.orrery.world.World;
import java.io.PrintWriter;
import java.nio.file.Path;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Parameters;
import picocli.CommandLine.Spec;

@Command(
    name = "check",
    description = "Load a scene or prefab and list its problems. Errors give exit code 1.")
final class CheckCommand implements Runnable {
  @Spec CommandSpec command = CommandSpec.create();

  @Parameters(paramLabel = "FILE", description = "The file, or a scene in the jar.")
  @Nullable Path file;

  @Override
  public void run() {
    PrintWriter out = command.commandLine().getOut();
    try (World world = new Asteroids(1).create(RunMode.EDITOR, 0)) {
      Scene scene = Levels.load(world, file, out);
      // Some faults show only when components open or draw. In the editor this moves nothing.
      world.update(0);
      world.present(0, 1);
      out.println("warnings: " + scene.problems().size());
      new Simulation(world, command).printWorld();
    }
  }
}
