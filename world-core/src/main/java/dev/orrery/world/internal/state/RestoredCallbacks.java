package dev.orrery.world.internal.state;

import dev.orrery.world.Component;
import dev.orrery.world.internal.base.Faults;
import dev.orrery.world.internal.components.ComponentBits;
import dev.orrery.world.internal.components.ComponentChain;
import dev.orrery.world.internal.components.Lifecycle;
import dev.orrery.world.internal.components.Stage;
import dev.orrery.world.internal.transforms.Hierarchy;
import dev.orrery.world.spi.Ids;
import java.util.Comparator;
import java.util.List;

/** Runs the callbacks that take components to the levels that an image has for them. */
public final class RestoredCallbacks {
  /** The level of a component that the image lacks. */
  static final int NOT_IN_IMAGE = -1;

  /** A component, and the level that it must be taken to. */
  record Change(Component component, int level) {}

  private final Hierarchy tree;
  private final ComponentChain chain;
  private final Lifecycle lifecycle;
  private final Faults faults;

  public RestoredCallbacks(
      Hierarchy tree, ComponentChain chain, Lifecycle lifecycle, Faults faults) {
    this.tree = tree;
    this.chain = chain;
    this.lifecycle = lifecycle;
    this.faults = faults;
  }

  /** Closes the components, children first. Returns whether it may have run user code. */
  boolean close(List<Change> changes) {
    boolean called =
        changes.stream()
            .anyMatch(
                change -> ComponentBits.block(change.component).store.stages.hasClosingCallbacks());
    if (called) {
      sortParentsFirst(changes);
    }
    for (int i = changes.size() - 1; i >= 0; i--) {
      Change change = changes.get(i);
      if (change.level == NOT_IN_IMAGE) {
        lifecycle.detach(change.component);
      } else {
        lifecycle.closeTo(change.component, change.level);
      }
    }
    return called;
  }

  /** Opens the components in one wave, parents first. */
  void open(List<Change> changes) {
    sortParentsFirst(changes);
    for (Stage highest : List.of(Stage.INITIALIZED, Stage.ACTIVATED, Stage.STARTED)) {
      for (Change change : changes) {
        faults.run(
            "restoring",
            () -> lifecycle.openTo(change.component, Math.min(highest.level, change.level)));
      }
    }
  }

  /** Parents before their children, and one owner's components in the order added. */
  private void sortParentsFirst(List<Change> changes) {
    if (changes.size() < 2) {
      return;
    }
    int[] rank = new int[tree.extent()];
    int next = 1;
    for (int root = 0; root < rank.length; root++) {
      if (tree.object(root) != Hierarchy.NONE && tree.parent(root) == Hierarchy.NONE) {
        for (int node = root; node != Hierarchy.NONE; node = tree.nextInSubtree(node, root)) {
          rank[node] = next++;
        }
      }
    }
    ComponentPositions positions = new ComponentPositions(chain);
    changes.sort(
        Comparator.<Change>comparingInt(change -> rankOf(change, rank))
            .thenComparingInt(RestoredCallbacks::ownerOf)
            .thenComparingInt(change -> positions.onOwner(change.component)));
  }

  private int rankOf(Change change, int[] rankByNode) {
    int node = tree.nodeOf(ownerOf(change));
    return node == Hierarchy.NONE ? 0 : rankByNode[node];
  }

  private static int ownerOf(Change change) {
    return Ids.index(change.component.owner().id());
  }
}
