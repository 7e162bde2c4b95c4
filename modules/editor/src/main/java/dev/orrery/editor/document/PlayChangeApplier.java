package dev.orrery.editor.document;

import dev.orrery.scene.Scenes;
import dev.orrery.scene.spi.edit.SceneEditing.Place;
import dev.orrery.world.GameObject;
import dev.orrery.world.Transform;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import org.joml.Vector3f;
import org.jspecify.annotations.Nullable;

/** Carries the state of running objects over to the edited scene. */
final class PlayChangeApplier {
  private final HostedWorld running;
  private final HostedWorld edited;
  private final List<Change> changes;
  private final Map<GameObject, GameObject> copies = new HashMap<>();

  PlayChangeApplier(HostedWorld running, HostedWorld edited, List<Change> changes) {
    this.running = running;
    this.edited = edited;
    this.changes = changes;
  }

  /** Returns the changes that it has made. */
  List<Change> keep(List<GameObject> objects) {
    List<GameObject> chosen = parentsFirst(objects);
    List<GameObject> known = chosen.stream().filter(object -> !isSpawned(object)).toList();
    if (!known.isEmpty()) {
      changes.add(Change.Overwritten.before(edited, edited.find(running.idsOf(known))));
      edited.editing.apply(running.editing.captureObjects(known));
    }
    add(spawnedRoots(chosen));
    for (GameObject source : chosen) {
      place(source, Objects.requireNonNull(counterpart(source)));
    }
    edited.editing.prefabs().keepOverrides(edited.find(running.idsOf(known)));
    return changes;
  }

  /** In this order, a parent and a child that have swapped places never form a cycle. */
  private List<GameObject> parentsFirst(List<GameObject> objects) {
    Set<GameObject> chosen = new HashSet<>(objects);
    return running.editing.outermost(objects).stream()
        .flatMap(root -> running.editing.subtree(root).stream())
        .filter(chosen::contains)
        .toList();
  }

  /** Returns the spawned objects that do not come along with a spawned ancestor. */
  private List<GameObject> spawnedRoots(List<GameObject> objects) {
    Set<GameObject> chosen = new HashSet<>(objects);
    return objects.stream()
        .filter(this::isSpawned)
        .filter(
            object -> {
              GameObject above = object.parent();
              while (above != null && isSpawned(above) && !chosen.contains(above)) {
                above = above.parent();
              }
              return above == null || !isSpawned(above);
            })
        .toList();
  }

  /** What the scene has already is left out of the copies, or it would be there twice. */
  private void add(List<GameObject> roots) {
    if (roots.isEmpty()) {
      return;
    }
    List<GameObject> pasted =
        edited.editing.paste(
            running.editing.captureSubtrees(roots, this::isSpawned),
            roots.stream().map(root -> lastUnder(counterpart(root.parent()))).toList());
    changes.add(new Change.Created(edited.idsOf(pasted)));
    Deque<GameObject> sources = new ArrayDeque<>(roots);
    Deque<GameObject> targets = new ArrayDeque<>(pasted);
    while (!sources.isEmpty()) {
      GameObject source = sources.remove();
      GameObject target = targets.remove();
      copies.put(source, target);
      List<GameObject> children =
          source.children().stream()
              .filter(child -> !child.hasTag(Scenes.UNSAVED) && isSpawned(child))
              .toList();
      sources.addAll(children);
      targets.addAll(target.children().subList(0, children.size()));
    }
  }

  private void place(GameObject source, GameObject target) {
    GameObject parent = counterpart(source.parent());
    if ((parent == null && source.parent() != null) || isAtOrBelow(parent, target)) {
      // A local transform means nothing under another parent, so the global one is kept.
      Transform place = source.transform();
      Vector3f at = place.globalPosition(new Vector3f());
      target
          .transform()
          .setGlobalPosition(at.x, at.y, at.z)
          .setGlobalRotationZ(place.globalRotationZ());
    } else if (target.parent() != parent) {
      changes.add(Change.Moved.before(edited, List.of(target)));
      edited.editing.move(List.of(target), List.of(lastUnder(parent)));
    }
  }

  private static boolean isAtOrBelow(@Nullable GameObject object, GameObject ancestor) {
    GameObject at = object;
    while (at != null && at != ancestor) {
      at = at.parent();
    }
    return at != null;
  }

  private Place lastUnder(@Nullable GameObject parent) {
    return new Place(parent == null ? 0 : edited.editing.idOf(parent), Place.LAST);
  }

  private boolean isSpawned(GameObject object) {
    return original(object) == null;
  }

  private @Nullable GameObject original(GameObject object) {
    return edited.editing.find(running.editing.idOf(object));
  }

  private @Nullable GameObject counterpart(@Nullable GameObject object) {
    return object == null ? null : copies.getOrDefault(object, original(object));
  }
}
