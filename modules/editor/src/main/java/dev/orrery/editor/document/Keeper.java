package dev.orrery.editor.document;

import dev.orrery.scene.Scenes;
import dev.orrery.scene.spi.edit.SceneEditing.Place;
import dev.orrery.world.GameObject;
import dev.orrery.world.Transform;
import java.util.ArrayList;
import java.util.List;
import org.joml.Vector3f;
import org.jspecify.annotations.Nullable;

/** Carries the state of running objects over to the edited scene. */
final class Keeper {
  private final HostedWorld running;
  private final HostedWorld edited;
  private final List<Change> changes;

  Keeper(HostedWorld running, HostedWorld edited, List<Change> changes) {
    this.running = running;
    this.edited = edited;
    this.changes = changes;
  }

  /** Returns the changes that it has made. */
  List<Change> keep(List<GameObject> objects) {
    List<GameObject> saved =
        objects.stream().distinct().filter(object -> !object.hasTag(Scenes.UNSAVED)).toList();
    List<GameObject> known = saved.stream().filter(object -> counterpart(object) != null).toList();
    List<GameObject> spawned =
        running.editing.outermost(
            saved.stream().filter(object -> counterpart(object) == null).toList());
    if (!known.isEmpty()) {
      List<GameObject> targets = edited.find(running.idsOf(known));
      changes.add(Change.Overwritten.before(edited, targets));
      edited.editing.apply(running.editing.captureObjects(known));
      settle(known, targets);
    }
    if (!spawned.isEmpty()) {
      List<Place> places = new ArrayList<>();
      for (GameObject object : spawned) {
        GameObject parent = counterpart(object.parent());
        places.add(new Place(parent == null ? 0 : edited.editing.idOf(parent), Place.LAST));
      }
      List<GameObject> copies =
          edited.editing.paste(running.editing.captureSubtrees(spawned), places);
      changes.add(new Change.Created(edited.idsOf(copies)));
      settle(spawned, copies);
    }
    return changes;
  }

  /** A local transform means nothing under another parent, so there the global one is kept. */
  private void settle(List<GameObject> sources, List<GameObject> targets) {
    for (int i = 0; i < sources.size(); i++) {
      GameObject parent = sources.get(i).parent();
      GameObject there = targets.get(i).parent();
      if (parent == null ? there != null : there == null || counterpart(parent) != there) {
        Transform source = sources.get(i).transform();
        Vector3f at = source.globalPosition(new Vector3f());
        targets
            .get(i)
            .transform()
            .setGlobalPosition(at.x, at.y, at.z)
            .setGlobalRotationZ(source.globalRotationZ());
      }
    }
  }

  private @Nullable GameObject counterpart(@Nullable GameObject object) {
    return object == null ? null : edited.editing.find(running.editing.idOf(object));
  }
}
