package dev.orrery.scene;

import com.google.inject.Inject;
import dev.orrery.scene.file.AssetRoot;
import dev.orrery.scene.file.Problem;
import dev.orrery.scene.file.SceneException;
import dev.orrery.scene.file.Source;
import dev.orrery.scene.internal.edit.Captures;
import dev.orrery.scene.internal.read.Library;
import dev.orrery.scene.internal.stage.Recipe;
import dev.orrery.scene.internal.stage.Stage;
import dev.orrery.scene.internal.template.Template;
import dev.orrery.scene.internal.write.SceneWriter;
import dev.orrery.scene.spi.json.AtomicFile;
import dev.orrery.world.AssetPath;
import dev.orrery.world.GameObject;
import dev.orrery.world.Tag;
import dev.orrery.world.WorldModule;
import java.io.OutputStream;
import java.io.UncheckedIOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.concurrent.Executor;
import org.jspecify.annotations.Nullable;

/**
 * Loads scenes and prefabs into one world, and saves it. Install {@link SceneModule}, then inject
 * this or look it up.
 *
 * <pre>{@code
 * Scenes scenes = world.module(Scenes.class);
 * Scene level = scenes.load(new AssetPath("levels/one.scene.json"));
 * GameObject rock = scenes.prefab(new AssetPath("prefabs/rock.prefab.json")).instantiate();
 * scenes.save(Path.of("edited.scene.json"));
 * level.remove();
 * }</pre>
 *
 * <p>A load adds to what is in the world, and may happen wherever objects may be created. It adds
 * everything, or throws {@link SceneException} and adds nothing. Opening callbacks wait for the
 * next activation pass, as for any new component.
 *
 * <p>A save to a file replaces it in one step, or throws {@link SceneException} and leaves it
 * whole. Ids, order, prefab instances and unknown data are written as they were loaded.
 */
public final class Scenes extends WorldModule {
  /**
   * Leaves an object and its subtree out of saved scenes. Give it to objects that a component
   * creates for itself, which would otherwise be there twice after loading.
   */
  public static final Tag UNSAVED = Stage.UNSAVED;

  private final Stage stage;

  @Inject
  Scenes(Stage stage) {
    this.stage = stage;
  }

  /** Loads a file. Its prefabs come from the {@link #assetRoot}. */
  public Scene load(Path file) {
    return load(Source.of(file));
  }

  /** Loads a scene from the {@link #assetRoot}. */
  public Scene load(AssetPath scene) {
    return load(Library.source(scene, assetRoot()));
  }

  /** Loads a scene from anywhere else, such as memory. */
  public Scene load(Source source) {
    return build(source, null);
  }

  /** Loads a file, and makes its roots the last children of a parent. */
  public Scene load(Path file, GameObject parent) {
    return load(Source.of(file), parent);
  }

  /** Loads a scene from the {@link #assetRoot} under a parent. */
  public Scene load(AssetPath scene, GameObject parent) {
    return load(Library.source(scene, assetRoot()), parent);
  }

  /** Loads a scene from anywhere else under a parent. */
  public Scene load(Source source, GameObject parent) {
    return build(
        source, Objects.requireNonNull(parent, "The parent is null. For none, leave it out."));
  }

  /**
   * Starts to load a scene from the {@link #assetRoot} without stalling the game. The executor
   * parses it, and {@link SceneLoad#advance} brings it in.
   *
   * @param executor runs the parser, and with it the game's migrations, codecs and the constructors
   *     of its plain values. {@code Runnable::run} parses at once, on this thread
   * @throws SceneException if the path leads out of the asset root; other faults come from {@code
   *     advance}
   * @since 1.1.0
   */
  public SceneLoad loadGradually(AssetPath scene, Executor executor) {
    return loadGradually(Library.source(scene, assetRoot()), executor);
  }

  /**
   * Like {@link #loadGradually(AssetPath, Executor)}, for a scene from anywhere else.
   *
   * @since 1.1.0
   */
  public SceneLoad loadGradually(Source source, Executor executor) {
    return new SceneLoad(
        stage,
        Objects.requireNonNull(source, "The source cannot be null."),
        Objects.requireNonNull(
            executor, "The executor is null. To parse on this thread, pass Runnable::run."));
  }

  private Scene build(Source source, @Nullable GameObject parent) {
    Template template = stage.library().read(source, assetRoot());
    return new Scene(world(), template.file(), stage.load(template, parent), template.warnings());
  }

  /**
   * Returns the scenes of which a root is alive, the first loaded first. A rollback and a saved
   * game bring them back, so this finds the level to remove after either. It visits every object of
   * the world.
   *
   * @since 1.1.0
   */
  public List<Scene> loaded() {
    return stage.loadedScenes().entrySet().stream()
        .map(
            each ->
                new Scene(world(), each.getKey().name(), each.getValue(), each.getKey().warnings()))
        .toList();
  }

  /**
   * Returns a prefab from the {@link #assetRoot}. It is parsed once for all worlds of the injector,
   * so later calls cost a look-up.
   *
   * @throws SceneException if it cannot be loaded
   */
  public Prefab prefab(AssetPath path) {
    return new Prefab(stage, new Recipe(stage.library().prefab(path, assetRoot())));
  }

  /**
   * Copies an object and its subtree, with the saved fields of their class and data components. The
   * copy becomes the last child of the same parent, or a root.
   *
   * <p>References within the subtree follow the copy, and those to the outside stay. Keys are not
   * copied. {@link #UNSAVED} children are left out, and references to them are empty in the copy.
   * Opening callbacks wait for the next activation pass. If this throws, nothing is added.
   *
   * @throws IllegalArgumentException if the object is destroyed, or in another world
   * @throws IllegalStateException if objects may not be created now
   * @throws SceneException if one of the components cannot be saved
   * @since 1.1.0
   */
  public GameObject duplicate(GameObject original) {
    return Captures.duplicate(
        stage, Objects.requireNonNull(original, "The object to duplicate cannot be null."));
  }

  /** Saves every object of the world, and returns the warnings. */
  public List<Problem> save(Path file) {
    return save(file, stage.roots());
  }

  /** Saves some objects and their subtrees. References that leave them are among the warnings. */
  public List<Problem> save(Path file, List<GameObject> roots) {
    List<Problem> warnings = new ArrayList<>();
    AtomicFile.write(
        file, out -> warnings.addAll(SceneWriter.save(stage, roots, out, file.toString())));
    // The file may be a prefab.
    reloadPrefabs();
    return List.copyOf(warnings);
  }

  /** Writes every object of the world to a stream, which stays open. */
  public List<Problem> save(OutputStream out) {
    return save(out, stage.roots());
  }

  /** Writes some objects and their subtrees to a stream, which stays open. */
  public List<Problem> save(OutputStream out, List<GameObject> roots) {
    try {
      return SceneWriter.save(stage, roots, out, "");
    } catch (UncheckedIOException e) {
      throw new SceneException("", "The scene cannot be written: " + e.getMessage(), e);
    }
  }

  /** Returns where this world looks for prefabs. */
  public AssetRoot assetRoot() {
    return stage.assetRoot();
  }

  /** Gives this world another root than the one bound with {@link SceneBinder#assetRoot}. */
  public void setAssetRoot(AssetRoot root) {
    stage.setAssetRoot(Objects.requireNonNull(root, "The asset root cannot be null."));
  }

  /** Has prefabs read again when they are next asked for. Existing instances stay as they are. */
  public void reloadPrefabs() {
    stage.library().forgetPrefabs();
  }
}
