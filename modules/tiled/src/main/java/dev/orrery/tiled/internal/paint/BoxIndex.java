package dev.orrery.tiled.internal.paint;

import dev.orrery.tiled.internal.model.Box;
import it.unimi.dsi.fastutil.ints.IntArrayList;
import it.unimi.dsi.fastutil.ints.IntArrays;
import java.util.List;
import java.util.stream.IntStream;

/** Finds which of many fixed boxes are in sight, without looking at the others. */
final class BoxIndex {
  private static final int LEAF_SIZE = 8;

  /** The boxes from {@code start} to before {@code end} in {@link #order}. */
  private record Node(Box box, int start, int end, List<Node> halves) {}

  private final List<Box> boxes;
  private final int[] order;
  private final Node root;

  BoxIndex(List<Box> boxes) {
    this.boxes = boxes;
    order = IntStream.range(0, boxes.size()).toArray();
    root = split(0, order.length);
  }

  private Node split(int start, int end) {
    Box all = Box.around();
    for (int i = start; i < end; i++) {
      all = all.union(boxes.get(order[i]));
    }
    if (end - start <= LEAF_SIZE) {
      return new Node(all, start, end, List.of());
    }
    boolean wide = all.width() > all.height();
    IntArrays.mergeSort(
        order, start, end, (a, b) -> Double.compare(center(a, wide), center(b, wide)));
    int middle = (start + end) >>> 1;
    return new Node(all, start, end, List.of(split(start, middle), split(middle, end)));
  }

  private double center(int index, boolean horizontal) {
    Box box = boxes.get(index);
    return horizontal ? box.left() + box.right() : box.top() + box.bottom();
  }

  /**
   * Lists the indices of the boxes that overlap an area, from the lowest up.
   *
   * @return how many boxes it tested
   */
  long find(Box area, IntArrayList found) {
    found.clear();
    long work = find(root, area, found);
    IntArrays.quickSort(found.elements(), 0, found.size());
    return work;
  }

  private long find(Node node, Box area, IntArrayList found) {
    if (!node.box.overlaps(area)) {
      return 1;
    } else if (!node.halves.isEmpty()) {
      return 1 + find(node.halves.get(0), area, found) + find(node.halves.get(1), area, found);
    }
    for (int i = node.start; i < node.end; i++) {
      if (boxes.get(order[i]).overlaps(area)) {
        found.add(order[i]);
      }
    }
    return 1L + node.end - node.start;
  }
}
