package dev.orrery.sample.cli;

import dev.orrery.editor.Editor;
import dev.orrery.editor.document.Project;
import dev.orrery.sample.AsteroidsModule;
import dev.orrery.world.AssetPath;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Parameters;

@Command(name = "edit", description = "Open a scene in the editor.")
final class EditCommand implements Runnable {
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

  @Parameters(
      arity = "0..1",
      paramLabel = "FILE",
      description =
          "A scene file, new or not, or a scene in the jar. Default: a copy of the level.")
  @Nullable Path file;

  @Override
  public void run() {
    Editor editor = Editor.of(Project.of(new AsteroidsModule()).withPrefabs(PLACEABLE));
    if (file == null || Levels.isInTheJar(file)) {
      editor.open(Levels.inTheJar(file));
    } else {
      editor.open(file);
    }
  }
}
