package dev.orrery.world.internal.transforms;

import dev.orrery.world.internal.base.Capacity;
import dev.orrery.world.spi.state.Buffers;
import dev.orrery.world.spi.state.TreeImage;
import java.util.Arrays;

/** Captures and restores a {@link Hierarchy} and its {@link Transforms}. */
public final class TreeState {
  private TreeState() {}

  public static void capture(Hierarchy tree, Transforms transforms, TreeImage image) {
    captureLinks(tree, image);
    image.local = Buffers.copy(transforms.locals(), image.extent * Affine.LOCAL, image.local);
    image.interpolated.clear();
    Interpolation interpolation = transforms.interpolation();
    for (int node = 0; interpolation.isUsed() && node < image.extent; node++) {
      if (interpolation.isOn(node) && tree.object(node) != Hierarchy.NONE) {
        image.interpolated.set(node);
      }
    }
  }

  private static void captureLinks(Hierarchy tree, TreeImage image) {
    int extent = tree.extent;
    image.extent = extent;
    image.object = Buffers.copy(tree.object, extent, image.object);
    image.parent = Buffers.copy(tree.parent, extent, image.parent);
    image.firstChild = Buffers.copy(tree.firstChild, extent, image.firstChild);
    image.next = Buffers.copy(tree.next, extent, image.next);
    image.previous = Buffers.copy(tree.previous, extent, image.previous);
    image.freeCount = tree.free.size();
    image.free = Buffers.copy(tree.free.elements(), image.freeCount, image.free);
  }

  /** Every node counts as moved afterwards, so what trackers report owes nothing to the past. */
  public static void restore(Hierarchy tree, Transforms transforms, TreeImage image) {
    for (int node = 0; node < tree.extent; node++) {
      if (tree.object[node] != Hierarchy.NONE) {
        tree.nodeOfObject[tree.object[node]] = 0;
        transforms.remove(node);
      }
    }
    restoreLinks(tree, image);
    if (image.extent == 0) {
      return;
    }
    // Adding the last node makes room for all.
    transforms.add(image.extent - 1);
    System.arraycopy(image.local, 0, transforms.locals(), 0, image.extent * Affine.LOCAL);
    restoreInterpolation(transforms.interpolation(), image);
    for (int node = 0; node < image.extent; node++) {
      if (image.object[node] != Hierarchy.NONE && image.parent[node] == Hierarchy.NONE) {
        transforms.invalidate(node, Transforms.RESHAPED);
      }
    }
  }

  private static void restoreLinks(Hierarchy tree, TreeImage image) {
    int extent = image.extent;
    tree.extent = extent;
    tree.object = Buffers.copy(image.object, extent, tree.object);
    tree.parent = Buffers.copy(image.parent, extent, tree.parent);
    tree.firstChild = Buffers.copy(image.firstChild, extent, tree.firstChild);
    tree.next = Buffers.copy(image.next, extent, tree.next);
    tree.previous = Buffers.copy(image.previous, extent, tree.previous);
    tree.positions.clear();
    tree.free.clear();
    tree.free.addElements(0, image.free, 0, image.freeCount);
    for (int node = 0; node < extent; node++) {
      int index = image.object[node];
      if (index >= tree.nodeOfObject.length) {
        tree.nodeOfObject = Arrays.copyOf(tree.nodeOfObject, Capacity.above(index));
      }
      if (index != Hierarchy.NONE) {
        tree.nodeOfObject[index] = node + 1;
      }
    }
  }

  /** A restore shows as a jump: there is no motion to be part of the way through. */
  private static void restoreInterpolation(Interpolation interpolation, TreeImage image) {
    if (interpolation.isUsed() || !image.interpolated.isEmpty()) {
      interpolation.restore(image.extent, image.interpolated);
    }
  }
}
