package dev.orrery.editor.document;

import dev.orrery.editor.internal.files.FileStamp;
import dev.orrery.editor.internal.port.DocumentPort;
import dev.orrery.scene.file.SceneException;
import dev.orrery.scene.file.Source;
import dev.orrery.scene.property.PropertyType;
import dev.orrery.world.AssetPath;
import dev.orrery.world.GameObject;
import dev.orrery.world.World;
import java.io.OutputStream;
import java.nio.file.Path;
import java.util.List;
import java.util.Objects;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/**
 * The scene that is being edited, for any front end to drive.
 *
 * <pre>{@code
 * try (Document document = new Document(Project.of(new GameModule()))) {
 *   document.open(Path.of("level.scene.json"));
 *   document.commands().create("gate", null);
 *   document.play().start();
 *   document.advance(1 / 60.0);   // once a frame
 *   document.play().stop();
 *   document.save();
 * }
 * }</pre>
 *
 * <p>Read objects as usual, but change them through {@link #commands}. What game code throws in a
 * step or callback becomes a {@link Notice}. An open or save that fails throws {@link
 * SceneException}, and leaves the document and the file as they were. Opening and closing drop
 * unsaved work without asking, so check {@link #isModified} first. Use it from one thread.
 */
public final class Document implements AutoCloseable {
  /**
   * What has changed, for a listener. Changes that game code makes during {@link #advance} are not
   * reported.
   */
  public enum Aspect {
    /** Objects were added, removed or moved in the tree, or another world is shown. */
    HIERARCHY,
    /** An edit was made, undone or redone, which may have changed the selection too. */
    VALUES,
    SELECTION,
    /** Play started, paused, went on or stopped. */
    PLAY,
    /** A scene was opened or saved. */
    FILE
  }

  private final Session session;
  private final History history;
  private final Assets assets;
  private final Commands commands;
  private final Selection selection;
  private final OpenScenes scenes;
  private final CodeReloader code;
  private final Play play;

  /** The window reads it through {@code Internals}. */
  final DocumentPort port;

  /**
   * Creates the game's injector, and an empty scene with no file.
   *
   * @throws com.google.inject.CreationException if the game's modules are wired wrongly
   */
  public Document(Project project) {
    session = new Session(project);
    history = new History(session);
    assets = new Assets(session);
    scenes = new OpenScenes(session, history, assets);
    commands = new Commands(session, history, assets, scenes);
    selection = new Selection(session);
    play = scenes.play();
    code = new CodeReloader(session, history, commands, play);
    port =
        new Port(session, history, code, new Prefabs(session, history, assets, scenes, commands));
  }

  /** Returns the commands that change the scene. */
  public Commands commands() {
    return commands;
  }

  /** Returns undo and redo. */
  public History history() {
    return history;
  }

  /** Returns the selected objects. */
  public Selection selection() {
    return selection;
  }

  /** Returns the control that runs the scene. */
  public Play play() {
    return play;
  }

  /** Returns what has gone wrong since the scene was opened. */
  public Notices notices() {
    return session.notices;
  }

  /** Calls a listener after each change from now on. */
  public void addListener(Consumer<Aspect> listener) {
    session.listeners.add(Objects.requireNonNull(listener, "listener"));
  }

  /**
   * Runs one frame: updates the shown world, fills its draw list, and writes a draft of unsaved
   * work when one is due.
   *
   * @throws IllegalArgumentException if the time is negative or not finite
   */
  public void advance(double seconds) {
    if (!(seconds >= 0 && Double.isFinite(seconds))) {
      throw new IllegalArgumentException(
          "A frame cannot last " + seconds + " seconds. Pass 0 or more.");
    }
    if (play.isActive()) {
      play.advance(seconds);
    } else {
      World world = world();
      session.edited.run(() -> world.update((float) seconds));
      session.edited.run(() -> world.present((float) seconds, 1));
    }
    if (!isModified()) {
      scenes.recovery().discard();
    } else if (!history.isGrouping()) {
      scenes.recovery().advance(seconds, history.version(), scenes.stamp());
    }
  }

  /** Returns the world to show: the running copy during play, and otherwise the edited one. */
  public World world() {
    return session.shown().world;
  }

  /** Returns the objects without a parent, in the order in which they are saved. */
  public List<GameObject> roots() {
    return session.shown().editing.roots();
  }

  /**
   * Returns a number, never 0, that stays with an object through undo and into play.
   *
   * @throws IllegalArgumentException if the object is destroyed, or not in the {@link #world}
   */
  public long idOf(GameObject object) {
    session.shown().checkOwn(object);
    return session.shown().editing.idOf(object);
  }

  /** Returns the shown world's object with an id from {@link #idOf}, or null. */
  public @Nullable GameObject find(long id) {
    return session.shown().editing.find(id);
  }

  /** Returns an object's {@code Component}s in order, and then its data components as records. */
  public List<Object> components(GameObject object) {
    return session.shown().editing.components(object);
  }

  /** Returns the game's component classes and data component records. */
  public List<Class<?>> componentTypes() {
    return session.edited.editing.componentTypes();
  }

  /** Returns the name that files give a component type. */
  public String nameOf(Class<?> componentType) {
    return session.edited.editing.nameOf(componentType);
  }

  /**
   * Describes the fields of a component type.
   *
   * @throws SceneException if it has a field that cannot be saved
   */
  public PropertyType typeOf(Class<?> componentType) {
    return session.edited.editing.typeOf(componentType);
  }

  /** Returns the prefab of which an object is the instance's root, or null. */
  public @Nullable AssetPath prefabOf(GameObject object) {
    return session.shown().editing.prefabOf(object);
  }

  /**
   * Lists the prefabs in the {@link #assetFolder}, those that the project names, and those that
   * opened scenes use.
   */
  public List<AssetPath> prefabs() {
    return assets.prefabs();
  }

  /** Returns where prefabs are written, or null if that depends on a file yet to be chosen. */
  public @Nullable Path assetFolder() {
    return assets.folder();
  }

  /** Returns the scene's file, or null if it has none yet. */
  public @Nullable Path file() {
    FileStamp stamp = scenes.stamp();
    return stamp == null ? null : stamp.file;
  }

  /** Says whether there are unsaved edits. Undoing back to the saved state makes it false. */
  public boolean isModified() {
    return scenes.isModified();
  }

  /** Says whether another program has changed or deleted the file. It is cheap to ask. */
  public boolean isChangedOnDisk() {
    FileStamp stamp = scenes.stamp();
    return stamp != null && stamp.seemsChanged();
  }

  /**
   * Starts an empty scene.
   *
   * @param file where {@link #save} will write it, or null if that is not known yet
   * @throws IllegalStateException if a {@link History.Group} is open
   */
  public void startNew(@Nullable Path file) {
    scenes.open(file == null ? null : OpenScenes.stampOf(file), null);
  }

  /**
   * Opens a scene or prefab file. An instance of a prefab that cannot be loaded becomes a
   * placeholder, which is saved as it was, and a warning among the {@link #notices}.
   *
   * @throws SceneException if the file cannot be read, or has errors
   * @throws IllegalStateException if a {@link History.Group} is open
   */
  public void open(Path file) {
    scenes.open(OpenScenes.stampOf(file), Source.of(file));
  }

  /**
   * Opens a copy of a scene in the asset root, such as one inside a jar. It has no file.
   *
   * @throws SceneException if the scene cannot be read, or has errors
   * @throws IllegalStateException if a {@link History.Group} is open
   */
  public void open(AssetPath scene) {
    scenes.open(null, assets.sourceOf(scene));
  }

  /** Lists the unsaved work that crashed editors of this game left, newest first. */
  public List<Draft> abandonedDrafts() {
    return scenes.recovery().abandoned();
  }

  /**
   * Opens a draft as unsaved edits to its file, which is not touched.
   *
   * @throws SceneException if the draft cannot be loaded; it then stays on disk
   * @throws IllegalStateException if a {@link History.Group} is open
   */
  public void recover(Draft draft) {
    scenes.recover(draft);
  }

  /**
   * Saves the edited scene to its {@link #file}, also during play.
   *
   * @throws SceneException if another program has changed the file, or for the reasons of {@link
   *     #saveAs}
   * @throws IllegalStateException if the scene has no file, or a {@link History.Group} is open
   */
  public void save() {
    FileStamp stamp = scenes.stamp();
    if (stamp == null) {
      throw new IllegalStateException("The scene has no file yet. Use saveAs.");
    }
    if (stamp.holdsOtherContent()) {
      throw new SceneException(
          stamp.file.toString(),
          "The file has changed on disk since it was read. Open it again, or use Save As to replace"
              + " it.",
          null);
    }
    saveAs(stamp.file);
  }

  /**
   * Saves the edited scene to a file, which becomes its {@link #file}. Any old content is replaced.
   *
   * @throws SceneException if the file cannot be written or would not load again; if it is a prefab
   *     without exactly one root, or inside itself; or if a scene or prefab in the {@link
   *     #assetFolder} that uses it would no longer load
   * @throws IllegalStateException if a {@link History.Group} is open
   */
  public void saveAs(Path file) {
    scenes.saveAs(file);
  }

  /**
   * Writes the bytes that a save would write, and leaves the stream open.
   *
   * @throws SceneException if a component cannot be saved, or the stream fails
   */
  public void writeTo(OutputStream out) {
    session.edited.scenes.save(out);
  }

  /** Closes the worlds, and deletes the draft of any unsaved work. */
  @Override
  public void close() {
    session.listeners.clear();
    play.end();
    session.edited.close();
    scenes.discardDrafts();
    code.close();
  }
}
