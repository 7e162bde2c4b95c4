package dev.orrery.editor.document;

import dev.orrery.editor.internal.files.PrefabUses;
import dev.orrery.editor.internal.files.TrialFolder;
import dev.orrery.editor.internal.port.Finding;
import dev.orrery.scene.file.AssetRoot;
import dev.orrery.scene.file.SceneException;
import dev.orrery.scene.file.Source;
import dev.orrery.world.AssetPath;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/**
 * Refuses content that would leave a file unable to load. It has no list of what can go wrong: it
 * loads the new content, and each file that uses it, in a scratch world.
 */
final class SaveCheck {
  private final Session session;
  private final Assets assets;

  SaveCheck(Session session, Assets assets) {
    this.session = session;
    this.assets = assets;
  }

  /**
   * Throws {@link SceneException} unless the edited scene could be opened again from a file, and
   * holds no instance of that file.
   */
  void checkEdited(Path file, byte[] bytes, boolean isPrefab) {
    int roots = session.edited.savedRoots().size();
    if (isPrefab && roots != 1) {
      throw refusal(
          file,
          roots == 0
              ? "A prefab has one root object, but this has none. Create one."
              : "A prefab has one root object, but this has %d. Put all under one, or save it as a scene."
                  .formatted(roots));
    }
    AssetPath path = assets.pathOf(file);
    AssetPath holder = path == null ? null : assets.findHolder(path, session.edited.savedRoots());
    if (path != null && holder != null) {
      throw refusal(file, Assets.holdsItself(holder, path) + " Delete or unpack its instances.");
    }
    SceneException failure = tryOpening(Source.of(file.toString(), bytes), assets.root());
    if (failure != null) {
      throw refusal(file, "It could not be opened again. " + Finding.summaryOf(failure));
    }
  }

  /**
   * Throws {@link SceneException} if new content for a file would break a scene or prefab that
   * loads now.
   *
   * @param unsaved the open scenes, which are tried along with the files of the asset folder
   */
  void checkUsers(Path file, byte[] bytes, List<Source> unsaved) {
    AssetPath path = assets.pathOf(file);
    Path folder = assets.folder();
    if (path == null || folder == null) {
      return;
    }
    List<Source> users = new ArrayList<>(unsaved);
    PrefabUses.usersOf(folder, path).forEach(user -> users.add(assets.root().source(user)));
    if (users.isEmpty()) {
      return;
    }
    try (TrialFolder trial = TrialFolder.holding(path, bytes)) {
      AssetRoot changed = AssetRoot.folder(trial.folder()).orElse(assets.root());
      for (Source user : users) {
        SceneException failure = findNewFailure(user, changed);
        if (failure != null) {
          throw refusal(
              file,
              "%s uses this prefab, and would no longer load. %s"
                  .formatted(
                      user.name().replaceFirst(".*[/\\\\]", ""), Finding.summaryOf(failure)));
        }
      }
    } finally {
      session.edited.scenes.reloadPrefabs();
    }
  }

  /** A scene that the game cannot load as it is must at least still open in the editor. */
  private @Nullable SceneException findNewFailure(Source user, AssetRoot changed) {
    SceneException inGame = tryLoading(user, changed);
    if (inGame == null || tryLoading(user, assets.root()) == null) {
      return inGame;
    }
    SceneException inEditor = tryOpening(user, changed);
    return inEditor != null && tryOpening(user, assets.root()) == null ? inEditor : null;
  }

  /** Loads as the game does. */
  private @Nullable SceneException tryLoading(Source source, AssetRoot root) {
    return attempt(root, scratch -> scratch.scenes.load(source));
  }

  /** Loads as the editor does, with placeholders for missing prefabs. */
  private @Nullable SceneException tryOpening(Source source, AssetRoot root) {
    return attempt(root, scratch -> scratch.editing.prefabs().open(source));
  }

  private @Nullable SceneException attempt(AssetRoot root, Consumer<HostedWorld> load) {
    try {
      session.withScratchWorld(
          session.game,
          scratch -> {
            scratch.scenes.reloadPrefabs();
            scratch.scenes.setAssetRoot(root);
            load.accept(scratch);
            return scratch;
          });
      return null;
    } catch (SceneException failure) {
      return failure;
    }
  }

  private static SceneException refusal(Path file, String reason) {
    return new SceneException(file.toString(), reason, null);
  }
}
