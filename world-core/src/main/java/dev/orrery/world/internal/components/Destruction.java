package dev.orrery.world.internal.components;

import dev.orrery.world.Component;
import dev.orrery.world.GameObject;
import dev.orrery.world.WorldChange;
import dev.orrery.world.internal.base.Changes;
import dev.orrery.world.internal.base.Faults;
import dev.orrery.world.internal.base.Guard;
import dev.orrery.world.internal.objects.Keys;
import dev.orrery.world.internal.objects.ObjectStore;
import dev.orrery.world.internal.objects.ObjectTable;
import dev.orrery.world.internal.transforms.Hierarchy;
import dev.orrery.world.spi.Ids;
import dev.orrery.world.spi.ObjectObserver;
import it.unimi.dsi.fastutil.longs.LongArrayList;
import org.jspecify.annotations.Nullable;

/**
 * Destroys components, and objects with all that is on and below them. It finishes even if
 * callbacks throw.
 */
public final class Destruction {
  private static final int MAX_CLEAR_ROUNDS = 100;

  private final Guard guard;
  private final ObjectTable table;
  private final ObjectStore objects;
  private final Keys keys;
  private final Hierarchy tree;
  private final ComponentChain chain;
  private final Lifecycle lifecycle;
  private final PostCanceller posts;
  private final Teardowns teardowns;
  private final Faults faults;
  private final Changes changes;
  private @Nullable ObjectObserver observer;

  // How many destructions of objects are under way; callbacks can nest them.
  private int underWay;

  // Subtrees in the middle of being destroyed; nested calls stack theirs on top.
  private final LongArrayList dying = new LongArrayList(0);

  public Destruction(
      Guard guard,
      ObjectTable table,
      ObjectStore objects,
      Keys keys,
      Hierarchy tree,
      ComponentChain chain,
      Lifecycle lifecycle,
      PostCanceller posts,
      Teardowns teardowns,
      Faults faults,
      Changes changes) {
    this.changes = changes;
    this.guard = guard;
    this.table = table;
    this.objects = objects;
    this.keys = keys;
    this.tree = tree;
    this.chain = chain;
    this.lifecycle = lifecycle;
    this.posts = posts;
    this.teardowns = teardowns;
    this.faults = faults;
  }

  public void observe(ObjectObserver newObserver) {
    observer = newObserver;
  }

  private void count(int change) {
    underWay += change;
    if (observer != null) {
      observer.setDestroying(underWay > 0);
    }
  }

  public void destroy(Component component) {
    if (teardowns.isTooDeep()) {
      ComponentBits.set(component, ComponentBits.DYING, true);
      ComponentStore.setRunning(component, false);
      teardowns.postpone(() -> lifecycle.detach(component));
      return;
    }
    int mark = teardowns.begin();
    try {
      lifecycle.detach(component);
    } finally {
      teardowns.end(mark);
    }
  }

  /** Destroys an object. Does nothing if it is destroyed already. */
  public void destroy(long id) {
    ObjectObserver data = observer;
    if (table.hasOnlyData(id) && data != null && !data.runsHooksOnDying() && !changes.isWatched()) {
      // It has only data components, so no user code is called.
      guard.checkChange("destroy an object");
      table.release(Ids.index(id));
      data.destroyed(id);
    } else if (table.isAlive(id)) {
      destroyAlive(id);
    }
  }

  /** Destroys an object that is known to be alive. */
  public void destroyAlive(long id) {
    guard.checkChange("destroy an object");
    boolean tooDeep = teardowns.isTooDeep();
    if (!changes.isWatched() && destroyWithoutCallbacks(id)) {
      return;
    }
    int mark = teardowns.begin();
    try {
      destroyTree(id, tooDeep);
    } finally {
      teardowns.end(mark);
    }
  }

  /** Backwards, so that rows leave a table from its end and indices come back in order. */
  public void destroy(long[] ids, int count) {
    guard.checkChange("destroy objects");
    boolean tooDeep = teardowns.isTooDeep();
    int mark = teardowns.begin();
    try {
      int end = count;
      while (end > 0) {
        if (observer != null && !observer.runsHooksOnDying() && !changes.isWatched()) {
          int start = table.releaseDataOnly(ids, end);
          observer.destroyed(ids, start, end);
          end = start;
        }
        if (end > 0 && table.isAlive(ids[--end])) {
          destroyTree(ids[end], tooDeep);
        }
      }
    } finally {
      teardowns.end(mark);
    }
  }

  /**
   * Destroys everything, also what closing callbacks create. Their exceptions are reported to
   * Faults, and the caller throws them.
   */
  public void destroyAll() {
    for (int round = 0; table.count() > 0; round++) {
      if (round == MAX_CLEAR_ROUNDS) {
        String problem =
            "Endless spawning: closing callbacks or hooks keep creating objects while the world is"
                + " being emptied. Give the chain an end, or spawn from an update.";
        faults.report("clear", 0, null, new IllegalStateException(problem));
        return;
      }
      // Downwards, so that indices are handed out again from the lowest.
      for (int index = table.extent() - 1; index >= 0; index--) {
        if (table.isUsed(index)) {
          destroyTree(table.idAt(index), false);
        }
      }
    }
  }

  /**
   * The fast path, for a leaf. It stops before the first component that has a callback, and returns
   * whether it got to the end.
   */
  private boolean destroyWithoutCallbacks(long id) {
    int index = Ids.index(id);
    int node = tree.nodeOf(index);
    GameObject object = objects.existing(index);
    if (object == null
        || (node != Hierarchy.NONE && tree.firstChild(node) != Hierarchy.NONE)
        || !chain.removeThoseWithoutCallbacks(index, object)
        || (observer != null && observer.runsHooksOnDying())) {
      return false;
    }
    release(id);
    return true;
  }

  /** Destroys an object that is alive or dying, children first. */
  private void destroyTree(long id, boolean tooDeep) {
    int index = Ids.index(id);
    int root = tree.nodeOf(index);
    count(1);
    try {
      if (root != Hierarchy.NONE && tree.firstChild(root) != Hierarchy.NONE) {
        destroySubtree(root, tooDeep);
      } else {

        markDying(index);
        finishOrPostpone(id, tooDeep);
      }
    } finally {
      count(-1);
    }
  }

  private void destroySubtree(int root, boolean tooDeep) {
    int base = dying.size();
    // Marking all first keeps callbacks from adding to the subtree or moving things out of it.
    for (int node = root; node != Hierarchy.NONE; node = tree.nextInSubtree(node, root)) {
      markDying(tree.object(node));
      dying.add(table.idAt(tree.object(node)));
    }
    while (dying.size() > base) {
      long id = dying.popLong();
      if (table.exists(id)) {
        finishOrPostpone(id, tooDeep);
      }
    }
  }

  /** Also takes its components out of loops, which an earlier closing callback may run. */
  private void markDying(int index) {
    table.set(index, ObjectTable.DYING, true);
    if (changes.isWatched()) {
      changes.touch(table.idAt(index));
    }
    for (Component at = chain.first(index); at != null; at = chain.next(at)) {
      ComponentStore.setRunning(at, false);
    }
  }

  private void finishOrPostpone(long id, boolean tooDeep) {
    GameObject object = objects.existing(Ids.index(id));
    if (object != null) {
      keys.release(object);
    }
    if (tooDeep) {
      postpone(id);
    } else {
      finish(id);
    }
  }

  private void postpone(long id) {
    count(1);
    teardowns.postpone(
        () -> {
          try {
            if (table.exists(id)) {
              finish(id);
            }
          } finally {
            count(-1);
          }
        });
  }

  /** Any callback in here may destroy an ancestor, which finishes this object before it returns. */
  private void finish(long id) {
    changes.notifyListenersReporting();
    for (Component last = lastOf(id); last != null; last = lastOf(id)) {
      lifecycle.detach(last);
    }
    ObjectObserver data = observer;
    if (data != null && table.exists(id)) {
      data.dying(id);
    }
    if (table.exists(id)) {
      release(id);
    }
  }

  private @Nullable Component lastOf(long id) {
    return table.exists(id) ? chain.last(Ids.index(id)) : null;
  }

  private void release(long id) {
    if (changes.isWatched()) {
      changes.note(WorldChange.Kind.DESTROYED, id, "");
    }
    if (observer != null) {
      observer.destroyed(id);
    }
    posts.dropAll(Ids.index(id));
    objects.release(Ids.index(id));
  }
}
