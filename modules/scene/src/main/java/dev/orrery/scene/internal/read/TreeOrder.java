package dev.orrery.scene.internal.read;

import static dev.orrery.scene.internal.template.Template.NONE;

import dev.orrery.scene.internal.template.Template;
import dev.orrery.scene.spi.json.Problems;
import it.unimi.dsi.fastutil.ints.IntArrayList;
import it.unimi.dsi.fastutil.ints.IntArrays;
import java.util.Arrays;
import java.util.BitSet;

/** Puts a template's nodes in tree order, whatever order the file lists them in. */
final class TreeOrder {
  private TreeOrder() {}

  static void arrange(Template template, Problems problems) {
    int size = template.size();
    int[] byRank = new int[size];
    Arrays.setAll(byRank, i -> i);
    IntArrays.mergeSort(
        byRank, (a, b) -> Integer.compare(template.ranks.getInt(a), template.ranks.getInt(b)));

    // The extra slot is the parent of the roots.
    int[] firstChild = new int[size + 1];
    int[] nextSibling = new int[size];
    Arrays.fill(firstChild, NONE);
    for (int i = size - 1; i >= 0; i--) {
      int node = byRank[i];
      if (template.nodes.get(node) != null) {
        int parent = template.parents.getInt(node) == NONE ? size : template.parents.getInt(node);
        nextSibling[node] = firstChild[parent];
        firstChild[parent] = node;
        template.rootCount += parent == size ? 1 : 0;
      }
    }

    IntArrayList order = new IntArrayList(size);
    BitSet reached = new BitSet(size);
    int rank = 0;
    for (int node = firstChild[size]; node != NONE; ) {
      order.add(node);
      reached.set(node);
      template.ranks.set(node, rank);
      if (firstChild[node] != NONE) {
        node = firstChild[node];
        rank = 0;
        continue;
      }
      while (node != NONE && nextSibling[node] == NONE) {
        node = template.parents.getInt(node);
      }
      if (node != NONE) {
        rank = template.ranks.getInt(node) + 1;
        node = nextSibling[node];
      }
    }
    template.order = order.toIntArray();
    reportCycle(template, reached, problems);
  }

  private static void reportCycle(Template template, BitSet reached, Problems problems) {
    int node = reached.nextClearBit(0);
    while (node < template.size() && template.nodes.get(node) == null) {
      node = reached.nextClearBit(node + 1);
    }
    if (node < template.size()) {
      for (; !reached.get(node); node = template.parents.getInt(node)) {
        reached.set(node);
      }
      String label = template.label(node);
      problems.inObject(() -> label);
      problems.error(
          template.position(node),
          "The object is its own ancestor. Change a \"parent\" to break the cycle.");
    }
  }
}
