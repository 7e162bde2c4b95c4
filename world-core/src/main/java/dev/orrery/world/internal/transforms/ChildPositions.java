package dev.orrery.world.internal.transforms;

import dev.orrery.world.internal.base.Capacity;
import dev.orrery.world.internal.base.SeededRandom;
import it.unimi.dsi.fastutil.ints.Int2IntOpenHashMap;
import java.util.Arrays;

/**
 * Finds a node's child by its position, in logarithmic time however many there are.
 *
 * <p>Early positions are found by walking. When a later one is first asked for, that parent's
 * children are put in a treap: a binary tree in sibling order, balanced by random priorities, whose
 * entries know the size of their subtree. Other parents pay nothing.
 */
final class ChildPositions {
  private static final int MAX_WALK = 32;
  private static final int NONE = Hierarchy.NONE;

  private final Hierarchy tree;
  private final Int2IntOpenHashMap rootByParent = new Int2IntOpenHashMap(0);

  // The treaps, by node.
  private int[] left = {};
  private int[] right = {};
  private int[] up = {};
  private int[] size = {};

  ChildPositions(Hierarchy tree) {
    this.tree = tree;
    rootByParent.defaultReturnValue(NONE);
  }

  int childAt(int parent, int position) {
    int at = tree.firstChild(parent);
    for (int walked = 0; at != NONE && walked < position; walked++) {
      if (walked == MAX_WALK) {
        return select(rootOf(parent), position);
      }
      at = tree.nextSibling(at);
    }
    return at;
  }

  /** Called before a node is put before a sibling, or last for {@code NONE}. */
  void linking(int node, int parent, int before) {
    if (!rootByParent.isEmpty() && rootByParent.containsKey(parent)) {
      int root = rootByParent.get(parent);
      setRoot(parent, insert(root, before == NONE ? size[root] : positionOf(before), leaf(node)));
    }
  }

  void unlinking(int node, int parent) {
    if (!rootByParent.isEmpty() && rootByParent.containsKey(parent)) {
      setRoot(parent, remove(rootByParent.get(parent), positionOf(node)));
    }
  }

  void clear() {
    rootByParent.clear();
  }

  private int rootOf(int parent) {
    int root = rootByParent.get(parent);
    if (root == NONE) {
      for (int child = tree.firstChild(parent); child != NONE; child = tree.nextSibling(child)) {
        root = join(root, leaf(child));
      }
      setRoot(parent, root);
    }
    return root;
  }

  private void setRoot(int parent, int root) {
    if (root == NONE) {
      rootByParent.remove(parent);
    } else {
      rootByParent.put(parent, root);
      up[root] = NONE;
    }
  }

  private int select(int root, int position) {
    int at = root;
    int rest = position;
    while (at != NONE && rest != sizeOf(left[at])) {
      if (rest < sizeOf(left[at])) {
        at = left[at];
      } else {
        rest -= sizeOf(left[at]) + 1;
        at = right[at];
      }
    }
    return at;
  }

  private int positionOf(int node) {
    int position = sizeOf(left[node]);
    for (int at = node; up[at] != NONE; at = up[at]) {
      if (right[up[at]] == at) {
        position += sizeOf(left[up[at]]) + 1;
      }
    }
    return position;
  }

  // Each of the following returns the root of the treap that it has changed.

  private int insert(int root, int position, int node) {
    if (root == NONE) {
      return node;
    }
    int before = sizeOf(left[root]);
    if (position <= before) {
      int child = insert(left[root], position, node);
      return outranks(child, root)
          ? attach(child, left[child], attach(root, right[child], right[root]))
          : attach(root, child, right[root]);
    }
    int child = insert(right[root], position - before - 1, node);
    return outranks(child, root)
        ? attach(child, attach(root, left[root], left[child]), right[child])
        : attach(root, left[root], child);
  }

  private int remove(int root, int position) {
    int before = sizeOf(left[root]);
    if (position == before) {
      return join(left[root], right[root]);
    }
    return position < before
        ? attach(root, remove(left[root], position), right[root])
        : attach(root, left[root], remove(right[root], position - before - 1));
  }

  private int join(int first, int second) {
    if (first == NONE || second == NONE) {
      return first == NONE ? second : first;
    }
    return outranks(first, second)
        ? attach(first, left[first], join(right[first], second))
        : attach(second, join(first, left[second]), right[second]);
  }

  private int leaf(int node) {
    if (node >= size.length) {
      int capacity = Capacity.above(node);
      left = Arrays.copyOf(left, capacity);
      right = Arrays.copyOf(right, capacity);
      up = Arrays.copyOf(up, capacity);
      size = Arrays.copyOf(size, capacity);
    }
    return attach(node, NONE, NONE);
  }

  private int attach(int node, int newLeft, int newRight) {
    left[node] = newLeft;
    right[node] = newRight;
    size[node] = sizeOf(newLeft) + 1 + sizeOf(newRight);
    if (newLeft != NONE) {
      up[newLeft] = node;
    }
    if (newRight != NONE) {
      up[newRight] = node;
    }
    return node;
  }

  private int sizeOf(int root) {
    return root == NONE ? 0 : size[root];
  }

  private static boolean outranks(int a, int b) {
    return SeededRandom.derive(0, a) > SeededRandom.derive(0, b);
  }
}
