package dev.orrery.world.internal.state;

import static dev.orrery.world.internal.objects.ObjectAccess.OBJECTS;

import dev.orrery.world.GameObject;
import dev.orrery.world.internal.objects.Keys;
import dev.orrery.world.internal.objects.ObjectStore;
import dev.orrery.world.internal.objects.ObjectTable;
import dev.orrery.world.internal.objects.ObjectTableState;
import dev.orrery.world.internal.objects.Tags;
import dev.orrery.world.internal.transforms.Hierarchy;
import dev.orrery.world.internal.transforms.Transforms;
import dev.orrery.world.internal.transforms.TreeState;
import dev.orrery.world.spi.Ids;
import dev.orrery.world.spi.state.ObjectsImage;
import dev.orrery.world.spi.state.WorldImage;
import org.jspecify.annotations.Nullable;

/**
 * Captures and restores a world's objects: their ids, instances, names, keys, tags and places in
 * the tree.
 */
@SuppressWarnings("ReferenceEquality") // Instances that have one id are told apart by identity.
public final class ObjectsState {
  private final ObjectTable table;
  private final ObjectStore objects;
  private final Keys keys;
  private final Tags tags;
  private final Hierarchy tree;
  private final Transforms transforms;
  private final Successors successors;

  public ObjectsState(
      ObjectTable table,
      ObjectStore objects,
      Keys keys,
      Tags tags,
      Hierarchy tree,
      Transforms transforms,
      Successors successors) {
    this.table = table;
    this.objects = objects;
    this.keys = keys;
    this.tags = tags;
    this.tree = tree;
    this.transforms = transforms;
    this.successors = successors;
  }

  void capture(WorldImage whole) {
    ObjectsImage image = whole.objects;
    ObjectTableState.capture(table, image);
    TreeState.capture(tree, transforms, whole.tree);
    tags.capture(image.tags);
    image.clearInstances();
    for (int index = 0; index < objects.instanceExtent(); index++) {
      GameObject object = objects.existing(index);
      if (object != null) {
        image.addInstance(object, object.name(), object.key());
      }
    }
  }

  GameObject standIn(long id) {
    return objects.newInstance(id);
  }

  /** The objects that go have no components by now. */
  void overwrite(WorldImage whole, boolean adoptsStandIns) {
    ObjectsImage image = whole.objects;
    ObjectTableState.restore(table, image);
    TreeState.restore(tree, transforms, whole.tree);
    tags.restore(image.tags);
    int next = 0;
    for (int entry = 0; entry < image.instances.size(); entry++) {
      GameObject captured = (GameObject) image.instances.get(entry);
      int index = Ids.index(captured.id());
      keepOrRetire(next, index);
      overwrite(
          bringBack(captured, index, adoptsStandIns),
          index,
          image.names.get(entry),
          image.keys.get(entry));
      next = index + 1;
    }
    keepOrRetire(next, objects.instanceExtent());
  }

  private void overwrite(GameObject object, int index, String name, @Nullable String key) {
    table.set(index, ObjectTable.HAS_INSTANCE_NODE_OR_TAG, true);
    if (!object.name().equals(name)) {
      OBJECTS.setName(object, name);
    }
    keys.overwrite(object, key);
    OBJECTS.setNode(object, tree.nodeOf(index));
  }

  /** For indices that had no instance: one made since stays good for as long as its id is. */
  private void keepOrRetire(int from, int to) {
    for (int index = from, end = Math.min(to, objects.instanceExtent()); index < end; index++) {
      GameObject object = objects.existing(index);
      if (object != null && table.exists(object.id())) {
        overwrite(object, index, "", null);
      } else if (object != null) {
        objects.retire(object);
      }
    }
  }

  private GameObject bringBack(GameObject captured, int index, boolean adoptsStandIns) {
    GameObject present = objects.existing(index);
    if (present == captured) {
      return captured;
    }
    GameObject object = (GameObject) successors.latest(captured);
    if (object != present) {
      if (present != null) {
        objects.retire(present);
      }
      if (!adoptsStandIns) {
        GameObject successor = objects.newInstance(captured.id());
        OBJECTS.setOrigin(successor, OBJECTS.origin(object));
        successors.succeed(object, successor);
        object = successor;
      }
      objects.install(object);
    }
    successors.standsFor(captured, object);
    return object;
  }
}
