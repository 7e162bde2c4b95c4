package dev.orrery.editor.internal.port;

import dev.orrery.scene.file.SceneException;
import dev.orrery.scene.spi.prefab.PrefabOverride;
import dev.orrery.world.AssetPath;
import dev.orrery.world.GameObject;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * The commands on prefab instances. To read an instance's overrides, use {@code
 * editing().prefabs()} of the {@link DocumentPort}.
 *
 * <p>Reverting, applying, opening and going back replace the edited world, and so does undoing the
 * first two. Ids and the selection stay, but objects and overrides from before must not be used.
 */
public interface PrefabCommands {
  /** Says whether overrides can be changed now. They cannot during play. */
  boolean canEdit();

  /**
   * Takes overrides back, as one edit. They may be of several instances.
   *
   * @throws IllegalArgumentException if one is out of date, or takes away a required component
   * @throws IllegalStateException during play, or while a group of edits is open
   */
  void revert(List<PrefabOverride> overrides);

  /**
   * Returns the prefabs that overrides can be applied to: their instance's, and then the nested
   * ones that all of them come from. It is empty for those of several instances, or a placeholder.
   */
  List<AssetPath> applyTargets(List<PrefabOverride> overrides);

  /**
   * Writes overrides of one instance into a prefab's file, and updates all instances, as one edit.
   * Undo writes the old file again. An override that cannot go there stays, with a warning.
   *
   * @throws IllegalArgumentException if the prefab has no file that can be edited
   * @throws IllegalStateException during play, or while a group of edits is open
   * @throws SceneException if the prefab, or a file that uses it, would no longer load
   */
  void apply(List<PrefabOverride> overrides, AssetPath prefab);

  /**
   * Turns instances into ordinary objects, as one edit.
   *
   * @param nestedToo whether the instances inside their prefabs are unpacked too
   * @throws IllegalArgumentException if one is not an instance's root, is a placeholder, or
   *     overrides a component whose type is not installed
   * @throws IllegalStateException during play
   */
  void unpack(List<GameObject> roots, boolean nestedToo);

  /**
   * Edits a prefab, while the scene waits with its unsaved edits and its undo history.
   *
   * @throws IllegalArgumentException if it has no file that can be edited, or is open already
   * @throws SceneException if it cannot be loaded
   */
  void open(AssetPath prefab);

  /**
   * Drops the edited prefab, saved or not, and returns to the scene that waited. Its instances
   * follow the prefab's file.
   *
   * @throws IllegalStateException if no scene waits
   * @throws SceneException if the scene does not load with its prefabs as they are now
   */
  void back();

  /** Reads the edited file again, and drops its unsaved edits. Waiting scenes go on waiting. */
  void reload();

  /** Returns the names of the scenes that wait, the outermost first. */
  List<String> waitingNames();

  /** Says whether a scene that waits has unsaved edits. */
  boolean isAnyWaitingModified();

  /** Says whether the edited file is a prefab, and so must have one root. */
  boolean isEditingPrefab();

  /** Returns the parent for a new object: the root of an edited prefab, and otherwise null. */
  @Nullable GameObject defaultParent();

  /**
   * Says whether another program has changed, added or deleted a prefab that the scene uses. It
   * looks at the time and size of each one's file.
   */
  boolean areInstancesOutdated();

  /**
   * Makes the instances follow their prefabs' files. It is no edit.
   *
   * @throws SceneException if the scene does not load with them; it then stays as it is
   */
  void updateInstances();
}
