package dev.orrery.world.internal.transforms;

import dev.orrery.world.internal.base.Capacity;
import dev.orrery.world.spi.state.Buffers;
import dev.orrery.world.spi.state.TreeImage;
import it.unimi.dsi.fastutil.ints.IntArrayList;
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

  /**
   * Every node counts as moved afterwards, so what trackers report does not depend on what happened
   * before the restore.
   *
   * @param withOtherNode gets the index of each object that gains, loses or changes its node
   */
  public static void restore(
      Hierarchy tree, Transforms transforms, TreeImage image, IntArrayList withOtherNode) {
    restoreOwners(tree, transforms, image, withOtherNode);
    restoreLinks(tree, image);
    if (image.extent == 0) {
      return;
    }
    // Adding the last node makes room for all.
    transforms.add(image.extent - 1);
    System.arraycopy(image.local, 0, transforms.locals(), 0, image.extent * Affine.LOCAL);
    restoreInterpolation(transforms.interpolation(), image);
    transforms.invalidateAll();
  }

  private static void restoreOwners(
      Hierarchy tree, Transforms transforms, TreeImage image, IntArrayList withOtherNode) {
    int extent = Math.max(tree.extent, image.extent);
    int first = Arrays.mismatch(tree.object, 0, tree.extent, image.object, 0, image.extent);
    for (int node = first; first >= 0 && node < extent; node++) {
      int present = node < tree.extent ? tree.object[node] : Hierarchy.NONE;
      int captured = node < image.extent ? image.object[node] : Hierarchy.NONE;
      if (present != captured && present != Hierarchy.NONE) {
        // The object may have been given a lower node already.
        tree.nodeOfObject[present] = tree.nodeOf(present) == node ? 0 : tree.nodeOfObject[present];
        transforms.remove(node);
        withOtherNode.add(present);
      }
      if (present != captured && captured != Hierarchy.NONE) {
        if (captured >= tree.nodeOfObject.length) {
          tree.nodeOfObject = Arrays.copyOf(tree.nodeOfObject, Capacity.above(captured));
        }
        tree.nodeOfObject[captured] = node + 1;
        withOtherNode.add(captured);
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
  }

  /** A restore shows as a jump: there is no motion to interpolate. */
  private static void restoreInterpolation(Interpolation interpolation, TreeImage image) {
    if (interpolation.isUsed() || !image.interpolated.isEmpty()) {
      interpolation.restore(image.extent, image.interpolated);
    }
  }
}
