package dev.orrery.world;

import dev.orrery.world.internal.ObjectTable;
import dev.orrery.world.internal.ObjectTableState;
import dev.orrery.world.internal.SparseBits;
import dev.orrery.world.internal.TreeState;
import dev.orrery.world.spi.state.Buffers;
import dev.orrery.world.spi.state.ObjectsImage;
import dev.orrery.world.spi.state.WorldImage;
import java.util.Map;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** Captures and restores a world's objects: their ids, instances, labels and places in the tree. */
@SuppressWarnings("ReferenceEquality") // Instances that have one id are told apart by identity.
final class ObjectsState {
  private static final long[] NO_MEMBERS = {};

  private final World world;
  private final WorldObjects objects;
  private final Successors successors;

  ObjectsState(World world, Successors successors) {
    this.world = world;
    this.objects = world.objects;
    this.successors = successors;
  }

  void capture(WorldImage whole) {
    ObjectsImage image = whole.objects;
    ObjectTableState.capture(objects.table, image);
    TreeState.capture(objects.tree, objects.transforms, whole.tree);
    image.clearInstances();
    for (GameObject object : objects.instances) {
      if (object != null) {
        image.addInstance(object, object.name, object.key);
      }
    }
    for (int i = 0; i < objects.labels.tags.size(); i++) {
      Map.Entry<Tag, SparseBits> tag = objects.labels.tags.get(i);
      String name = tag.getKey().name();
      image.tags.put(name, Buffers.mirror(tag.getValue().words(), image.tags.get(name)));
    }
  }

  /** The objects that go have no components by now. */
  void overwrite(WorldImage whole, boolean adoptsStandIns) {
    ObjectsImage image = whole.objects;
    ObjectTableState.restore(objects.table, image);
    TreeState.restore(objects.tree, objects.transforms, whole.tree);
    if (adoptsStandIns) {
      // Setting a member is what makes a tag known; all members are overwritten below.
      image.tags.keySet().forEach(name -> objects.labels.setTag(0, new Tag(name), true));
    }
    for (int i = 0; i < objects.labels.tags.size(); i++) {
      Map.Entry<Tag, SparseBits> tag = objects.labels.tags.get(i);
      tag.getValue().setWords(image.tags.getOrDefault(tag.getKey().name(), NO_MEMBERS));
    }
    int index = 0;
    for (int entry = 0; entry < image.instances.size(); entry++) {
      GameObject captured = (GameObject) image.instances.get(entry);
      keepOrRetire(index, captured.index());
      GameObject object = bringBack(captured, adoptsStandIns);
      describe(object, image.names.get(entry), image.keys.get(entry));
      index = captured.index() + 1;
    }
    keepOrRetire(index, objects.instances.length);
  }

  /** For indices that had no instance: one made since stays good for as long as its id is. */
  private void keepOrRetire(int from, int to) {
    @Nullable GameObject[] instances = objects.instances;
    for (int index = from, end = Math.min(to, instances.length); index < end; index++) {
      GameObject object = instances[index];
      if (object != null && objects.table.exists(object.id())) {
        describe(object, "", null);
      } else if (object != null) {
        retire(object);
      }
    }
  }

  private GameObject bringBack(GameObject captured, boolean adoptsStandIns) {
    GameObject present = objects.existing(captured.index());
    if (present == captured) {
      return captured;
    }
    GameObject object = (GameObject) successors.latest(captured);
    if (object != present) {
      if (present != null) {
        retire(present);
      }
      if (!adoptsStandIns) {
        GameObject successor = new GameObject(world, captured.id());
        successor.origin = object.origin;
        successors.succeed(object, successor);
        object = successor;
      }
      objects.reserveInstances(captured.index());
      objects.instances[captured.index()] = object;
    }
    successors.standsFor(captured, object);
    return object;
  }

  private void describe(GameObject object, String name, @Nullable String key) {
    objects.table.set(object.index(), ObjectTable.FURNISHED, true);
    if (!object.name.equals(name)) {
      object.name = name;
    }
    if (!Objects.equals(object.key, key)) {
      objects.labels.releaseKey(object);
      object.key = key;
    }
    if (key != null) {
      objects.labels.byKey.put(key, object);
    }
    if (object.transform != null) {
      object.transform.moveInto(objects.tree.nodeOf(object.index()));
    }
  }

  private void retire(GameObject object) {
    objects.instances[object.index()] = null;
    objects.labels.releaseKey(object);
    if (object.transform != null) {
      object.transform.moveOut();
    }
  }
}
