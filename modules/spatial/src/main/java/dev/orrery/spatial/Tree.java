package dev.orrery.spatial;

import java.util.ArrayDeque;
import java.util.Deque;
import org.jspecify.annotations.Nullable;

/**
 * A binary radix tree of bounding spheres, with a box around each node.
 *
 * <p>A sphere's key is the bits of its x, y, z and radius, interleaved from the most significant
 * down, and a branch divides at the first bit in which its keys differ. So cells fit any scale and
 * density with nothing to tune, large spheres are kept apart from small ones whose cell they would
 * enlarge, and no order of insertion ever calls for rebalancing. A small move rarely leaves its
 * leaf.
 */
final class Tree {
  static final int LEAF_SIZE = 64;
  private static final int MAX_SPARE = 256;

  // Motion splits and joins leaves all the time, so dissolved nodes are used again.
  private final Deque<Node> spareLeaves = new ArrayDeque<>();
  private final Deque<Node> spareBranches = new ArrayDeque<>();
  private Node root = new Node().asLeaf(0, 0, 0, 0);

  Node root() {
    return root;
  }

  /** Adds bounds, or moves them. */
  void put(Bounds bounds, float x, float y, float z, float radius) {
    Node leaf = bounds.leaf;
    Node start = leaf;
    while (start != null && !start.covers(x, y, z, radius)) {
      start = start.parent;
    }
    if (leaf != null && start == leaf && leaf.count <= LEAF_SIZE) {
      leaf.write(bounds, x, y, z, radius);
      return;
    }
    // Only the leaf and its parent can be dissolved by the removal.
    Node above =
        start == null || leaf == null || start == leaf || start == leaf.parent ? null : start;
    remove(bounds);
    insert(above == null ? root : above, bounds, x, y, z, radius);
  }

  void remove(Bounds bounds) {
    Node leaf = bounds.leaf;
    if (leaf == null) {
      return;
    }
    leaf.delete(bounds);
    Node parent = leaf.parent;
    if (parent != null) {
      Node sibling = parent.low() == leaf ? parent.high() : parent.low();
      if (leaf.count == 0 || (sibling.isLeaf() && leaf.count + sibling.count <= LEAF_SIZE / 2)) {
        for (int row = 0; row < leaf.count; row++) {
          sibling.copy(leaf, row);
        }
        replace(parent, sibling);
        refitFrom(sibling.parent);
        keep(spareLeaves, leaf);
        keep(spareBranches, parent);
        return;
      }
    }
    // An overfull leaf is one sphere many times over, so its box cannot shrink.
    if (leaf.count <= LEAF_SIZE) {
      refitFrom(leaf);
    }
  }

  private void insert(Node top, Bounds bounds, float x, float y, float z, float radius) {
    Node node = top;
    while (!node.isLeaf() || node.count > LEAF_SIZE) {
      int rank = node.rankAgainst(x, y, z, radius);
      if (rank > node.rank) {
        Node leaf = take(spareLeaves).asLeaf(x, y, z, radius);
        fork(node, leaf, rank);
        node = leaf;
      } else if (node.isLeaf()) {
        break;
      } else {
        node = rank == node.rank ? node.high() : node.low();
      }
    }
    node.append(bounds, x, y, z, radius);
    if (node.count == LEAF_SIZE + 1) {
      split(node);
    }
  }

  /** Divides a leaf, unless all its spheres are the same. Only such a leaf is ever overfull. */
  private void split(Node leaf) {
    leaf.takeKeyOf(0);
    int rank = Bits.SAME;
    int other = 0;
    for (int row = 1; row < leaf.count; row++) {
      if (leaf.rankOf(row) > rank) {
        rank = leaf.rankOf(row);
        other = row;
      }
    }
    if (rank == Bits.SAME) {
      return;
    }
    Node high =
        take(spareLeaves).asLeaf(leaf.x(other), leaf.y(other), leaf.z(other), leaf.radius(other));
    for (int row = leaf.count - 1; row > 0; row--) {
      if (leaf.rankOf(row) == rank) {
        high.copy(leaf, row);
        leaf.close(row);
      }
    }
    leaf.refit();
    fork(leaf, high, rank);
  }

  private void fork(Node low, Node high, int rank) {
    Node branch = take(spareBranches).asBranch(low, high, rank);
    replace(low, branch);
    low.parent = branch;
    high.parent = branch;
  }

  private void replace(Node old, Node next) {
    next.parent = old.parent;
    if (old.parent == null) {
      root = next;
    } else {
      old.parent.replaceChild(old, next);
    }
  }

  private static Node take(Deque<Node> spare) {
    return spare.isEmpty() ? new Node() : spare.pop();
  }

  private static void keep(Deque<Node> spare, Node dissolved) {
    if (spare.size() < MAX_SPARE) {
      dissolved.empty();
      spare.push(dissolved);
    }
  }

  private static void refitFrom(@Nullable Node node) {
    Node at = node;
    while (at != null && at.refit()) {
      at = at.parent;
    }
  }
}
