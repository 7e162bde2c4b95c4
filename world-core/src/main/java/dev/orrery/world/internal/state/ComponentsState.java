package dev.orrery.world.internal.state;

import dev.orrery.world.Component;
import dev.orrery.world.RunMode;
import dev.orrery.world.internal.base.RunState;
import dev.orrery.world.internal.components.Activation;
import dev.orrery.world.internal.components.ActivationQueue;
import dev.orrery.world.internal.components.ComponentBits;
import dev.orrery.world.internal.components.ComponentChain;
import dev.orrery.world.internal.components.ComponentFactory;
import dev.orrery.world.internal.components.ComponentStore;
import dev.orrery.world.internal.components.ComponentStores;
import dev.orrery.world.internal.components.Stage;
import dev.orrery.world.spi.state.ComponentsImage;
import dev.orrery.world.spi.state.WorldImage;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;

/** Captures which class components there are and how far each was opened, and restores that. */
public final class ComponentsState {
  private final RunState state;
  private final ComponentChain chain;
  private final ComponentStores stores;
  private final ActivationQueue queue;
  private final Activation activation;
  private final ComponentFactory factory;
  private final RestoredCallbacks callbacks;
  private final Successors successors;

  // By entry of the image that is being restored.
  private final List<Component> current = new ArrayList<>();

  // Whether the last close() found every component in its slot and state already, and no other.
  private boolean intact;

  public ComponentsState(
      RunState state,
      ComponentChain chain,
      ComponentStores stores,
      ActivationQueue queue,
      Activation activation,
      ComponentFactory factory,
      RestoredCallbacks callbacks,
      Successors successors) {
    this.state = state;
    this.chain = chain;
    this.stores = stores;
    this.queue = queue;
    this.activation = activation;
    this.factory = factory;
    this.callbacks = callbacks;
    this.successors = successors;
  }

  void capture(WorldImage whole) {
    ComponentsImage image = whole.components;
    image.instances.clear();
    int count = stores.componentCount();
    for (int owner = 0; image.size() < count; owner++) {
      for (Component at = chain.first(owner); at != null; at = chain.next(at)) {
        int entry = image.add(at);
        image.owner[entry] = owner;
        image.slot[entry] = ComponentBits.slot(at);
        image.level[entry] = (byte) ComponentBits.level(at);
        image.enabled[entry] = at.isEnabled();
        image.running[entry] = ComponentBits.has(at, ComponentBits.RUNNING);
      }
    }
    image.queued.clear();
    for (int position = 0; position < queue.extent(); position++) {
      Component queued = queue.get(position);
      if (queued != null) {
        image.queued.add(queued);
      }
    }
  }

  Component construct(Class<?> type) {
    return factory.construct(storeOf(type));
  }

  private ComponentStore<?> storeOf(Class<?> type) {
    return Objects.requireNonNull(stores.find(type));
  }

  Component current(int entry) {
    return current.get(entry);
  }

  /**
   * Finds or constructs a component for each entry, takes away all others, and closes those that
   * are further open than they were. Says whether it ran user code.
   */
  boolean close(WorldImage whole) {
    ComponentsImage image = whole.components;
    current.clear();
    boolean constructed = false;
    boolean same = stores.componentCount() == image.size();
    for (int entry = 0; entry < image.size(); entry++) {
      Component component = (Component) image.instances.get(entry);
      if (!ComponentBits.isStored(component)) {
        component = (Component) successors.latest(component);
        if (ComponentBits.has(component, ComponentBits.DYING)) {
          Component successor = construct(component.getClass());
          successors.succeed(component, successor);
          component = successor;
          constructed = true;
        }
      }
      current.add(component);
      same &=
          ComponentBits.slot(component) == image.slot[entry]
              && ComponentBits.level(component) == level(image, entry)
              && component.isEnabled() == image.enabled[entry]
              && ComponentBits.has(component, ComponentBits.RUNNING) == image.running[entry];
    }
    intact = same;
    return constructed || (!same && closeSurplus(image));
  }

  private boolean closeSurplus(ComponentsImage image) {
    List<RestoredCallbacks.Change> changes = new ArrayList<>();
    for (int entry = 0; entry < image.size(); entry++) {
      Component component = current.get(entry);
      ComponentBits.set(component, ComponentBits.KEPT, ComponentBits.isStored(component));
      if (ComponentBits.level(component) > level(image, entry)) {
        changes.add(new RestoredCallbacks.Change(component, level(image, entry)));
      }
    }
    for (Component component : chain.all()) {
      if (!ComponentBits.has(component, ComponentBits.KEPT)) {
        changes.add(new RestoredCallbacks.Change(component, RestoredCallbacks.GONE));
      }
      ComponentBits.set(component, ComponentBits.KEPT, false);
    }
    return callbacks.close(changes);
  }

  /**
   * Moves the survivors to the slots that they had. Says whether any moved, which runs user code.
   */
  boolean moveToCapturedSlots(WorldImage whole) {
    boolean moved = false;
    for (int entry = 0; !intact && entry < current.size(); entry++) {
      Component component = current.get(entry);
      moved |= storeOf(component.getClass()).restoreSlot(component, whole.components.slot[entry]);
    }
    return moved;
  }

  /** Puts the components in their slots and on their owners, and queues those that waited. */
  void overwrite(WorldImage whole) {
    ComponentsImage image = whole.components;
    queue.clear();
    if (!intact) {
      stores.beginRelinking();
    }
    boolean someAwaitStart = false;
    for (int entry = 0; entry < image.size(); entry++) {
      successors.standsFor(image.instances.get(entry), current.get(entry));
      someAwaitStart |= image.running[entry] && level(image, entry) < Stage.STARTED.level;
      if (!intact) {
        place(image, entry);
      }
    }
    activation.setSomeAwaitStart(someAwaitStart);
    stores.afterRestore();
    for (int i = 0; i < image.queued.size(); i++) {
      queue.add((Component) successors.current(image.queued.get(i)));
    }
    for (int entry = 0; !intact && entry < image.size(); entry++) {
      // Should the restore not finish, the next activation pass opens what is left.
      if (ComponentBits.level(current.get(entry)) < level(image, entry)) {
        queue.add(current.get(entry));
      }
    }
  }

  private void place(ComponentsImage image, int entry) {
    Component component = current.get(entry);
    ComponentStore<?> store = storeOf(component.getClass());
    int level = level(image, entry);
    if (!store.stages.hasOpeningCallbacks()) {
      ComponentBits.setLevel(component, level);
    }
    ComponentBits.set(component, ComponentBits.DISABLED, !image.enabled[entry]);
    store.restore(
        component,
        image.slot[entry],
        image.owner[entry],
        image.running[entry] && ComponentBits.level(component) == level);
  }

  /** Makes the opening callbacks that are owed. Says whether there were any. */
  boolean open(WorldImage whole) {
    if (intact) {
      return false;
    }
    List<RestoredCallbacks.Change> owed = owed(whole.components);
    callbacks.open(owed);
    return !owed.isEmpty();
  }

  private List<RestoredCallbacks.Change> owed(ComponentsImage image) {
    List<RestoredCallbacks.Change> owed = new ArrayList<>();
    for (int entry = 0; entry < image.size(); entry++) {
      if (ComponentBits.level(current.get(entry)) < level(image, entry)) {
        owed.add(new RestoredCallbacks.Change(current.get(entry), level(image, entry)));
      }
    }
    return owed;
  }

  /** Names a component that has yet to be opened, as a part of an error message. */
  String stillClosed(WorldImage whole) {
    return owed(whole.components).stream()
        .map(RestoredCallbacks.Change::component)
        .map(each -> ", such as %s of object %s".formatted(each.getClass().getName(), each.owner()))
        .findFirst()
        .orElse("");
  }

  void endRestore() {
    current.clear();
  }

  /** The level to restore. Nothing is started in the editor. */
  private int level(ComponentsImage image, int entry) {
    Stage ceiling = state.mode == RunMode.EDITOR ? Stage.ACTIVATED : Stage.STARTED;
    return Math.min(image.level[entry], ceiling.level);
  }
}
