package dev.orrery.editor.document;

import dev.orrery.editor.internal.files.AssetFolders;
import dev.orrery.scene.file.AssetRoot;
import dev.orrery.scene.spi.edit.SceneEditing;
import dev.orrery.world.AssetPath;
import dev.orrery.world.GameObject;
import java.io.IOException;
import java.nio.file.Path;
import java.util.Comparator;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import java.util.TreeSet;
import org.jspecify.annotations.Nullable;

/** Knows where a scene's prefabs are read and written. */
final class Assets {
  private final Session session;
  private final @Nullable Path fixedFolder;

  /** Prefabs that were named or used. Those on the class path cannot be listed in any other way. */
  private final Set<AssetPath> met = new HashSet<>();

  Assets(Session session) {
    this.session = session;
    AssetRoot gameRoot = session.edited.gameRoot;
    Path given = session.project.assetFolder;
    fixedFolder = given != null ? given : gameRoot.folders().stream().findFirst().orElse(null);
    met.addAll(session.project.prefabs);
    use(fixedFolder);
  }

  @Nullable Path folder() {
    return session.assetFolder;
  }

  @Nullable Path folderFor(@Nullable Path sceneFile) {
    if (fixedFolder != null || sceneFile == null) {
      return fixedFolder;
    }
    Path folder = folder();
    boolean ownPrefab =
        folder != null && sceneFile.startsWith(folder) && AssetFolders.isPrefab(sceneFile);
    return ownPrefab ? folder : AssetFolders.rootOf(sceneFile, path -> exists(rootFor(null), path));
  }

  private AssetRoot rootFor(@Nullable Path candidate) {
    return session.edited.rootFor(candidate);
  }

  void use(@Nullable Path next) {
    session.assetFolder = next;
    session.edited.useFolder(next);
  }

  /** Follows a scene to the file it was saved as, unless that would cut it off from its prefabs. */
  void follow(Path sceneFile) {
    Path folder = folder();
    Path next = folderFor(sceneFile);
    if (Objects.equals(next, folder)) {
      return;
    }
    List<AssetPath> lost = used().stream().filter(path -> !exists(rootFor(next), path)).toList();
    if (lost.isEmpty()) {
      use(next);
    } else {
      session.notices.warn(
          "%s uses the prefabs %s, which are not in its new folder. Copy them from %s to %s before opening it again."
              .formatted(sceneFile.getFileName(), lost, folder, next));
    }
  }

  void remember(AssetPath prefab) {
    met.add(prefab);
  }

  void rememberUsed() {
    met.addAll(used());
  }

  private Set<AssetPath> used() {
    SceneEditing editing = session.edited.editing;
    Set<AssetPath> used = new LinkedHashSet<>();
    for (GameObject root : editing.roots()) {
      for (GameObject object : editing.subtree(root)) {
        AssetPath prefab = editing.prefabOf(object);
        if (prefab != null) {
          used.add(prefab);
        }
      }
    }
    return used;
  }

  List<AssetPath> prefabs() {
    Path folder = folder();
    Set<AssetPath> all = new TreeSet<>(Comparator.comparing(AssetPath::path));
    met.stream().filter(path -> exists(rootFor(folder), path)).forEach(all::add);
    if (folder != null) {
      all.addAll(AssetFolders.prefabsIn(folder));
    }
    return List.copyOf(all);
  }

  Path fileFor(AssetPath prefab) {
    Path folder = folder();
    if (folder == null) {
      throw new IllegalStateException(
          "Prefabs are kept beside the scene, which has no file yet. Save it first, or use"
              + " Project.withAssetFolder.");
    }
    return folder.resolve(rootFor(folder).source(prefab).name());
  }

  static String nameOf(AssetPath prefab) {
    return prefab.path().replaceFirst(".*/", "").replaceFirst("(\\.prefab)?\\.json$", "");
  }

  private static boolean exists(AssetRoot root, AssetPath path) {
    try {
      root.source(path).open().close();
      return true;
    } catch (IOException missing) {
      return false;
    }
  }
}
