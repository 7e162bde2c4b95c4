package dev.orrery.editor.document;

import dev.orrery.editor.internal.files.AssetFolders;
import dev.orrery.editor.internal.files.FileStamp;
import dev.orrery.scene.file.Problem;
import dev.orrery.scene.file.SceneException;
import dev.orrery.scene.file.Source;
import dev.orrery.scene.spi.edit.SceneImage;
import java.nio.file.Path;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.List;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** The file of the edited scene, and the scenes that wait while one of their prefabs is edited. */
final class OpenScenes {
  /** Where a scene is saved, which version was saved last, and the draft of what was not. */
  private record Storage(@Nullable FileStamp stamp, long savedVersion, Recovery recovery) {
    @Nullable Path file() {
      return stamp == null ? null : stamp.file;
    }

    String shortName() {
      return stamp == null ? "Untitled" : String.valueOf(stamp.file.getFileName());
    }

    boolean isAt(Path other) {
      return stamp != null && AssetFolders.isSameFile(stamp.file, other);
    }
  }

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
  private final SaveCheck check;
  private final Deque<Waiting> waiting = new ArrayDeque<>();
  private Storage storage;

  /** Why the last save failed. It leaves the problems with the next edit or save. */
  private List<Problem> lastRefusal = List.of();

  OpenScenes(Session session, History history, Assets assets) {
    this.session = session;
    this.history = history;
    this.assets = assets;
    check = new SaveCheck(session, assets);
    storage = new Storage(null, history.version(), new Recovery(session));
    play = new Play(session, history, this::draftNow);
    session.listeners.add(
        aspect -> {
          if (aspect == Document.Aspect.VALUES) {
            withdrawRefusal();
          }
        });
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
    waiting.forEach(scene -> names.push(scene.storage().shortName()));
    return List.copyOf(names);
  }

  boolean isAnyWaitingModified() {
    return waiting.stream().anyMatch(s -> s.steps().version != s.storage().savedVersion());
  }

  /** Says whether the edited file is named like a prefab, or was opened from an instance. */
  boolean isPrefab() {
    Path file = storage.file();
    return file != null && isPrefab(file);
  }

  private boolean isPrefab(Path file) {
    return AssetFolders.isPrefab(file) || (!waiting.isEmpty() && storage.isAt(file));
  }

  /** Drops the edited scene and those that wait, and edits a source, or with null nothing. */
  void open(@Nullable FileStamp origin, @Nullable Source source) {
    Path folder = assets.folderFor(origin == null ? null : origin.file);
    HostedWorld next = load(folder, world -> read(source, world));
    discardDrafts();
    waiting.clear();
    history.startEmpty();
    show(next, folder, new Storage(origin, history.version(), recovery()));
  }

  /** Drops the edited scene and edits a source. Those that wait go on waiting. */
  void replace(FileStamp origin, Source source) {
    HostedWorld next = load(assets.folder(), world -> read(source, world));
    recovery().discard();
    history.startEmpty();
    show(next, assets.folder(), new Storage(origin, history.version(), recovery()));
  }

  private static List<Problem> read(@Nullable Source source, HostedWorld into) {
    return source == null ? List.of() : into.editing.prefabs().open(source);
  }

  /** Opens a draft as unsaved edits. */
  void recover(Draft draft) {
    open(draft.origin, draft.source());
    storage = new Storage(draft.origin, -1, recovery());
    if (recovery().write(history.version(), stamp())) {
      draft.discard();
    }
    session.notify(Document.Aspect.FILE);
  }

  /** Sets the edited scene aside, with its draft and its history, and edits a prefab. */
  void enter(Path file) {
    if (isOpen(file)) {
      throw new IllegalArgumentException(
          file.getFileName() + " is open already." + (isWaiting(file) ? " Go back to it." : ""));
    }
    FileStamp prefab = stampOf(file);
    SceneImage image = session.edited.editing.image();
    HostedWorld next = load(assets.folder(), world -> read(Source.of(prefab.file), world));
    next.selected = next.idsOf(next.savedRoots().stream().limit(1).toList());
    draftNow();
    history.detach();
    waiting.push(
        new Waiting(
            storage, image, history.startEmpty(), session.edited.selected, assets.folder()));
    show(next, assets.folder(), new Storage(prefab, history.version(), new Recovery(session)));
  }

  /** Says whether a file is being edited, or waits. */
  boolean isOpen(Path file) {
    return storage.isAt(file) || isWaiting(file);
  }

  private boolean isWaiting(Path file) {
    return waiting.stream().anyMatch(scene -> scene.storage().isAt(file));
  }

  /** Drops the edited prefab, and goes on with the scene that was set aside last. */
  void leave() {
    Waiting scene = waiting.peek();
    if (scene == null) {
      throw new IllegalStateException(
          "No scene is waiting. Open a prefab from its instance first.");
    }
    String name = Session.nameOf(scene.storage().file());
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
    session.assetFolder = folder;
    session.sceneFile = place.file();
    storage = place;
    session.replaceEdited(next);
    session.notify(Document.Aspect.HIERARCHY);
    session.notify(Document.Aspect.FILE);
  }

  void saveAs(Path file) {
    history.checkNoGroup("save");
    withdrawRefusal();
    try {
      byte[] bytes = session.edited.editing.image().bytes();
      check.checkEdited(file, bytes, isPrefab(file));
      check.checkUsers(file, bytes, waitingSources(file));
      session.notices.report(session.edited.scenes.save(file));
    } catch (SceneException refused) {
      lastRefusal = refused.problems();
      session.notices.report(refused);
      throw refused;
    }
    FileStamp written = stampOf(file);
    storage = new Storage(written, history.version(), recovery());
    session.sceneFile = written.file;
    recovery().discard();
    assets.follow(written.file);
    session.notify(Document.Aspect.FILE);
  }

  private void withdrawRefusal() {
    session.notices.remove(lastRefusal);
    lastRefusal = List.of();
  }

  static FileStamp stampOf(Path file) {
    return new FileStamp(file.toAbsolutePath().normalize());
  }

  /**
   * Throws {@link SceneException} if new content for a prefab would break a scene that uses it.
   *
   * @param edited what the edited scene will be by then
   */
  void checkUsers(Path prefab, byte[] bytes, SceneImage edited) {
    List<Source> open = new ArrayList<>(waitingSources(prefab));
    open.add(Source.of(Session.nameOf(storage.file()), edited.bytes()));
    check.checkUsers(prefab, bytes, open);
  }

  private List<Source> waitingSources(Path except) {
    return waiting.stream()
        .filter(scene -> !scene.storage().isAt(except))
        .map(scene -> Source.of(Session.nameOf(scene.storage().file()), scene.image().bytes()))
        .toList();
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
