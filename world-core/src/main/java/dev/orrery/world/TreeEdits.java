package dev.orrery.world;

import dev.orrery.world.internal.Affine;
import dev.orrery.world.internal.Hierarchy;
import dev.orrery.world.internal.ObjectTable;
import dev.orrery.world.internal.Transforms;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Reparents and toggles objects, and keeps "active" right for everything below them. */
final class TreeEdits {
  private final World world;
  private final WorldObjects objects;
  private final ObjectTable table;
  private final Hierarchy tree;
  private final Transforms transforms;

  // Components that wait to be closed; nested calls stack theirs on top.
  private final List<Component> closing = new ArrayList<>();

  TreeEdits(World world, WorldObjects objects) {
    this.world = world;
    this.objects = objects;
    this.table = objects.table;
    this.tree = objects.tree;
    this.transforms = objects.transforms;
  }

  void setEnabled(int index, boolean enabled) {
    table.set(index, ObjectTable.DISABLED, !enabled);
    refreshActive(index);
  }

  void setParent(GameObject child, @Nullable GameObject parent, boolean keepGlobal) {
    if (parent == child.parent()) {
      return;
    }
    if (parent != null) {
      checkParent(child, parent, keepGlobal);
    }
    int node = objects.node(child.index());
    int parentNode = parent == null ? Hierarchy.NONE : objects.node(parent.index());
    if (keepGlobal) {
      keepGlobal(node, parentNode);
    } else {
      transforms.teleport(node);
    }
    tree.unlink(node);
    if (parentNode != Hierarchy.NONE) {
      tree.link(node, parentNode, Hierarchy.NONE);
    }
    transforms.invalidate(node, Transforms.RESHAPED);
    refreshActive(child.index());
  }

  private void checkParent(GameObject child, GameObject parent, boolean keepGlobal) {
    String problem = null;
    int node = tree.nodeOf(child.index());
    int parentNode = tree.nodeOf(parent.index());
    if (parent.world() != world) {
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
      // Spares the local transform the rounding of a trip through matrices.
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

  void setSiblingIndex(GameObject child, int position) {
    GameObject parent = child.parent();
    int siblings = parent == null ? 0 : parent.childCount();
    if (position < 0 || position >= siblings) {
      throw new IllegalArgumentException(
          "Cannot move object %s to position %d: %s"
              .formatted(
                  child,
                  position,
                  parent == null
                      ? "only children have an order. Give it a parent first."
                      : "its parent's children are numbered 0 to " + (siblings - 1) + "."));
    }
    int node = tree.nodeOf(child.index());
    int parentNode = tree.parent(node);
    tree.unlink(node);
    int before = tree.firstChild(parentNode);
    for (int i = 0; i < position; i++) {
      before = tree.nextSibling(before);
    }
    tree.link(node, parentNode, before);
  }

  /** Sets the flags of the whole subtree before any callback runs, then closes children first. */
  private void refreshActive(int index) {
    int root = tree.nodeOf(index);
    int parent = root == Hierarchy.NONE ? Hierarchy.NONE : tree.parent(root);
    boolean active =
        !table.has(index, ObjectTable.DISABLED)
            && (parent == Hierarchy.NONE || !table.has(tree.object(parent), ObjectTable.INACTIVE));
    if (active != table.has(index, ObjectTable.INACTIVE)) {
      return;
    }
    int base = closing.size();
    setActive(index, active);
    int node = root == Hierarchy.NONE ? Hierarchy.NONE : tree.following(root, root);
    while (node != Hierarchy.NONE) {
      if (table.has(tree.object(node), ObjectTable.DISABLED)) {
        node = tree.skipping(node, root);
      } else {
        setActive(tree.object(node), active);
        node = tree.following(node, root);
      }
    }
    int mark = world.faults.mark();
    while (closing.size() > base) {
      world.lifecycle.closeTo(closing.remove(closing.size() - 1), Lifecycle.INITIALIZED);
    }
    world.faults.throwSince(mark);
  }

  private void setActive(int index, boolean active) {
    table.set(index, ObjectTable.INACTIVE, !active);
    if (objects.observer != null) {
      objects.observer.activeChanged(table.idAt(index), active);
    }
    GameObject object = objects.existing(index);
    for (Component at = object == null ? null : object.firstComponent();
        at != null;
        at = at.nextOnOwner()) {
      if (active) {
        world.activation.enqueue(at);
      } else {
        Lifecycle.setRunning(at, false);
        closing.add(at);
      }
    }
  }
}
