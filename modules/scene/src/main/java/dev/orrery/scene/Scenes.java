package dev.orrery.scene;

import com.google.inject.Inject;
import dev.orrery.scene.file.AssetRoot;
import dev.orrery.scene.file.Problem;
import dev.orrery.scene.file.SceneException;
import dev.orrery.scene.file.Source;
import dev.orrery.scene.internal.building.ParameterizedPrefab;
import dev.orrery.scene.internal.building.SceneContext;
import dev.orrery.scene.internal.edit.Captures;
import dev.orrery.scene.internal.read.TemplateLoader;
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
  public static final Tag UNSAVED = SceneContext.UNSAVED;

  private final SceneContext context;

  @Inject
  Scenes(SceneContext context) {
    this.context = context;
  }

  /**
   * Loads a file. Its prefabs come from the {@link #assetRoot}.
   *
   * @throws SceneException if the file cannot be read or is wrong, a key is taken, or a constructor
   *     or hook throws. Nothing is added then
   * @throws IllegalStateException if objects may not be created now, as in an asynchronous update
   */
  public Scene load(Path file) {
    return load(Source.of(file));
  }

  /**
   * Loads a scene from the {@link #assetRoot}.
   *
   * @throws SceneException if the file cannot be read or is wrong, a key is taken, or a constructor
   *     or hook throws. Nothing is added then
   * @throws IllegalStateException if objects may not be created now, as in an asynchronous update
   */
  public Scene load(AssetPath scene) {
    return load(TemplateLoader.source(scene, assetRoot()));
  }

  /**
   * Loads a scene from anywhere else, such as memory.
   *
   * @throws SceneException if the file cannot be read or is wrong, a key is taken, or a constructor
   *     or hook throws. Nothing is added then
   * @throws IllegalStateException if objects may not be created now, as in an asynchronous update
   */
  public Scene load(Source source) {
    return build(source, null);
  }

  /**
   * Loads a file, and makes its roots the last children of a parent.
   *
   * @throws SceneException if the file cannot be read or is wrong, a key is taken, or a constructor
   *     or hook throws. Nothing is added then
   * @throws IllegalStateException if objects may not be created now, as in an asynchronous update
   * @throws IllegalArgumentException if the parent is destroyed, or in another world
   */
  public Scene load(Path file, GameObject parent) {
    return load(Source.of(file), parent);
  }

  /**
   * Loads a scene from the {@link #assetRoot}, and makes its roots the last children of a parent.
   *
   * @throws SceneException if the file cannot be read or is wrong, a key is taken, or a constructor
   *     or hook throws. Nothing is added then
   * @throws IllegalStateException if objects may not be created now, as in an asynchronous update
   * @throws IllegalArgumentException if the parent is destroyed, or in another world
   */
  public Scene load(AssetPath scene, GameObject parent) {
    return load(TemplateLoader.source(scene, assetRoot()), parent);
  }

  /**
   * Loads a scene from anywhere else, and makes its roots the last children of a parent.
   *
   * @throws SceneException if the file cannot be read or is wrong, a key is taken, or a constructor
   *     or hook throws. Nothing is added then
   * @throws IllegalStateException if objects may not be created now, as in an asynchronous update
   * @throws IllegalArgumentException if the parent is destroyed, or in another world
   */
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
   * @throws SceneException if the path leads out of the asset root; {@code advance} throws for any
   *     other problem
   * @throws java.util.concurrent.RejectedExecutionException if the executor refuses the task
   * @since 1.1.0
   */
  public SceneLoad loadGradually(AssetPath scene, Executor executor) {
    return loadGradually(TemplateLoader.source(scene, assetRoot()), executor);
  }

  /**
   * Like {@link #loadGradually(AssetPath, Executor)}, for a scene from anywhere else.
   *
   * @throws java.util.concurrent.RejectedExecutionException if the executor refuses the task
   * @since 1.1.0
   */
  public SceneLoad loadGradually(Source source, Executor executor) {
    return new SceneLoad(
        context,
        Objects.requireNonNull(source, "The source cannot be null."),
        Objects.requireNonNull(
            executor, "The executor is null. To parse on this thread, pass Runnable::run."));
  }

  private Scene build(Source source, @Nullable GameObject parent) {
    Template template = context.loader().read(source, assetRoot());
    return new Scene(world(), template.file(), context.load(template, parent), template.warnings());
  }

  /**
   * Returns the scenes that still have a living root, in the order of loading. It also works after
   * a rollback or a saved game was loaded, when the {@link Scene} from {@code load} may be gone. It
   * visits every object of the world.
   *
   * @since 1.1.0
   */
  public List<Scene> loaded() {
    return context.loadedScenes().entrySet().stream()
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
    return new Prefab(context, new ParameterizedPrefab(context.loader().prefab(path, assetRoot())));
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
        context, Objects.requireNonNull(original, "The object to duplicate cannot be null."));
  }

  /**
   * Saves every object of the world, and returns the warnings.
   *
   * @throws SceneException if a component cannot be saved, or the file cannot be written. The old
   *     file is then unchanged
   * @throws IllegalStateException if one of the objects is the root of a half-loaded scene
   */
  public List<Problem> save(Path file) {
    return save(file, context.roots());
  }

  /**
   * Saves some objects and their subtrees, and returns the warnings. A reference to an object that
   * is not saved is one of those.
   *
   * @throws SceneException if a component cannot be saved, or the file cannot be written. The old
   *     file is then unchanged
   * @throws IllegalStateException if one of the objects is the root of a half-loaded scene
   * @throws IllegalArgumentException if one of the roots is destroyed, or in another world
   */
  public List<Problem> save(Path file, List<GameObject> roots) {
    List<Problem> warnings = new ArrayList<>();
    AtomicFile.write(
        file, out -> warnings.addAll(SceneWriter.save(context, roots, out, file.toString())));
    // The file may be a prefab.
    reloadPrefabs();
    return List.copyOf(warnings);
  }

  /**
   * Writes every object of the world to a stream, which stays open. Returns the warnings.
   *
   * @throws SceneException if a component cannot be saved, or the stream fails. What was written is
   *     then no valid file
   * @throws IllegalStateException if one of the objects is the root of a half-loaded scene
   */
  public List<Problem> save(OutputStream out) {
    return save(out, context.roots());
  }

  /**
   * Writes some objects and their subtrees to a stream, which stays open. Returns the warnings.
   *
   * @throws SceneException if a component cannot be saved, or the stream fails. What was written is
   *     then no valid file
   * @throws IllegalStateException if one of the objects is the root of a half-loaded scene
   * @throws IllegalArgumentException if one of the roots is destroyed, or in another world
   */
  public List<Problem> save(OutputStream out, List<GameObject> roots) {
    try {
      return SceneWriter.save(context, roots, out, "");
    } catch (UncheckedIOException e) {
      throw new SceneException("", "The scene cannot be written: " + e.getMessage(), e);
    }
  }

  /** Returns where this world finds scenes, prefabs and other assets. */
  public AssetRoot assetRoot() {
    return context.assetRoot();
  }

  /**
   * Sets where this world finds its assets, in place of the {@link SceneBinder#assetRoot bound
   * root}.
   */
  public void setAssetRoot(AssetRoot root) {
    context.setAssetRoot(Objects.requireNonNull(root, "The asset root cannot be null."));
  }

  /**
   * Empties the cache of prefabs, so that each is read again when it is next used. Existing
   * instances stay as they are.
   */
  public void reloadPrefabs() {
    context.loader().forgetPrefabs();
  }

  @Override
  protected @Nullable String whyNotRestorable() {
    return context.whyNotCapturable();
  }
}
