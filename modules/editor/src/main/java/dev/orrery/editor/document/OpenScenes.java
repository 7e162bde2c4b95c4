package dev.orrery.editor.document;

import dev.orrery.editor.internal.files.FileStamp;
import dev.orrery.scene.file.Problem;
import dev.orrery.scene.file.SceneException;
import dev.orrery.scene.spi.edit.SceneImage;
import java.nio.file.Path;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.List;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** The file of the edited scene, and the scenes that wait while one of their prefabs is edited. */
final class OpenScenes {
  /** Where a scene is saved, which version was saved last, and the draft of what was not. */
  private record Storage(@Nullable FileStamp stamp, long savedVersion, Recovery recovery) {}

  /** A scene as text. It holds no game class, so it outlasts a code reload. */
  private record Waiting(
      Storage storage,
      SceneImage image,
      UndoStack steps,
      List<Long> selected,
      @Nullable Path folder) {}

  private final Session session;
  private final History history;
  private final Assets assets;
  private final Play play;
  private final Deque<Waiting> waiting = new ArrayDeque<>();
  private Storage storage;

  OpenScenes(Session session, History history, Assets assets) {
    this.session = session;
    this.history = history;
    this.assets = assets;
    storage = new Storage(null, history.version(), new Recovery(session));
    play = new Play(session, history, this::draftNow);
  }

  Play play() {
    return play;
  }

  @Nullable FileStamp stamp() {
    return storage.stamp();
  }

  Recovery recovery() {
    return storage.recovery();
  }

  boolean isModified() {
    return history.version() != storage.savedVersion();
  }

  /** Names the scenes that wait, the outermost first. */
  List<String> waitingNames() {
    Deque<String> names = new ArrayDeque<>();
    waiting.forEach(scene -> names.push(nameOf(scene.storage().stamp())));
    return List.copyOf(names);
  }

  boolean isAnyWaitingModified() {
    return waiting.stream().anyMatch(s -> s.steps().version != s.storage().savedVersion());
  }

  /** Drops the edited scene and those that wait, and edits what the loader brings. */
  void open(@Nullable FileStamp origin, Function<HostedWorld, List<Problem>> loader) {
    Path folder = assets.folderFor(origin == null ? null : origin.file);
    HostedWorld next = load(folder, loader);
    discardDrafts();
    waiting.clear();
    history.startAfresh();
    show(next, folder, new Storage(origin, history.version(), recovery()));
  }

  /** Opens a draft as unsaved edits. */
  void recover(Draft draft, Function<HostedWorld, List<Problem>> loader) {
    open(draft.origin, loader);
    storage = new Storage(draft.origin, -1, recovery());
    if (recovery().write(history.version(), stamp())) {
      draft.discard();
    }
    session.notify(Document.Aspect.FILE);
  }

  /** Sets the edited scene aside, with its draft and its history, and edits a prefab. */
  void enter(FileStamp prefab, Function<HostedWorld, List<Problem>> loader) {
    SceneImage image = session.edited.editing.image();
    HostedWorld next = load(assets.folder(), loader);
    draftNow();
    history.detach();
    waiting.push(
        new Waiting(
            storage, image, history.startAfresh(), session.edited.selected, assets.folder()));
    show(next, assets.folder(), new Storage(prefab, history.version(), new Recovery(session)));
  }

  /** Drops the edited prefab, and goes on with the scene that was set aside last. */
  void leave() {
    Waiting scene = waiting.peek();
    if (scene == null) {
      throw new IllegalStateException(
          "No scene is waiting. Open a prefab from its instance first.");
    }
    String name = nameOf(scene.storage().stamp());
    HostedWorld next = load(scene.folder(), world -> world.editing.load(scene.image(), name));
    next.selected = scene.selected();
    waiting.pop();
    recovery().discard();
    history.resume(scene.steps());
    show(next, scene.folder(), scene.storage());
  }

  private HostedWorld load(@Nullable Path folder, Function<HostedWorld, List<Problem>> loader) {
    history.checkNoGroup("open a scene");
    session.notices.clear();
    try {
      return session.load(session.game, folder, loader);
    } catch (RuntimeException refused) {
      session.notices.report(refused);
      throw refused;
    }
  }

  private void show(HostedWorld next, @Nullable Path folder, Storage place) {
    play.stop();
    session.replaceEdited(next);
    assets.use(folder);
    assets.rememberUsed();
    storage = place;
    session.sceneName = nameOf(place.stamp());
    session.notify(Document.Aspect.HIERARCHY);
    session.notify(Document.Aspect.FILE);
  }

  void saveAs(Path file) {
    history.checkNoGroup("save");
    try {
      session.notices.report(session.edited.scenes.save(file));
    } catch (SceneException refused) {
      session.notices.report(refused);
      throw refused;
    }
    FileStamp written = stampOf(file);
    storage = new Storage(written, history.version(), recovery());
    session.sceneName = nameOf(written);
    recovery().discard();
    assets.follow(written.file);
    session.notify(Document.Aspect.FILE);
  }

  static FileStamp stampOf(Path file) {
    return new FileStamp(file.toAbsolutePath().normalize());
  }

  static String nameOf(@Nullable FileStamp stamp) {
    return stamp == null ? Session.UNTITLED : String.valueOf(stamp.file.getFileName());
  }

  private void draftNow() {
    if (isModified()) {
      recovery().write(history.version(), stamp());
    }
  }

  void discardDrafts() {
    recovery().discard();
    waiting.forEach(scene -> scene.storage().recovery().discard());
  }
}
