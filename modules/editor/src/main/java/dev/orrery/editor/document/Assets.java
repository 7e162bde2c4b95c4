package dev.orrery.editor.document;

import dev.orrery.editor.internal.files.AssetFolders;
import dev.orrery.editor.internal.files.PrefabUses;
import dev.orrery.scene.file.AssetRoot;
import dev.orrery.scene.file.SceneException;
import dev.orrery.scene.file.Source;
import dev.orrery.scene.spi.edit.SceneEditing;
import dev.orrery.world.AssetPath;
import dev.orrery.world.GameObject;
import java.io.IOException;
import java.nio.file.Path;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.TreeSet;
import org.jspecify.annotations.Nullable;

/** Knows where a scene's prefabs are read and written. */
final class Assets {
  private final Session session;
  private final @Nullable Path fixedFolder;

  /** Prefabs that were named or used. Those on the class path cannot be listed in any other way. */
  private final Set<AssetPath> known = new HashSet<>();

  /** The time and size of each prefab that the edited world was built from, nested ones too. */
  private final Map<AssetPath, String> versions = new HashMap<>();

  Assets(Session session) {
    this.session = session;
    AssetRoot gameRoot = session.edited.gameRoot;
    Path given = session.project.assetFolder;
    fixedFolder = given != null ? given : gameRoot.folders().stream().findFirst().orElse(null);
    known.addAll(session.project.prefabs);
    use(fixedFolder);
    session.replacementListeners.add(this::noteUsedPrefabs);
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

  /** Returns where the edited scene's prefabs are read. */
  AssetRoot root() {
    return rootFor(folder());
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
    List<AssetPath> lost =
        usedIn(session.edited.savedRoots()).stream()
            .filter(path -> !exists(rootFor(next), path))
            .toList();
    if (lost.isEmpty()) {
      use(next);
    } else {
      session.notices.warn(
          "%s uses the prefabs %s, which are not in its new folder. Copy them from %s to %s before opening it again."
              .formatted(sceneFile.getFileName(), lost, folder, next));
    }
  }

  /** Notes a prefab that is about to be placed. If it is new to the scene, it is read afresh. */
  void noteUse(AssetPath prefab) {
    known.add(prefab.normalized());
    if (!versions.containsKey(prefab.normalized())) {
      session.edited.scenes.reloadPrefabs();
      PrefabUses.withNested(root(), List.of(prefab))
          .forEach(path -> versions.computeIfAbsent(path, this::versionOf));
    }
  }

  /** Notes a prefab that was made of objects. Any older instances of it are now out of date. */
  void noteWritten(AssetPath prefab) {
    versions.replace(prefab.normalized(), "replaced");
    noteUse(prefab);
  }

  /** Notes the prefabs of an edited world that has just been built. */
  void noteUsedPrefabs() {
    Set<AssetPath> used = usedIn(session.edited.savedRoots());
    known.addAll(used);
    versions.clear();
    PrefabUses.withNested(root(), used).forEach(path -> versions.put(path, versionOf(path)));
  }

  boolean hasUsedPrefabChanged() {
    return versions.entrySet().stream()
        .anyMatch(seen -> !seen.getValue().equals(versionOf(seen.getKey())));
  }

  private String versionOf(AssetPath prefab) {
    Path file = exists(root(), prefab) ? root().findFile(prefab) : null;
    return file == null ? "" : file.toFile().lastModified() + "/" + file.toFile().length();
  }

  /** Returns the prefabs of the instances in some subtrees of the edited world. */
  private Set<AssetPath> usedIn(List<GameObject> roots) {
    SceneEditing editing = session.edited.editing;
    Set<AssetPath> used = new LinkedHashSet<>();
    for (GameObject root : roots) {
      for (GameObject object : editing.subtree(root)) {
        AssetPath prefab = editing.prefabOf(object);
        if (prefab != null) {
          used.add(prefab);
        }
      }
    }
    return used;
  }

  /** Returns a prefab used in some subtrees that is a given one or holds it, or else null. */
  @Nullable AssetPath findHolder(AssetPath prefab, List<GameObject> roots) {
    return usedIn(roots).stream()
        .filter(used -> PrefabUses.withNested(root(), List.of(used)).contains(prefab.normalized()))
        .findFirst()
        .orElse(null);
  }

  /** Describes the result of {@link #findHolder}. */
  static String holdsItself(AssetPath holder, AssetPath prefab) {
    return holder.equals(prefab)
        ? "%s cannot be inside itself.".formatted(prefab.path())
        : "%s holds %s, which cannot be inside itself.".formatted(holder.path(), prefab.path());
  }

  /** Returns the path by which scenes would use a file as a prefab, or null if they cannot. */
  @Nullable AssetPath pathOf(Path file) {
    Path real = AssetFolders.realPath(file);
    return root().folders().stream()
        .map(AssetFolders::realPath)
        .filter(real::startsWith)
        .findFirst()
        .map(folder -> AssetFolders.pathIn(folder, real))
        .orElse(null);
  }

  /** Returns a prefab's file. One on the class path is a build's copy, so it is refused. */
  Path editableFile(AssetPath prefab) {
    if (!exists(root(), prefab)) {
      throw new IllegalArgumentException(
          "The prefab %s is missing. Put its file back in %s.".formatted(prefab.path(), root()));
    }
    Path file = root().findFile(prefab);
    if (file == null || pathOf(file) == null) {
      throw new IllegalArgumentException(
          ("The prefab %s comes from the class path, where it cannot be changed. Name the folder"
                  + " of its source with Project.withAssetFolder.")
              .formatted(prefab.path()));
    }
    return file;
  }

  List<AssetPath> prefabs() {
    Path folder = folder();
    Set<AssetPath> all = new TreeSet<>(Comparator.comparing(AssetPath::path));
    known.stream().filter(path -> exists(rootFor(folder), path)).forEach(all::add);
    if (folder != null) {
      all.addAll(AssetFolders.prefabsIn(folder));
    }
    return List.copyOf(all);
  }

  /** Returns a scene of the asset root as it is found when no file is open. */
  Source sourceOf(AssetPath scene) {
    try {
      return rootFor(fixedFolder).source(scene);
    } catch (IllegalArgumentException outside) {
      throw new SceneException(scene.path(), String.valueOf(outside.getMessage()), outside);
    }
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
    } catch (IOException | IllegalArgumentException missingOrOutside) {
      return false;
    }
  }
}
