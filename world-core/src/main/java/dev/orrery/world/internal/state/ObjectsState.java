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
import dev.orrery.world.spi.state.ObjectsImage;
import dev.orrery.world.spi.state.WorldImage;
import it.unimi.dsi.fastutil.ints.IntArrayList;
import java.util.Objects;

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
  private final ReplacementInstances replacements;
  private final IntArrayList withOtherNode = new IntArrayList(0);

  public ObjectsState(
      ObjectTable table,
      ObjectStore objects,
      Keys keys,
      Tags tags,
      Hierarchy tree,
      Transforms transforms,
      ReplacementInstances replacements) {
    this.table = table;
    this.objects = objects;
    this.keys = keys;
    this.tags = tags;
    this.tree = tree;
    this.transforms = transforms;
    this.replacements = replacements;
  }

  void capture(WorldImage whole) {
    ObjectsImage image = whole.objects;
    ObjectTableState.capture(table, image);
    TreeState.capture(tree, transforms, whole.tree);
    tags.capture(image.tags);
    int extent = Math.min(objects.instanceExtent(), image.extent);
    for (int index = 0; index < extent; index++) {
      GameObject object = objects.existing(index);
      image.put(
          index, object, object == null ? "" : object.name(), object == null ? null : object.key());
    }
    image.truncateInstances(extent);
  }

  GameObject standIn(long id) {
    return objects.newInstance(id);
  }

  /** Overwrites the objects. Those that the image lacks must have no components left. */
  void overwrite(WorldImage whole, boolean adoptsStandIns) {
    ObjectsImage image = whole.objects;
    ObjectTableState.restore(table, image);
    withOtherNode.clear();
    TreeState.restore(tree, transforms, whole.tree, withOtherNode);
    tags.restore(image.tags);
    for (int index = 0, end = Math.max(image.instanceExtent, objects.instanceExtent());
        index < end;
        index++) {
      GameObject present = objects.existing(index);
      boolean same =
          present == image.instance(index)
              && (present == null
                  || (present.name() == image.name(index)
                      && present.key() == null
                      && image.key(index) == null));
      if (!same) {
        overwrite(image, index, adoptsStandIns);
      }
    }
    for (int i = 0; i < withOtherNode.size(); i++) {
      GameObject object = objects.existing(withOtherNode.getInt(i));
      if (object != null) {
        OBJECTS.setNode(object, tree.nodeOf(withOtherNode.getInt(i)));
      }
    }
  }

  private void overwrite(ObjectsImage image, int index, boolean adoptsStandIns) {
    Object captured = image.instance(index);
    GameObject object =
        captured == null
            ? Objects.requireNonNull(objects.existing(index))
            : bringBack((GameObject) captured, index, adoptsStandIns);
    // An instance that was created after the capture stays valid if its id still exists.
    if (!table.exists(object.id())) {
      objects.retire(object);
      return;
    }
    table.set(index, ObjectTable.HAS_INSTANCE_NODE_OR_TAG, true);
    OBJECTS.setName(object, image.name(index));
    keys.overwrite(object, image.key(index));
  }

  private GameObject bringBack(GameObject captured, int index, boolean adoptsStandIns) {
    GameObject present = objects.existing(index);
    if (present == captured) {
      return captured;
    }
    GameObject object = (GameObject) replacements.latest(captured);
    if (object != present) {
      if (present != null) {
        objects.retire(present);
      }
      if (!adoptsStandIns) {
        GameObject replacement = objects.newInstance(captured.id());
        replacements.addReplacement(object, replacement);
        object = replacement;
      }
      objects.install(object);
    }
    replacements.replaces(captured, object);
    return object;
  }
}
