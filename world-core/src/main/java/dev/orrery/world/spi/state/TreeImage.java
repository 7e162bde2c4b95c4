package dev.orrery.world.spi.state;

import java.util.Arrays;
import java.util.BitSet;
import java.util.function.IntConsumer;

/** The hierarchy and the local transforms, by node. Global transforms follow from them. */
public final class TreeImage {
  public static final int NONE = -1;

  /** The floats of a local transform: position, quaternion and scale. */
  public static final int LOCAL = 10;

  public int extent;

  /** The object's index, or {@link #NONE} for a free node. */
  public int[] object = {};

  public int[] parent = {};
  public int[] firstChild = {};
  public int[] next = {};

  /** A first child's entry is the last child. */
  public int[] previous = {};

  public float[] local = {};
  public final BitSet interpolated = new BitSet();

  /** The nodes to hand out, the last first. */
  public int[] free = {};

  public int freeCount;

  /** Makes this an image of this many nodes, all free. */
  public void reset(int nodes) {
    extent = nodes;
    object = none(nodes);
    parent = none(nodes);
    firstChild = none(nodes);
    next = none(nodes);
    previous = none(nodes);
    local = new float[nodes * LOCAL];
  }

  /** Makes a root the last child of another node. */
  public void append(int newParent, int node) {
    int first = firstChild[newParent];
    parent[node] = newParent;
    if (first == NONE) {
      firstChild[newParent] = node;
      previous[node] = node;
    } else {
      previous[node] = previous[first];
      next[previous[first]] = node;
      previous[first] = node;
    }
  }

  /** Gives the nodes that can be reached from a root, parents before their children. */
  public void forEachInPreOrder(IntConsumer action) {
    for (int root = 0; root < extent; root++) {
      int node = object[root] != NONE && parent[root] == NONE ? root : NONE;
      while (node != NONE) {
        action.accept(node);
        node = firstChild[node] != NONE ? firstChild[node] : nextSkippingChildren(node);
      }
    }
  }

  private int nextSkippingChildren(int node) {
    int at = node;
    while (at != NONE && next[at] == NONE) {
      at = parent[at];
    }
    return at == NONE ? NONE : next[at];
  }

  /** A new array that gives the node, or {@link #NONE}, of each of this many object indices. */
  public int[] nodesByObject(int objects) {
    int[] nodes = none(objects);
    for (int node = 0; node < extent; node++) {
      if (object[node] != NONE) {
        nodes[object[node]] = node;
      }
    }
    return nodes;
  }

  private static int[] none(int length) {
    int[] array = new int[length];
    Arrays.fill(array, NONE);
    return array;
  }
}
