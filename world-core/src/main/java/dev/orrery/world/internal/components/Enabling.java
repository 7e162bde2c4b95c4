package dev.orrery.world.internal.components;

import dev.orrery.world.Component;
import dev.orrery.world.WorldChange;
import dev.orrery.world.internal.base.Changes;
import dev.orrery.world.internal.objects.ObjectTable;
import dev.orrery.world.internal.transforms.Hierarchy;
import dev.orrery.world.internal.transforms.Transforms;
import dev.orrery.world.spi.ObjectObserver;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Enables and disables components and objects, and updates the active flags of everything below
 * them.
 */
public final class Enabling {
  private final ObjectTable table;
  private final Hierarchy tree;
  private final Transforms transforms;
  private final ComponentChain chain;
  private final ActivationQueue queue;
  private final Lifecycle lifecycle;
  private final Teardowns teardowns;
  private final Changes changes;
  private @Nullable ObjectObserver observer;

  // Components that wait to be closed; nested calls stack theirs on top.
  private final List<Component> closing = new ArrayList<>();

  public Enabling(
      ObjectTable table,
      Hierarchy tree,
      Transforms transforms,
      ComponentChain chain,
      ActivationQueue queue,
      Lifecycle lifecycle,
      Teardowns teardowns,
      Changes changes) {
    this.changes = changes;
    this.table = table;
    this.tree = tree;
    this.transforms = transforms;
    this.chain = chain;
    this.queue = queue;
    this.lifecycle = lifecycle;
    this.teardowns = teardowns;
  }

  public void observe(ObjectObserver newObserver) {
    observer = newObserver;
  }

  public void setEnabled(Component component, boolean enabled) {
    if (component.isEnabled() == enabled) {
      return;
    }
    boolean tooDeep = !enabled && teardowns.isTooDeep();
    ComponentBits.setEnabled(component, enabled);
    if (changes.isWatched()) {
      changes.note(
          kindOf(enabled),
          component.owner().id(),
          ComponentBits.block(component).store.type.getName());
    }
    int base = closing.size();
    queueOpeningOrClosing(component, enabled);
    closeFrom(base, tooDeep);
  }

  public void setEnabled(int object, boolean enabled) {
    boolean tooDeep = !enabled && teardowns.isTooDeep();
    if (changes.isWatched() && enabled == table.has(object, ObjectTable.DISABLED)) {
      changes.note(kindOf(enabled), table.idAt(object), "");
    }
    table.set(object, ObjectTable.DISABLED, !enabled);
    refresh(object, tooDeep);
  }

  private static WorldChange.Kind kindOf(boolean enabled) {
    return enabled ? WorldChange.Kind.ENABLED : WorldChange.Kind.DISABLED;
  }

  /** Brings the subtree of an object that has a new parent up to date. */
  public void reparented(int object) {
    refresh(object, teardowns.isTooDeep());
  }

  /** Sets the flags of the whole subtree before any callback runs, then closes children first. */
  private void refresh(int object, boolean tooDeep) {
    int root = tree.nodeOf(object);
    int parent = root == Hierarchy.NONE ? Hierarchy.NONE : tree.parent(root);
    boolean active =
        !table.has(object, ObjectTable.DISABLED)
            && (parent == Hierarchy.NONE || !table.has(tree.object(parent), ObjectTable.INACTIVE));
    if (active != table.has(object, ObjectTable.INACTIVE)) {
      return;
    }
    int base = closing.size();
    setActive(object, root, active);
    int node = root == Hierarchy.NONE ? Hierarchy.NONE : tree.nextInSubtree(root, root);
    while (node != Hierarchy.NONE) {
      if (table.has(tree.object(node), ObjectTable.DISABLED)) {
        node = tree.nextSkippingChildren(node, root);
      } else {
        setActive(tree.object(node), node, active);
        node = tree.nextInSubtree(node, root);
      }
    }
    closeFrom(base, tooDeep);
  }

  private void setActive(int object, int node, boolean active) {
    table.set(object, ObjectTable.INACTIVE, !active);
    if (changes.isWatched()) {
      changes.touch(table.idAt(object));
    }
    if (active && node != Hierarchy.NONE) {
      transforms.appearing(node);
    }
    if (observer != null) {
      observer.activeChanged(table.idAt(object), active);
    }
    for (Component at = chain.first(object); at != null; at = chain.next(at)) {
      queueOpeningOrClosing(at, active);
    }
  }

  private void queueOpeningOrClosing(Component component, boolean active) {
    if (active) {
      queue.add(component);
    } else {
      ComponentStore.setRunning(component, false);
      closing.add(component);
    }
  }

  private void closeFrom(int base, boolean tooDeep) {
    int mark = teardowns.begin();
    try {
      while (closing.size() > base) {
        Component component = closing.remove(closing.size() - 1);
        if (tooDeep) {
          teardowns.postpone(() -> deactivate(component));
        } else {
          deactivate(component);
        }
      }
    } finally {
      teardowns.end(mark);
    }
  }

  private void deactivate(Component component) {
    lifecycle.closeTo(component, Stage.INITIALIZED.level);
  }
}
