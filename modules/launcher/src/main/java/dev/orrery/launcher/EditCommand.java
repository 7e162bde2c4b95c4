package dev.orrery.launcher;

import dev.orrery.editor.Editor;
import dev.orrery.world.RunMode;
import dev.orrery.world.World;
import java.nio.file.Path;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Parameters;

@Command(name = "edit", description = "Open a scene in the editor.")
final class EditCommand implements Runnable {
  @Parameters(
      arity = "0..1",
      paramLabel = "FILE",
      description =
          "A scene file, new or not, or a scene in the jar. Default: a copy of the first level.")
  @Nullable Path file;

  private final GameSetup game;

  EditCommand(GameSetup game) {
    this.game = game;
  }

  @Override
  public void run() {
    Editor editor = Editor.of(game.project());
    if (file == null) {
      editor.open(game.sceneToEdit());
    } else if (isAsset(file)) {
      editor.open(SceneFiles.toAsset(file));
    } else {
      editor.open(file);
    }
  }

  private boolean isAsset(Path path) {
    // Only a world knows the asset root that the game's module has bound.
    try (World world = Worlds.create(game, RunMode.EDITOR, 0, 1)) {
      return SceneFiles.isAsset(world, path);
    }
  }
}
