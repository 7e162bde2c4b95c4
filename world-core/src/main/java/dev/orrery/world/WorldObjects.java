package dev.orrery.world;

import dev.orrery.world.internal.Capacity;
import dev.orrery.world.internal.Hierarchy;
import dev.orrery.world.internal.ObjectTable;
import dev.orrery.world.internal.Transforms;
import dev.orrery.world.spi.Ids;
import dev.orrery.world.spi.ObjectObserver;
import it.unimi.dsi.fastutil.longs.LongArrayList;
import java.lang.invoke.VarHandle;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.function.LongConsumer;
import org.jspecify.annotations.Nullable;

/** Creates, finds and destroys a world's objects, and makes their optional parts on demand. */
final class WorldObjects {
  private static final int MOST_CLEAR_ROUNDS = 100;

  final ObjectTable table = new ObjectTable();
  final Hierarchy tree = new Hierarchy();
  final Transforms transforms = new Transforms(tree);
  final ComponentChain chain = new ComponentChain();
  final Labels labels = new Labels();
  @Nullable GameObject[] instances = {};
  @Nullable ObjectObserver observer;

  /** How many destructions are under way; callbacks can nest them. */
  int destructions;

  private final World world;

  // Subtrees in the middle of being destroyed; nested calls stack theirs on top.
  private final LongArrayList doomed = new LongArrayList(0);

  WorldObjects(World world) {
    this.world = world;
  }

  /** The instance of an object, if anyone has asked for it. */
  @Nullable GameObject existing(int index) {
    @Nullable GameObject[] known = instances;
    return index < known.length ? known[index] : null;
  }

  GameObject instance(int index) {
    GameObject object = existing(index);
    if (object != null) {
      return object;
    }
    if (!world.guard.isAsync()) {
      return instantiate(index);
    }
    synchronized (this) {
      object = existing(index);
      return object != null ? object : instantiate(index);
    }
  }

  private GameObject instantiate(int index) {
    reserveInstances(index);
    GameObject object = new GameObject(world, table.idAt(index));
    instances[index] = object;
    table.set(index, ObjectTable.FURNISHED, true);
    return object;
  }

  void reserveInstances(int index) {
    if (index >= instances.length) {
      @Nullable GameObject[] grown = Arrays.copyOf(instances, Capacity.above(index));
      // Other ASYNC batches read the field without a lock, and must not see the array half filled.
      VarHandle.releaseFence();
      instances = grown;
    }
  }

  /** The object's node, which is made if it has none. */
  int node(int index) {
    int node = tree.nodeOf(index);
    if (node == Hierarchy.NONE) {
      node = tree.create(index);
      transforms.add(node);
      table.set(index, ObjectTable.FURNISHED, true);
      GameObject object = existing(index);
      if (object != null && object.transform != null) {
        object.transform.moveInto(node);
      }
    }
    return node;
  }

  void setTag(int index, Tag tag, boolean present) {
    table.set(index, ObjectTable.FURNISHED, true);
    labels.setTag(index, tag, present);
  }

  void destroy(long id) {
    ObjectObserver data = observer;
    if (table.isBare(id) && data != null && !data.hearsOfDying()) {
      // It has nothing but rows, so no user code can hear of it.
      world.guard.checkChange("destroy an object");
      table.release(Ids.index(id));
      data.destroyed(id);
    } else if (table.isAlive(id)) {
      world.guard.checkChange("destroy an object");
      int mark = world.faults.mark();
      destroyReporting(id);
      world.faults.throwSince(mark);
    }
  }

  /** Backwards, so that rows leave a table from its end and indices come back in order. */
  void destroy(long[] ids, int count) {
    world.guard.checkChange("destroy objects");
    int mark = world.faults.mark();
    int end = count;
    while (end > 0) {
      if (observer != null && !observer.hearsOfDying()) {
        int start = table.releaseBare(ids, end);
        observer.destroyed(ids, start, end);
        end = start;
      }
      if (end > 0 && table.isAlive(ids[--end])) {
        destroyReporting(ids[end]);
      }
    }
    world.faults.throwSince(mark);
  }

  /** Destroys an object that is alive or dying; what callbacks throw is left to the caller. */
  void destroyReporting(long id) {
    int index = Ids.index(id);
    int root = table.has(index, ObjectTable.FURNISHED) ? tree.nodeOf(index) : Hierarchy.NONE;
    destructions++;
    try {
      if (root == Hierarchy.NONE || tree.firstChild(root) == Hierarchy.NONE) {
        markDying(index);
        finish(id);
      } else {
        destroySubtree(root);
      }
    } finally {
      destructions--;
    }
  }

  private void destroySubtree(int root) {
    int base = doomed.size();
    // Marking all first keeps callbacks from adding to the subtree or moving things out of it.
    for (int node = root; node != Hierarchy.NONE; node = tree.following(node, root)) {
      markDying(tree.object(node));
      doomed.add(table.idAt(tree.object(node)));
    }
    while (doomed.size() > base) {
      long id = doomed.popLong();
      if (table.exists(id)) {
        finish(id);
      }
    }
  }

  /** Also takes its components out of loops, which an earlier closing callback may run. */
  private void markDying(int index) {
    table.set(index, ObjectTable.DYING, true);
    GameObject object = table.has(index, ObjectTable.FURNISHED) ? existing(index) : null;
    if (object != null) {
      for (Component at = object.firstComponent(); at != null; at = at.nextOnOwner()) {
        Lifecycle.setRunning(at, false);
      }
    }
  }

  /** Any callback in here may destroy an ancestor, which finishes this object before it returns. */
  private void finish(long id) {
    int index = Ids.index(id);
    GameObject object = table.has(index, ObjectTable.FURNISHED) ? existing(index) : null;
    if (object != null) {
      labels.releaseKey(object);
      for (Component last = chain.last(object); last != null; last = chain.last(object)) {
        world.lifecycle.finish(last);
      }
    }
    ObjectObserver data = observer;
    if (data != null && table.exists(id)) {
      data.dying(id);
    }
    if (table.exists(id)) {
      if (data != null) {
        data.destroyed(id);
      }
      if (table.has(index, ObjectTable.FURNISHED)) {
        unfurnish(index);
      }
      table.release(index);
    }
  }

  private void unfurnish(int index) {
    GameObject object = existing(index);
    if (object != null) {
      instances[index] = null;
      world.posts.dropAll(index);
      if (object.transform != null) {
        object.transform.moveOut();
      }
    }
    int node = tree.nodeOf(index);
    if (node != Hierarchy.NONE) {
      transforms.remove(node);
      tree.release(node);
    }
    labels.clearTags(index);
  }

  /** Destroys everything, also what closing callbacks create. Failures are left to the caller. */
  void destroyAll() {
    for (int round = 0; table.count() > 0; round++) {
      if (round == MOST_CLEAR_ROUNDS) {
        String problem =
            "Endless spawning: closing callbacks or hooks keep creating objects while the world is"
                + " being emptied. Give the chain an end, or spawn from an update.";
        world.faults.report("clear", 0, null, new IllegalStateException(problem));
        return;
      }
      // Downwards, so that indices are handed out again from the lowest.
      for (int index = table.extent() - 1; index >= 0; index--) {
        if (table.isUsed(index)) {
          destroyReporting(table.idAt(index));
        }
      }
    }
  }

  void forEachAlive(LongConsumer action) {
    for (int index = 0; index < table.extent(); index++) {
      if (table.isUsed(index) && !table.has(index, ObjectTable.DYING)) {
        action.accept(table.idAt(index));
      }
    }
  }

  /** Every component, by its owner's index and then in the order added. */
  List<Component> allComponents() {
    List<Component> all = new ArrayList<>();
    for (GameObject object : instances) {
      for (Component at = object == null ? null : object.firstComponent();
          at != null;
          at = at.nextOnOwner()) {
        all.add(at);
      }
    }
    return all;
  }

  String describe(long id) {
    GameObject object = table.exists(id) ? existing(Ids.index(id)) : null;
    return object != null ? object.toString() : Ids.format(id);
  }

  static IllegalStateException destroyed(String action, Object object) {
    return new IllegalStateException(
        "Cannot %s: object %s is destroyed, and stays so. Check isAlive() first."
            .formatted(action, object));
  }
}
