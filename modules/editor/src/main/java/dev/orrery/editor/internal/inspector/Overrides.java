package dev.orrery.editor.internal.inspector;

import dev.orrery.scene.spi.edit.PrefabEditing;
import dev.orrery.scene.spi.prefab.PrefabOverride;
import dev.orrery.world.GameObject;
import java.util.List;
import java.util.Objects;
import java.util.function.Predicate;

/**
 * How the selected objects differ from their prefabs. Finding that out compares whole instances, so
 * the answer is kept until the document changes.
 */
final class Overrides {
  /** With more objects selected, comparing them after each edit would slow a drag down. */
  static final int MAX_OBJECTS = 200;

  private final InspectorContext context;
  private final List<GameObject> objects;
  private List<PrefabOverride> ofObjects = List.of();
  private List<PrefabOverride> ofInstances = List.of();
  private int revision;

  Overrides(InspectorContext context, List<GameObject> objects) {
    this.context = context;
    this.objects = objects.size() <= MAX_OBJECTS ? objects : List.of();
    revision = context.problems.revision() - 1;
  }

  /** Returns the roots of the objects' instances, or none unless every object is in an instance. */
  List<GameObject> instanceRoots() {
    List<GameObject> roots = objects.stream().map(context.port.editing()::instanceRootOf).toList();
    return roots.stream().allMatch(Objects::nonNull)
        ? roots.stream().distinct().toList()
        : List.of();
  }

  /** Returns the overrides on the selected objects themselves that pass a test. */
  List<PrefabOverride> matching(Predicate<PrefabOverride> test) {
    update();
    return ofObjects.stream().filter(test).toList();
  }

  /** Returns the overrides anywhere in their instances, except for where those are placed. */
  List<PrefabOverride> ofInstances() {
    update();
    return ofInstances;
  }

  private void update() {
    if (revision == context.problems.revision()) {
      return;
    }
    revision = context.problems.revision();
    ofObjects = List.of();
    ofInstances = List.of();
    if (context.port.prefabs().canEdit() && objects.stream().allMatch(this::isEditable)) {
      PrefabEditing prefabs = context.port.editing().prefabs();
      ofObjects = objects.stream().flatMap(each -> prefabs.overridesOf(each).stream()).toList();
      ofInstances =
          instanceRoots().stream()
              .flatMap(root -> prefabs.overridesOfInstance(root).stream())
              .toList();
    }
  }

  private boolean isEditable(GameObject object) {
    return object.isAlive()
        && object.world() == context.document.world()
        && !context.port.isSpawned(object);
  }
}
