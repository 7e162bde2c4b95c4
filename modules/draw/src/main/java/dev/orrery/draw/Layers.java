package dev.orrery.draw;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.List;

/** The layers that are in use, from back to front. */
final class Layers {
  private static final int MAX_SPARES = 1024;

  private final List<Layer> inOrder = new ArrayList<>();

  // Kept with their capacity, so that a game whose layer values keep changing allocates nothing.
  private final Deque<Layer> spares = new ArrayDeque<>();

  int size() {
    return inOrder.size();
  }

  Layer get(int index) {
    return inOrder.get(index);
  }

  /** Returns the layer of an order, and adds it if need be. */
  Layer at(long order) {
    int low = 0;
    int high = inOrder.size();
    while (low < high) {
      int middle = (low + high) >>> 1;
      if (inOrder.get(middle).order < order) {
        low = middle + 1;
      } else {
        high = middle;
      }
    }
    if (low == inOrder.size() || inOrder.get(low).order != order) {
      Layer added = spares.isEmpty() ? new Layer() : spares.pop();
      added.order = order;
      inOrder.add(low, added);
    }
    return inOrder.get(low);
  }

  void dropEmpty() {
    int kept = 0;
    for (int i = 0; i < inOrder.size(); i++) {
      Layer layer = inOrder.get(i);
      if (layer.isEmpty()) {
        layer.order = Layer.UNUSED;
        if (spares.size() < MAX_SPARES) {
          spares.push(layer);
        }
      } else {
        inOrder.set(kept++, layer);
      }
    }
    while (inOrder.size() > kept) {
      inOrder.remove(inOrder.size() - 1);
    }
  }
}
