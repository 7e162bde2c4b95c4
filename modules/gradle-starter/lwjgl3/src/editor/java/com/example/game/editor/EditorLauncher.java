package com.example.game.editor;

import com.example.game.GameModule;
import dev.orrery.editor.Editor;
import dev.orrery.editor.document.Project;
import java.nio.file.Path;

/** Opens the editor on the assets folder, which {@code gradle edit} makes the working directory. */
public final class EditorLauncher {
  private EditorLauncher() {}

  /** Edits the scene that is named, or else the first level. */
  public static void main(String[] args) {
    // Without these, Guice and JOML use sun.misc.Unsafe, and JDK 25 warns about that.
    System.setProperty("guice_bytecode_gen_option", "DISABLED");
    System.setProperty("joml.nounsafe", "true");

    Path assets = Path.of("").toAbsolutePath();
    Editor.of(Project.of(new GameModule()).withAssetFolder(assets))
        .open(assets.resolve(args.length > 0 ? args[0] : GameModule.LEVEL.path()));
  }
}
