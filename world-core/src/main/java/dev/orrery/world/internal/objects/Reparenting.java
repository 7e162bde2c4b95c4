package dev.orrery.world.internal.objects;

import dev.orrery.world.GameObject;
import dev.orrery.world.internal.transforms.Affine;
import dev.orrery.world.internal.transforms.Hierarchy;
import dev.orrery.world.internal.transforms.Transforms;
import dev.orrery.world.spi.Ids;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/** Moves objects to another parent, or to another position among their siblings. */
public final class Reparenting {
  private final ObjectStore objects;
  private final Hierarchy tree;
  private final Transforms transforms;

  public Reparenting(ObjectStore objects, Hierarchy tree, Transforms transforms) {
    this.objects = objects;
    this.tree = tree;
    this.transforms = transforms;
  }

  /** Returns whether the parent has changed. The caller then updates the subtree's active flags. */
  public boolean setParent(GameObject child, @Nullable GameObject parent, boolean keepGlobal) {
    if (parent == child.parent()) {
      return false;
    }
    if (parent != null) {
      checkParent(child, parent, keepGlobal);
    }
    int node = objects.node(Ids.index(child.id()));
    int parentNode = parent == null ? Hierarchy.NONE : objects.node(Ids.index(parent.id()));
    if (keepGlobal) {
      keepGlobal(node, parentNode);
    } else {
      transforms.teleport(node);
    }
    tree.unlink(node);
    if (parentNode != Hierarchy.NONE) {
      tree.link(node, parentNode, Hierarchy.NONE);
    }
    transforms.invalidate(node, Transforms.MATRIX_DIRTY);
    return true;
  }

  private void checkParent(GameObject child, GameObject parent, boolean keepGlobal) {
    String problem = null;
    int node = nodeOf(child);
    int parentNode = nodeOf(parent);
    if (parent.world() != child.world()) {
      problem = "that is in another world. Create the object in the parent's world instead.";
    } else if (!parent.isAlive()) {
      problem = "that is destroyed. Check isAlive() first.";
    } else if (parent == child
        || (node != Hierarchy.NONE
            && parentNode != Hierarchy.NONE
            && tree.isInSubtree(parentNode, node))) {
      problem = "that would make a cycle. Move the new parent out of this subtree first.";
    } else if (keepGlobal && parentNode != Hierarchy.NONE) {
      transforms.resolve(parentNode);
      if (!Affine.isInvertible(transforms.globals(), parentNode * Affine.MATRIX)) {
        problem =
            "its global transform cannot be inverted, so no local transform would keep the object"
                + " in place. Give it a finite scale other than 0, or use setParentKeepingLocal.";
      }
    }
    if (problem != null) {
      throw new IllegalArgumentException(
          "Cannot put object " + child + " under " + parent + ": " + problem);
    }
  }

  private void keepGlobal(int node, int parent) {
    if (isIdentity(tree.parent(node)) && isIdentity(parent)) {
      // Converting to a matrix and back would add rounding errors to the local transform.
      return;
    }
    transforms.resolve(node);
    float[] globals = transforms.globals();
    int offset = node * Affine.MATRIX;
    float[] matrix =
        parent == Hierarchy.NONE
            ? Arrays.copyOfRange(globals, offset, offset + Affine.MATRIX)
            : Affine.relative(globals, offset, parent * Affine.MATRIX);
    Affine.decompose(matrix, transforms.locals(), node * Affine.LOCAL);
  }

  private boolean isIdentity(int node) {
    if (node == Hierarchy.NONE) {
      return true;
    }
    transforms.resolve(node);
    int offset = node * Affine.MATRIX;
    return Arrays.equals(
        transforms.globals(),
        offset,
        offset + Affine.MATRIX,
        transforms.identityMatrix(),
        0,
        Affine.MATRIX);
  }

  public void setSiblingIndex(GameObject child, int position) {
    int node = nodeOf(child);
    int parentNode = node == Hierarchy.NONE ? Hierarchy.NONE : tree.parent(node);
    if (parentNode == Hierarchy.NONE
        || position < 0
        || tree.childAt(parentNode, position) == Hierarchy.NONE) {
      GameObject parent = child.parent();
      throw new IllegalArgumentException(
          "Cannot move object %s to position %d: %s"
              .formatted(
                  child,
                  position,
                  parent == null
                      ? "only children have an order. Give it a parent first."
                      : "its parent's children are numbered 0 to "
                          + (parent.children().size() - 1)
                          + "."));
    }
    tree.unlink(node);
    tree.link(node, parentNode, tree.childAt(parentNode, position));
  }

  private int nodeOf(GameObject object) {
    return tree.nodeOf(Ids.index(object.id()));
  }
}
