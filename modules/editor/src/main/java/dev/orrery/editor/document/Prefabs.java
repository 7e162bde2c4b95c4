package dev.orrery.editor.document;

import dev.orrery.editor.internal.files.FileEdit;
import dev.orrery.editor.internal.files.FileStamp;
import dev.orrery.editor.internal.port.Finding;
import dev.orrery.editor.internal.port.PrefabCommands;
import dev.orrery.scene.file.Source;
import dev.orrery.scene.spi.edit.AppliedOverrides;
import dev.orrery.scene.spi.edit.PrefabEditing;
import dev.orrery.scene.spi.edit.SceneEditing;
import dev.orrery.scene.spi.prefab.PrefabOverride;
import dev.orrery.world.AssetPath;
import dev.orrery.world.GameObject;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** Reverts, applies and unpacks instances, and leads into a prefab and back. */
final class Prefabs implements PrefabCommands {
  private static final String PROBLEM_KEY = "prefab roots";

  private final Session session;
  private final History history;
  private final Assets assets;
  private final OpenScenes scenes;
  private final Commands commands;

  Prefabs(Session session, History history, Assets assets, OpenScenes scenes, Commands commands) {
    this.session = session;
    this.history = history;
    this.assets = assets;
    this.scenes = scenes;
    this.commands = commands;
    session.listeners.add(
        aspect -> {
          if (aspect == Document.Aspect.HIERARCHY || aspect == Document.Aspect.FILE) {
            reportExtraRoots();
          }
        });
  }

  @Override
  public boolean canEdit() {
    return session.playing == null;
  }

  @Override
  public void revert(List<PrefabOverride> overrides) {
    checkCanEdit("revert overrides");
    if (!overrides.isEmpty()) {
      history.performRebuilding(labelOf("Revert", overrides), null, editing().revert(overrides));
    }
  }

  @Override
  public List<AssetPath> applyTargets(List<PrefabOverride> overrides) {
    SceneEditing shown = session.shown().editing;
    List<GameObject> members =
        applicable(overrides).stream().map(Prefabs::memberOf).distinct().toList();
    if (members.stream().map(shown::instanceRootOf).distinct().count() != 1
        || members.stream().anyMatch(shown.prefabs()::isPlaceholder)) {
      return List.of();
    }
    List<AssetPath> shared = new ArrayList<>(shown.prefabs().prefabsOf(members.get(0)));
    members.forEach(member -> shared.retainAll(shown.prefabs().prefabsOf(member)));
    return shared;
  }

  @Override
  public void apply(List<PrefabOverride> overrides, AssetPath prefab) {
    checkCanEdit("apply overrides");
    List<PrefabOverride> chosen = applicable(overrides);
    if (chosen.isEmpty()) {
      return;
    }
    Path file = assets.editableFile(prefab);
    String label = labelOf("Apply", chosen);
    session.edited.scenes.reloadPrefabs();
    AppliedOverrides applied =
        session.withScratchWorld(
            session.game, scratch -> editing().apply(chosen, prefab, scratch.world));
    byte[] bytes = applied.prefabBytes();
    scenes.checkUsers(file, bytes, applied.scene());
    FileEdit edit = FileEdit.of(file, bytes);
    // If nothing could be applied, there is nothing to undo either.
    if (!edit.isEmpty() || applied.warnings().isEmpty()) {
      history.performRebuilding(label, edit, applied.scene());
    }
    session.notices.report(applied.warnings());
  }

  @Override
  public void unpack(List<GameObject> roots, boolean nestedToo) {
    if (!canEdit()) {
      throw duringPlay("unpack an instance");
    }
    commands.checkEditable(roots);
    HostedWorld in = session.edited;
    // The innermost first, so that unpacking one never changes what another is.
    List<GameObject> ordered =
        roots.stream().distinct().sorted(Comparator.comparingInt(root -> -depthOf(root))).toList();
    history.perform(
        in,
        "Unpack",
        changes -> {
          for (GameObject root : ordered) {
            changes.add(Change.Overwritten.before(in, in.editing.subtree(root)));
            editing().unpack(root, nestedToo);
          }
          return changes;
        });
  }

  @Override
  public void open(AssetPath prefab) {
    scenes.enter(assets.editableFile(prefab));
  }

  @Override
  public void back() {
    scenes.leave();
  }

  @Override
  public void reload() {
    FileStamp stamp = scenes.stamp();
    if (stamp == null) {
      throw new IllegalStateException("The scene has no file to read again. Save it first.");
    }
    scenes.replace(OpenScenes.stampOf(stamp.file), Source.of(stamp.file));
  }

  @Override
  public List<String> waitingNames() {
    return scenes.waitingNames();
  }

  @Override
  public boolean isAnyWaitingModified() {
    return scenes.isAnyWaitingModified();
  }

  @Override
  public boolean isEditingPrefab() {
    return scenes.isPrefab();
  }

  @Override
  public @Nullable GameObject defaultParent() {
    List<GameObject> roots = canEdit() && isEditingPrefab() ? savedRoots() : List.of();
    return roots.isEmpty() ? null : roots.get(0);
  }

  @Override
  public boolean areInstancesOutdated() {
    return assets.hasUsedPrefabChanged();
  }

  @Override
  public void updateInstances() {
    checkCanEdit("update the instances");
    // Also if it fails, so that it is not tried again until a file changes again.
    assets.noteUsedPrefabs();
    history.rebuildScene();
  }

  private void reportExtraRoots() {
    List<GameObject> roots = isEditingPrefab() ? savedRoots() : List.of();
    session.notices.problems.publish(
        PROBLEM_KEY,
        roots.stream()
            .skip(1)
            .map(
                extra ->
                    Finding.error(
                        "A prefab has one root, so it cannot be saved now. Drag this object onto "
                            + roots.get(0)
                            + ", or delete it.",
                        "object " + extra,
                        session.edited.editing.idOf(extra)))
            .toList());
  }

  private List<GameObject> savedRoots() {
    return session.edited.savedRoots();
  }

  private PrefabEditing editing() {
    return session.edited.editing.prefabs();
  }

  private void checkCanEdit(String action) {
    if (!canEdit()) {
      throw duringPlay(action);
    }
    history.checkNoGroup(action);
  }

  private static IllegalStateException duringPlay(String action) {
    return new IllegalStateException("Cannot " + action + " during play. Stop first.");
  }

  /** Overrides of what the prefab no longer has can only be reverted. */
  private static List<PrefabOverride> applicable(List<PrefabOverride> overrides) {
    return overrides.stream().filter(each -> each.kind() != PrefabOverride.Kind.UNUSED).toList();
  }

  /** Returns the object of the prefab that an override is on, or was added to. */
  private static GameObject memberOf(PrefabOverride override) {
    return override.kind() == PrefabOverride.Kind.ADDED_OBJECT
        ? Objects.requireNonNull(override.object().parent())
        : override.object();
  }

  private static String labelOf(String verb, List<PrefabOverride> overrides) {
    return verb + " " + (overrides.size() == 1 ? overrides.get(0).label() : "Overrides");
  }

  private static int depthOf(GameObject object) {
    int depth = 0;
    for (GameObject at = object.parent(); at != null; at = at.parent()) {
      depth++;
    }
    return depth;
  }
}
