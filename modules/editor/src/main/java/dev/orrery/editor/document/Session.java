package dev.orrery.editor.document;

import dev.orrery.scene.file.Problem;
import dev.orrery.scene.spi.edit.SceneImage;
import dev.orrery.world.RunMode;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** What the parts of a document share: its game, worlds, notices and listeners. */
final class Session {
  private static final String UNTITLED = "untitled.scene.json";

  final Project project;
  final Notices notices = new Notices();
  final List<Consumer<Document.Aspect>> listeners = new ArrayList<>();
  final List<Runnable> reloadListeners = new ArrayList<>();

  /** Called when another world has taken the edited one's place. */
  final List<Runnable> replacementListeners = new ArrayList<>();

  Game game;
  HostedWorld edited;
  @Nullable HostedWorld playing;

  /** Where prefabs are written, and looked for first. */
  @Nullable Path assetFolder;

  /** The edited scene's file, or null if it has none. */
  @Nullable Path sceneFile;

  Session(Project project) {
    this.project = project;
    game = new Game(project.modules, project.worlds, null);
    edited = host(RunMode.EDITOR);
  }

  /** Returns the name to load a scene by. A whole path is never taken for one of its prefabs. */
  static String nameOf(@Nullable Path file) {
    return file == null ? UNTITLED : file.toString();
  }

  HostedWorld host(RunMode mode) {
    return game.host(mode, notices);
  }

  /**
   * Creates a world to edit, with prefabs read afresh, and fills it. If that throws, it is closed.
   */
  HostedWorld load(Game code, @Nullable Path folder, Function<HostedWorld, List<Problem>> loader) {
    HostedWorld next = code.host(RunMode.EDITOR, notices);
    try {
      next.scenes.reloadPrefabs();
      next.useFolder(folder);
      next.loadWarnings = loader.apply(next);
      return next;
    } catch (RuntimeException | Error refused) {
      next.close();
      throw refused;
    }
  }

  /** Builds a state of the edited scene again, with the same ids and selection. */
  HostedWorld rebuild(Game code, SceneImage image) {
    HostedWorld next =
        load(code, assetFolder, world -> world.editing.load(image, nameOf(sceneFile)));
    next.selected = edited.selected;
    return next;
  }

  /** Closes the edited world and takes another. The history must hold nothing of the old one. */
  void replaceEdited(HostedWorld next) {
    edited.close();
    notices.remove(edited.loadWarnings);
    edited = next;
    notices.report(next.loadWarnings);
    replacementListeners.forEach(Runnable::run);
  }

  /** Calls a function with a temporary empty world, whose failures are not reported. */
  <T> T withScratchWorld(Game code, Function<HostedWorld, T> use) {
    HostedWorld scratch = code.host(RunMode.EDITOR, new Notices());
    try {
      scratch.useFolder(assetFolder);
      return use.apply(scratch);
    } finally {
      scratch.close();
    }
  }

  HostedWorld shown() {
    return playing == null ? edited : playing;
  }

  void notify(Document.Aspect aspect) {
    List.copyOf(listeners).forEach(listener -> listener.accept(aspect));
  }
}
