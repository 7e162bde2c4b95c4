package dev.orrery.benchmarks.transforms;

import java.util.stream.IntStream;

/** The shape of the tree and its motion, by the numbers of the nodes. */
final class Tree {
  static final int WIDTH = 10;

  private Tree() {}

  /** Returns -1 for a root. */
  static int parent(int node) {
    return node / WIDTH - 1;
  }

  static float angle(int node) {
    return node % 13 * 0.25f;
  }

  static float x(int node, int step) {
    return (node + step) & 7;
  }

  static int[] all(int size) {
    return IntStream.range(0, size).toArray();
  }

  static int[] onePercentOfLeaves(int size) {
    return IntStream.range(parent(size - 1) + 1, size).filter(leaf -> leaf % 100 == 0).toArray();
  }
}
