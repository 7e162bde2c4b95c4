package dev.orrery.editor.document;

import com.google.inject.Injector;
import dev.orrery.editor.internal.files.RecentFiles;
import dev.orrery.editor.internal.port.CodeReload;
import dev.orrery.editor.internal.port.DocumentPort;
import dev.orrery.editor.internal.port.PrefabCommands;
import dev.orrery.editor.internal.port.ProblemList;
import dev.orrery.scene.Scenes;
import dev.orrery.scene.spi.edit.SceneEditing;
import dev.orrery.world.GameObject;
import dev.orrery.world.World;
import java.nio.file.Path;
import java.util.List;
import java.util.function.Function;

/** Hands the document's package-private parts to the window. */
final class Port implements DocumentPort {
  private final Session session;
  private final History history;
  private final CodeReload code;
  private final PrefabCommands prefabs;

  Port(Session session, History history, CodeReload code, PrefabCommands prefabs) {
    this.prefabs = prefabs;
    this.code = code;
    this.session = session;
    this.history = history;
  }

  @Override
  public void asOneEdit(String label, Runnable commands) {
    History.Group group = history.group(label);
    try {
      commands.run();
      group.close();
    } finally {
      group.cancel();
    }
  }

  @Override
  public ProblemList problems() {
    return session.notices.problems;
  }

  @Override
  public SceneEditing editing() {
    return session.shown().editing;
  }

  @Override
  public PrefabCommands prefabs() {
    return prefabs;
  }

  @Override
  public Injector injector() {
    return session.game.injector;
  }

  @Override
  public void onCodeReloaded(Runnable listener) {
    session.reloadListeners.add(listener);
  }

  @Override
  public CodeReload code() {
    return code;
  }

  @Override
  public <T> T withScratchWorld(Function<World, T> use) {
    return session.withScratchWorld(session.game, scratch -> use.apply(scratch.world));
  }

  @Override
  public boolean isSpawned(GameObject object) {
    if (session.playing != null) {
      return !session.playing.fromScene.contains(object.id());
    }
    GameObject at = object;
    while (at != null && !at.hasTag(Scenes.UNSAVED)) {
      at = at.parent();
    }
    return at != null;
  }

  @Override
  public RecentFiles recentFiles() {
    return new RecentFiles(fileOfThisGame("recent"));
  }

  @Override
  public Path gridFile() {
    return fileOfThisGame("grid");
  }

  @Override
  public void numberName(GameObject object) {
    CopyNames.number(List.of(object));
  }

  private Path fileOfThisGame(String kind) {
    String game = Integer.toHexString(session.project.gameName().hashCode());
    return session.project.recoveryFolder.resolve(kind + "-" + game + ".txt");
  }
}
