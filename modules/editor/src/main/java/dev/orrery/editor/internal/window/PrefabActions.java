package dev.orrery.editor.internal.window;

import dev.orrery.editor.document.Document;
import dev.orrery.editor.internal.access.Internals;
import dev.orrery.editor.internal.port.DocumentPort;
import dev.orrery.editor.internal.port.PrefabCommands;
import dev.orrery.editor.internal.widget.TextInput;
import dev.orrery.editor.internal.widget.Theme;
import dev.orrery.scene.spi.edit.PrefabEditing;
import dev.orrery.scene.spi.edit.PrefabEditing.Status;
import dev.orrery.scene.spi.prefab.PrefabOverride;
import dev.orrery.world.AssetPath;
import dev.orrery.world.GameObject;
import java.util.List;
import java.util.Objects;
import java.util.concurrent.TimeUnit;
import org.jspecify.annotations.Nullable;

/** The commands on the selected prefab instances, and the watch on their prefabs' files. */
final class PrefabActions {
  private record Available(boolean revertObject, boolean revertInstance, boolean applyInstance) {}

  private static final long NANOS_BETWEEN_LOOKS = TimeUnit.SECONDS.toNanos(1);
  private static final int MAX_COMPARED = 200;

  private final Document document;
  private final DocumentPort port;
  private final PrefabCommands prefabs;
  private final FileActions files;
  private final StatusBar status;
  private long lastLook = System.nanoTime();

  /** Kept until the document changes, since menus ask often and an instance may be large. */
  private @Nullable Available available;

  PrefabActions(Document document, FileActions files, StatusBar status) {
    this.document = document;
    this.files = files;
    this.status = status;
    port = Internals.of(document);
    prefabs = port.prefabs();
    document.addListener(aspect -> available = null);
  }

  /** Says whether the object selected last is a part of an instance. */
  boolean hasInstance() {
    return leadInstance() != null;
  }

  /** Like {@link #hasInstance}, but not for a placeholder. */
  boolean hasLoadedInstance() {
    GameObject root = leadInstance();
    return root != null && !editing().isPlaceholder(root);
  }

  boolean canRevertObject() {
    return available().revertObject();
  }

  boolean canRevertInstance() {
    return available().revertInstance();
  }

  boolean canApplyInstance() {
    return available().applyInstance();
  }

  private Available available() {
    if (available == null) {
      List<GameObject> selected = prefabs.canEdit() ? document.selection().objects() : List.of();
      boolean tooManyToCompare = selected.size() > MAX_COMPARED;
      available =
          new Available(
              tooManyToCompare
                  || selected.stream()
                      .map(editing()::statusOf)
                      .anyMatch(of -> of == Status.OVERRIDDEN || of == Status.ADDED),
              tooManyToCompare
                  || (!selected.isEmpty()
                      && instances().stream()
                          .anyMatch(root -> !editing().overridesOfInstance(root).isEmpty())),
              !prefabs.applyTargets(overridesOfLeadInstance()).isEmpty());
    }
    return available;
  }

  /** Opens the prefab that defines the selected object, which may be a nested one. */
  void open() {
    List<AssetPath> sources =
        editing().prefabsOf(Objects.requireNonNull(document.selection().lead()));
    boolean isRoot = leadInstance() == document.selection().lead();
    files.openPrefab(sources.get(isRoot ? 0 : sources.size() - 1));
  }

  /** Reverts the selected objects, but leaves an instance where it was placed. */
  void revertObjects() {
    prefabs.revert(
        document.selection().objects().stream()
            .flatMap(object -> overridesWithoutPlacement(object).stream())
            .toList());
  }

  private List<PrefabOverride> overridesWithoutPlacement(GameObject object) {
    List<PrefabOverride> ofInstance = editing().overridesOfInstance(object);
    return editing().overridesOf(object).stream()
        .filter(
            each -> each.kind() == PrefabOverride.Kind.ADDED_OBJECT || ofInstance.contains(each))
        .toList();
  }

  void revertInstances() {
    prefabs.revert(
        instances().stream()
            .flatMap(root -> editing().overridesOfInstance(root).stream())
            .toList());
  }

  void applyInstance() {
    if (instances().size() > 1) {
      throw new IllegalArgumentException(
          "Several instances are selected, and their overrides may disagree. Select one to apply.");
    }
    AssetPath prefab = editing().prefabsOf(Objects.requireNonNull(leadInstance())).get(0);
    prefabs.apply(overridesOfLeadInstance(), prefab);
    int left = overridesOfLeadInstance().size();
    if (left == 0) {
      status.show("Saved " + prefab + ", and updated its instances.", Theme.GREEN);
    } else {
      status.show("Some overrides could not go into " + prefab + ". See Problems.", Theme.YELLOW);
    }
  }

  void unpack(boolean nestedToo) {
    prefabs.unpack(instances(), nestedToo);
  }

  /** Call it only while no dialog or menu is open, since those hold objects of the old world. */
  void followFiles() {
    long now = System.nanoTime();
    if (now - lastLook < NANOS_BETWEEN_LOOKS
        || !prefabs.canEdit()
        || document.history().isGrouping()) {
      return;
    }
    lastLook = now;
    if (prefabs.areInstancesOutdated()) {
      TextInput.commitFocused();
      if (status.attempt(prefabs::updateInstances)) {
        status.show("A prefab has changed on disk. Its instances are updated.", Theme.MUTED);
      }
    }
  }

  private List<PrefabOverride> overridesOfLeadInstance() {
    GameObject root = leadInstance();
    return root == null ? List.of() : editing().overridesOfInstance(root);
  }

  private @Nullable GameObject leadInstance() {
    GameObject lead = document.selection().lead();
    return lead == null || !prefabs.canEdit() ? null : port.editing().instanceRootOf(lead);
  }

  private List<GameObject> instances() {
    return document.selection().objects().stream()
        .map(port.editing()::instanceRootOf)
        .filter(Objects::nonNull)
        .distinct()
        .toList();
  }

  private PrefabEditing editing() {
    return port.editing().prefabs();
  }
}
