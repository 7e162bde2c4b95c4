package dev.orrery.world;

import dev.orrery.world.internal.Hierarchy;
import dev.orrery.world.spi.state.ComponentsImage;
import dev.orrery.world.spi.state.WorldImage;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Objects;

/** Captures which class components there are and how far each was opened, and restores that. */
@SuppressWarnings("ReferenceEquality") // A component is its own identity.
final class ComponentsState {
  /** Whether the last {@link #close} found nothing to do, and nothing left to put in place. */
  boolean intact;

  private final World world;
  private final Successors successors;

  // By entry of the image that is being restored.
  private final List<Component> current = new ArrayList<>();

  ComponentsState(World world, Successors successors) {
    this.world = world;
    this.successors = successors;
  }

  void capture(WorldImage whole) {
    ComponentsImage image = whole.components;
    image.instances.clear();
    for (int i = 0; i < whole.objects.instances.size(); i++) {
      GameObject owner = (GameObject) whole.objects.instances.get(i);
      for (Component at = owner.firstComponent(); at != null; at = at.nextOnOwner()) {
        int entry = image.add(at);
        image.owner[entry] = owner.index();
        image.slot[entry] = at.storageSlot();
        image.level[entry] = (byte) at.lifeLevel();
        image.enabled[entry] = at.isEnabled();
        image.running[entry] = at.hasFlag(Component.RUNNING);
      }
    }
    image.queued.clear();
    List<Component> queue = world.activation.queue;
    for (int i = 0; i < queue.size(); i++) {
      if (queue.get(i).isStored()) {
        image.queued.add(queue.get(i));
      }
    }
  }

  Component construct(Class<?> type) {
    return world.blueprint.construct(world, Objects.requireNonNull(world.modules.kinds.get(type)));
  }

  Component current(int entry) {
    return current.get(entry);
  }

  /**
   * Finds or constructs a component for each entry, takes away all others, and closes those that
   * are further open than they were. Says whether it ran user code.
   */
  boolean close(WorldImage whole, int stored) {
    ComponentsImage image = whole.components;
    current.clear();
    boolean constructed = false;
    boolean same = stored == image.size();
    for (int entry = 0; entry < image.size(); entry++) {
      Component component = (Component) image.instances.get(entry);
      if (!component.isStored()) {
        component = (Component) successors.latest(component);
        if (component.hasFlag(Component.DYING)) {
          Component successor = construct(component.getClass());
          successors.succeed(component, successor);
          component = successor;
          constructed = true;
        }
      }
      current.add(component);
      same &=
          component.storageSlot() == image.slot[entry]
              && component.lifeLevel() == level(image, entry)
              && component.isEnabled() == image.enabled[entry]
              && component.hasFlag(Component.RUNNING) == image.running[entry];
    }
    intact = same;
    return constructed || (!same && closeSurplus(image));
  }

  private boolean closeSurplus(ComponentsImage image) {
    List<Change> changes = new ArrayList<>();
    for (int entry = 0; entry < image.size(); entry++) {
      Component component = current.get(entry);
      component.setFlag(Component.KEPT, component.isStored());
      if (component.lifeLevel() > level(image, entry)) {
        changes.add(new Change(component, level(image, entry)));
      }
    }
    for (GameObject owner : world.objects.instances) {
      for (Component at = owner == null ? null : owner.firstComponent();
          at != null;
          at = at.nextOnOwner()) {
        if (!at.hasFlag(Component.KEPT)) {
          changes.add(new Change(at, Change.GONE));
        }
        at.setFlag(Component.KEPT, false);
      }
    }
    boolean heard = changes.stream().anyMatch(change -> change.component.kind().closing != 0);
    if (heard) {
      sortParentsFirst(changes);
    }
    for (int i = changes.size() - 1; i >= 0; i--) {
      Change change = changes.get(i);
      if (change.level == Change.GONE) {
        world.lifecycle.finish(change.component);
      } else {
        world.lifecycle.closeTo(change.component, change.level);
      }
    }
    return heard;
  }

  /** Links the components to their owners. Their managers put them in their slots afterwards. */
  void overwrite(WorldImage whole) {
    ComponentsImage image = whole.components;
    Activation activation = world.activation;
    for (int i = 0; i < activation.queue.size(); i++) {
      activation.queue.get(i).setFlag(Component.QUEUED, false);
    }
    activation.queue.clear();
    activation.someAwaitStart = false;
    for (int entry = 0; entry < image.size(); entry++) {
      successors.standsFor(image.instances.get(entry), current.get(entry));
      activation.someAwaitStart |= image.running[entry] && level(image, entry) < Lifecycle.STARTED;
      if (!intact) {
        place(image, entry);
      }
    }
    for (int i = 0; i < image.queued.size(); i++) {
      activation.enqueue((Component) successors.current(image.queued.get(i)));
    }
    for (int entry = 0; !intact && entry < image.size(); entry++) {
      // Should the restore not finish, the next activation pass opens what is left.
      if (current.get(entry).lifeLevel() < level(image, entry)) {
        activation.enqueue(current.get(entry));
      }
    }
  }

  private void place(ComponentsImage image, int entry) {
    Component component = current.get(entry);
    GameObject owner = world.objects.instance(image.owner[entry]);
    if (entry == 0 || image.owner[entry - 1] != image.owner[entry]) {
      owner.firstLink = 0;
    }
    ComponentKind<?> kind = Objects.requireNonNull(world.modules.kinds.get(component.getClass()));
    int slot = component.isStored() ? component.storageSlot() : image.slot[entry];
    component.storeAt(kind, slot);
    world.objects.chain.append(owner, kind, slot);
    int level = level(image, entry);
    if (component.kind().opening == 0) {
      component.setLifeLevel(level);
    }
    component.setFlag(Component.DISABLED, !image.enabled[entry]);
    component.setFlag(Component.RUNNING, image.running[entry] && component.lifeLevel() == level);
  }

  /** Makes the opening callbacks that are owed, in one wave. Says whether there were any. */
  boolean open(WorldImage whole) {
    if (intact) {
      return false;
    }
    List<Change> owed = owed(whole.components);
    sortParentsFirst(owed);
    for (int ceiling = Lifecycle.INITIALIZED; ceiling <= Lifecycle.STARTED; ceiling += 2) {
      for (Change change : owed) {
        int level = Math.min(ceiling, change.level);
        world.faults.run("restoring", () -> world.lifecycle.openTo(change.component, level));
      }
    }
    return !owed.isEmpty();
  }

  private List<Change> owed(ComponentsImage image) {
    List<Change> owed = new ArrayList<>();
    for (int entry = 0; entry < image.size(); entry++) {
      if (current.get(entry).lifeLevel() < level(image, entry)) {
        owed.add(new Change(current.get(entry), level(image, entry)));
      }
    }
    return owed;
  }

  /** Names a component that has yet to be opened, as a part of an error message. */
  String stillClosed(WorldImage whole) {
    return owed(whole.components).stream()
        .map(Change::component)
        .map(each -> ", such as %s of object %s".formatted(each.getClass().getName(), each.owner()))
        .findFirst()
        .orElse("");
  }

  void endRestore() {
    current.clear();
  }

  /** Parents before their children, and one owner's components in the order added. */
  private void sortParentsFirst(List<Change> changes) {
    if (changes.size() < 2) {
      return;
    }
    Hierarchy tree = world.objects.tree;
    int[] rank = new int[tree.extent()];
    int next = 1;
    for (int root = 0; root < rank.length; root++) {
      if (tree.object(root) != Hierarchy.NONE && tree.parent(root) == Hierarchy.NONE) {
        for (int node = root; node != Hierarchy.NONE; node = tree.following(node, root)) {
          rank[node] = next++;
        }
      }
    }
    changes.sort(
        Comparator.<Change>comparingInt(change -> change.rankIn(rank))
            .thenComparingInt(change -> change.component.owner().index())
            .thenComparingInt(Change::position));
  }

  /** The level to restore. Nothing is started in the editor. */
  private int level(ComponentsImage image, int entry) {
    int ceiling = world.runMode() == RunMode.EDITOR ? Lifecycle.ACTIVATED : Lifecycle.STARTED;
    return Math.min(image.level[entry], ceiling);
  }

  /** A component, and the level that it must be taken to. */
  private record Change(Component component, int level) {
    static final int GONE = -1;

    int rankIn(int[] rankByNode) {
      int node = component.owner().node();
      return node == Hierarchy.NONE ? 0 : rankByNode[node];
    }

    int position() {
      int position = 0;
      for (Component at = component.owner().firstComponent();
          at != null && at != component;
          at = at.nextOnOwner()) {
        position++;
      }
      return position;
    }
  }
}
