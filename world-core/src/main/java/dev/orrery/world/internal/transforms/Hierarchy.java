package dev.orrery.world.internal.transforms;

import dev.orrery.world.internal.base.Capacity;
import it.unimi.dsi.fastutil.ints.IntArrayList;
import java.util.Arrays;

/**
 * The object tree. An object gets a node when it first has a parent, a child or a transform, so the
 * arrays here are as long as the tree is large, however many other objects there are.
 */
public final class Hierarchy {
  public static final int NONE = -1;

  // Node + 1, so that fresh entries mean "no node".
  int[] nodeOfObject = {};
  int[] object = {};
  int[] parent = {};
  int[] firstChild = {};
  int[] next = {};

  // A first child's entry points at the last child, so that appending takes constant time.
  int[] previous = {};
  final IntArrayList free = new IntArrayList(0);
  int extent;

  final ChildPositions positions = new ChildPositions(this);

  public int nodeOf(int objectIndex) {
    return objectIndex < nodeOfObject.length ? nodeOfObject[objectIndex] - 1 : NONE;
  }

  public int create(int objectIndex) {
    int node = free.isEmpty() ? extent++ : free.popInt();
    if (node == object.length) {
      grow(Capacity.above(node));
    }
    if (objectIndex >= nodeOfObject.length) {
      nodeOfObject = Arrays.copyOf(nodeOfObject, Capacity.above(objectIndex));
    }
    nodeOfObject[objectIndex] = node + 1;
    object[node] = objectIndex;
    parent[node] = NONE;
    firstChild[node] = NONE;
    next[node] = NONE;
    previous[node] = NONE;
    return node;
  }

  private void grow(int capacity) {
    object = Arrays.copyOf(object, capacity);
    parent = Arrays.copyOf(parent, capacity);
    firstChild = Arrays.copyOf(firstChild, capacity);
    next = Arrays.copyOf(next, capacity);
    previous = Arrays.copyOf(previous, capacity);
  }

  /** Frees a node that has no children. */
  public void release(int node) {
    unlink(node);
    nodeOfObject[object[node]] = 0;
    object[node] = NONE;
    free.add(node);
  }

  public int extent() {
    return extent;
  }

  /** The node's object index, or {@link #NONE} for a free node. */
  public int object(int node) {
    return object[node];
  }

  public int parent(int node) {
    return parent[node];
  }

  public int firstChild(int node) {
    return firstChild[node];
  }

  public int nextSibling(int node) {
    return next[node];
  }

  /** The child at a position, counted from 0, or {@link #NONE} if there are not this many. */
  public int childAt(int node, int position) {
    return positions.childAt(node, position);
  }

  /** Puts a root under a parent: before the given sibling, or last for {@link #NONE}. */
  public void link(int node, int newParent, int before) {
    positions.linking(node, newParent, before);
    int first = firstChild[newParent];
    parent[node] = newParent;
    next[node] = before;
    if (first == NONE) {
      firstChild[newParent] = node;
      previous[node] = node;
      return;
    }
    int follower = before == NONE ? first : before;
    previous[node] = previous[follower];
    previous[follower] = node;
    if (before == first) {
      firstChild[newParent] = node;
    } else {
      next[previous[node]] = node;
    }
  }

  public void unlink(int node) {
    int oldParent = parent[node];
    if (oldParent == NONE) {
      return;
    }
    positions.unlinking(node, oldParent);
    int first = firstChild[oldParent];
    previous[next[node] == NONE ? first : next[node]] = previous[node];
    if (node == first) {
      firstChild[oldParent] = next[node];
    } else {
      next[previous[node]] = next[node];
    }
    parent[node] = NONE;
    next[node] = NONE;
    previous[node] = NONE;
  }

  /** The node after this one in a pre-order walk of the subtree at {@code root}. */
  public int nextInSubtree(int node, int root) {
    return firstChild[node] != NONE ? firstChild[node] : nextSkippingChildren(node, root);
  }

  /** Like {@link #nextInSubtree}, but leaves out the node's descendants. */
  public int nextSkippingChildren(int node, int root) {
    for (int at = node; at != root; at = parent[at]) {
      if (next[at] != NONE) {
        return next[at];
      }
    }
    return NONE;
  }

  public boolean isInSubtree(int node, int root) {
    if (firstChild[root] == NONE) {
      return node == root;
    }
    int at = node;
    while (at != NONE && at != root) {
      at = parent[at];
    }
    return at == root;
  }
}
