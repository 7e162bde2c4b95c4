package dev.orrery.launcher;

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

  private final GameSetup game;

  CheckCommand(GameSetup game) {
    this.game = game;
  }

  @Override
  public void run() {
    PrintWriter out = command.commandLine().getOut();
    try (World world = Worlds.create(game, RunMode.EDITOR, 0, 1)) {
      Scene scene = SceneFiles.load(game, world, file, out);
      // Some errors appear only when components are activated or drawn. In EDITOR mode nothing
      // moves.
      world.update(0);
      world.present(0, 1);
      out.println("warnings: " + scene.problems().size());
      new Simulation(game, world, command).printWorld();
    }
  }
}
