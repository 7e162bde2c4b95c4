package dev.orrery.world.internal.objects;

import static dev.orrery.world.internal.objects.ObjectAccess.OBJECTS;

import dev.orrery.world.GameObject;
import dev.orrery.world.Tag;
import dev.orrery.world.internal.base.Capacity;
import dev.orrery.world.internal.base.Guard;
import dev.orrery.world.internal.transforms.Affine;
import dev.orrery.world.internal.transforms.Hierarchy;
import dev.orrery.world.internal.transforms.Transforms;
import dev.orrery.world.spi.Ids;
import java.lang.invoke.VarHandle;
import java.util.Arrays;
import java.util.Map;
import java.util.TreeMap;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.LongConsumer;
import java.util.function.LongFunction;
import org.jspecify.annotations.Nullable;

/**
 * The parts that an object gets only when something asks for them: its {@link GameObject} instance,
 * its node in the tree, its key and its tags.
 */
public final class ObjectStore {
  private final Guard guard;
  private final ObjectTable table;
  private final Hierarchy tree;
  private final Transforms transforms;
  private final Tags tags;
  private final Keys keys;
  private final LongFunction<GameObject> factory;
  private @Nullable GameObject[] instances = {};

  // By object index, the local transforms that were first written in ASYNC, where no node can be
  // made.
  private final Map<Integer, float[]> withoutNode = new ConcurrentHashMap<>();

  public ObjectStore(
      Guard guard,
      ObjectTable table,
      Hierarchy tree,
      Transforms transforms,
      Tags tags,
      Keys keys,
      LongFunction<GameObject> factory) {
    this.guard = guard;
    this.table = table;
    this.tree = tree;
    this.transforms = transforms;
    this.tags = tags;
    this.keys = keys;
    this.factory = factory;
  }

  /** Creates an object and its instance. */
  public GameObject create() {
    return instantiate(table.create());
  }

  /** The instance of an object, if anyone has asked for it. */
  public @Nullable GameObject existing(int index) {
    @Nullable GameObject[] known = instances;
    return index < known.length ? known[index] : null;
  }

  /** The instance of an object that is known to have one, such as a component's owner. */
  @SuppressWarnings("NullAway")
  public GameObject known(int index) {
    return instances[index];
  }

  /** The instance of an object, which is made if necessary. */
  public GameObject instance(int index) {
    GameObject object = existing(index);
    if (object != null) {
      return object;
    }
    if (!guard.isAsync()) {
      return instantiate(table.idAt(index));
    }
    synchronized (this) {
      object = existing(index);
      return object != null ? object : instantiate(table.idAt(index));
    }
  }

  public boolean has(int index, int flags) {
    return table.has(index, flags);
  }

  /** No index at or above this has an instance. */
  public int instanceExtent() {
    return instances.length;
  }

  /** An instance that counts as destroyed, unless it is given to {@link #install}. */
  public GameObject newInstance(long id) {
    return factory.apply(id);
  }

  private GameObject instantiate(long id) {
    GameObject object = newInstance(id);
    install(object);
    return object;
  }

  /** Makes an instance the live one for its id. */
  public void install(GameObject object) {
    int index = Ids.index(object.id());
    if (index >= instances.length) {
      grow(index);
    }
    OBJECTS.setExists(object, true);
    table.set(index, ObjectTable.HAS_INSTANCE_NODE_OR_TAG, true);
    // Other ASYNC batches read without a lock, and must see neither an instance nor the array half
    // made.
    VarHandle.storeStoreFence();
    instances[index] = object;
  }

  private void grow(int index) {
    @Nullable GameObject[] grown = Arrays.copyOf(instances, Capacity.above(index));
    VarHandle.storeStoreFence();
    instances = grown;
  }

  /** Makes an instance count as destroyed forever. */
  public void retire(GameObject object) {
    instances[Ids.index(object.id())] = null;
    keys.release(object);
    OBJECTS.setExists(object, false);
    OBJECTS.setNode(object, Hierarchy.NONE);
  }

  /** The object's node, which is made if it has none. */
  public int node(int index) {
    int node = tree.nodeOf(index);
    if (node == Hierarchy.NONE) {
      node = tree.create(index);
      transforms.add(node);
      table.set(index, ObjectTable.HAS_INSTANCE_NODE_OR_TAG, true);
      GameObject object = existing(index);
      if (object != null) {
        OBJECTS.setNode(object, node);
      }
    }
    return node;
  }

  /** The local transform, to read, of an object that has no node. */
  public float[] localWithoutNode(int index) {
    return withoutNode.isEmpty()
        ? transforms.identityLocal()
        : withoutNode.getOrDefault(index, transforms.identityLocal());
  }

  /** The same, for an ASYNC batch to write. It is kept until {@link #addMissingNodes}. */
  public float[] editWithoutNode(int index) {
    return withoutNode.computeIfAbsent(index, unused -> Affine.identityLocal());
  }

  /** Gives nodes to the objects that ASYNC batches have moved for the first time. */
  public void addMissingNodes() {
    if (!withoutNode.isEmpty()) {
      new TreeMap<>(withoutNode)
          .forEach(
              (index, local) -> {
                int node = node(index);
                System.arraycopy(local, 0, transforms.locals(), node * Affine.LOCAL, Affine.LOCAL);
                transforms.touch(node, Transforms.MATRIX_DIRTY);
              });
      withoutNode.clear();
    }
  }

  /** Returns whether it changed anything. */
  public boolean setTag(int index, Tag tag, boolean present) {
    table.set(index, ObjectTable.HAS_INSTANCE_NODE_OR_TAG, true);
    return tags.set(index, tag, present);
  }

  /** Frees an object that has no components and no children any more. */
  public void release(int index) {
    if (table.has(index, ObjectTable.HAS_INSTANCE_NODE_OR_TAG)) {
      GameObject object = existing(index);
      if (object != null) {
        retire(object);
      }
      int node = tree.nodeOf(index);
      if (node != Hierarchy.NONE) {
        transforms.remove(node);
        tree.release(node);
      }
      tags.removeAll(index);
    }
    table.release(index);
  }

  public void forEachAlive(LongConsumer action) {
    for (int index = 0; index < table.extent(); index++) {
      if (table.isUsed(index) && !table.has(index, ObjectTable.DYING)) {
        action.accept(table.idAt(index));
      }
    }
  }

  public void forEachTagged(Tag tag, LongConsumer action) {
    TagMembers members = tags.membersOf(tag);
    if (members != null) {
      for (int index = members.next(0); index >= 0; index = members.next(index + 1)) {
        if (!table.has(index, ObjectTable.DYING)) {
          action.accept(table.idAt(index));
        }
      }
    }
  }

  public String describe(long id) {
    GameObject object = table.exists(id) ? existing(Ids.index(id)) : null;
    return object != null ? object.toString() : Ids.format(id);
  }

  /** The error for an attempt to change an object that is destroyed. */
  public static IllegalStateException destroyed(String action, Object object) {
    return new IllegalStateException(
        "Cannot %s: object %s is destroyed. Check isAlive() first.".formatted(action, object));
  }
}
