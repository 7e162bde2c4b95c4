package dev.orrery.world.internal.state;

import dev.orrery.world.Component;
import dev.orrery.world.RunMode;
import dev.orrery.world.internal.base.Capacity;
import dev.orrery.world.internal.base.RunState;
import dev.orrery.world.internal.components.Activation;
import dev.orrery.world.internal.components.ActivationQueue;
import dev.orrery.world.internal.components.ComponentBits;
import dev.orrery.world.internal.components.ComponentChain;
import dev.orrery.world.internal.components.ComponentFactory;
import dev.orrery.world.internal.components.ComponentStore;
import dev.orrery.world.internal.components.ComponentStores;
import dev.orrery.world.internal.components.Stage;
import dev.orrery.world.internal.components.StoreImages;
import dev.orrery.world.spi.UserClass;
import dev.orrery.world.spi.state.Buffers;
import dev.orrery.world.spi.state.ComponentsImage;
import dev.orrery.world.spi.state.InstanceMapping;
import dev.orrery.world.spi.state.SlotsImage;
import dev.orrery.world.spi.state.WorldImage;
import it.unimi.dsi.fastutil.longs.LongArrayList;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * Captures which class components there are and how far each was opened, and restores that. Beyond
 * one comparison for each slot, a restore works only on the slots that differ and on their owners.
 */
public final class ComponentsState {
  /** Marks an owner whose components must be linked again, and whose first one is as it was. */
  private static final long SAME_FIRST = -1;

  private final RunState state;
  private final ComponentChain chain;
  private final ComponentStores stores;
  private final StoreImages images;
  private final ActivationQueue queue;
  private final Activation activation;
  private final ComponentFactory factory;
  private final RestoredCallbacks callbacks;
  private final Successors successors;

  // What the last close() found: the addresses that differ, and the component that belongs at each.
  private final LongArrayList differing = new LongArrayList(0);
  private final List<@Nullable Component> wanted = new ArrayList<>();
  private boolean someAwaitStart;
  private boolean someConstructed;

  /**
   * By class, a copy of the image's instances with the successors in it. It counts only if {@link
   * #hasSuccessors}.
   */
  private final List<@Nullable Object[]> withSuccessors = new ArrayList<>();

  private final BitSet hasSuccessors = new BitSet();

  /** By owner, the address of its first component while it waits to be linked again, or else 0. */
  private long[] firstToLink = {};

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
    this.images = new StoreImages(chain, stores);
    this.queue = queue;
    this.activation = activation;
    this.factory = factory;
    this.callbacks = callbacks;
    this.successors = successors;
  }

  void prepare(ComponentsImage image) {
    images.prepare(image);
  }

  void capture(WorldImage whole) {
    ComponentsImage image = whole.components;
    images.capture(image);
    image.queued.clear();
    for (int position = 0; position < queue.extent(); position++) {
      Component queued = queue.get(position);
      if (queued != null) {
        image.queued.add(queued);
      }
    }
  }

  Component construct(Class<?> type) {
    return factory.construct(Objects.requireNonNull(stores.find(type)));
  }

  /** See {@link InstanceMapping#components}. */
  @Nullable Object[] current(ComponentsImage image, int classNumber) {
    return hasSuccessors.get(classNumber)
        ? withSuccessors.get(classNumber)
        : image.classes.get(classNumber).instances;
  }

  /**
   * Finds or constructs a component for each slot, takes away all others, and closes those that are
   * further open than they were. Says whether it ran user code.
   */
  boolean close(WorldImage whole) {
    ComponentsImage image = whole.components;
    differing.clear();
    wanted.clear();
    someAwaitStart = images.findDifferences(image, maxLevel(), differing);
    someConstructed = false;
    for (int i = 0; i < differing.size(); i++) {
      long address = differing.getLong(i);
      Object captured = image.classAt(address).get(SlotsImage.slot(address));
      wanted.add(captured == null ? null : findOrConstruct((Component) captured));
    }
    return someConstructed || (!differing.isEmpty() && closeSurplus(image));
  }

  private Component findOrConstruct(Component captured) {
    if (ComponentBits.isStored(captured)) {
      return captured;
    }
    Component latest = (Component) successors.latest(captured);
    if (!ComponentBits.has(latest, ComponentBits.DYING)) {
      return latest;
    }
    Component successor = construct(UserClass.of(latest));
    successors.succeed(captured, successor);
    someConstructed = true;
    return successor;
  }

  private boolean closeSurplus(ComponentsImage image) {
    List<RestoredCallbacks.Change> changes = new ArrayList<>();
    for (int i = 0; i < differing.size(); i++) {
      Component component = wanted.get(i);
      if (component != null && ComponentBits.isStored(component)) {
        ComponentBits.set(component, ComponentBits.KEPT, true);
        if (ComponentBits.level(component) > level(image, differing.getLong(i))) {
          changes.add(new RestoredCallbacks.Change(component, level(image, differing.getLong(i))));
        }
      }
    }
    // A survivor that is wanted at one of these addresses is also found at one of them.
    for (int i = 0; i < differing.size(); i++) {
      Component present =
          images.storeAt(differing.getLong(i)).get(SlotsImage.slot(differing.getLong(i)));
      if (present != null && !ComponentBits.has(present, ComponentBits.KEPT)) {
        changes.add(new RestoredCallbacks.Change(present, RestoredCallbacks.GONE));
      } else if (present != null) {
        ComponentBits.set(present, ComponentBits.KEPT, false);
      }
    }
    return callbacks.close(changes);
  }

  /**
   * Moves the survivors to the slots that they had. Says whether any moved, which runs user code.
   */
  boolean moveToCapturedSlots() {
    boolean moved = false;
    for (int i = 0; i < differing.size(); i++) {
      Component component = wanted.get(i);
      long address = differing.getLong(i);
      moved |=
          component != null
              && images.storeAt(address).mover.restoreSlot(component, SlotsImage.slot(address));
    }
    return moved;
  }

  /** Puts the components in their slots and on their owners, and queues those that waited. */
  void overwrite(WorldImage whole) {
    ComponentsImage image = whole.components;
    queue.clear();
    forgetSuccessors();
    if (!differing.isEmpty() && firstToLink.length < whole.objects.instanceExtent) {
      firstToLink = new long[Capacity.above(whole.objects.instanceExtent)];
    }
    for (int i = 0; i < differing.size(); i++) {
      Component component = wanted.get(i);
      if (component != null) {
        noteDifference(image, differing.getLong(i), component);
      }
    }
    for (int i = 0; i < differing.size(); i++) {
      if (wanted.get(i) != null) {
        link(
            image,
            image.classAt(differing.getLong(i)).owners[SlotsImage.slot(differing.getLong(i))]);
      }
    }
    activation.setSomeAwaitStart(someAwaitStart);
    stores.afterRestore();
    for (int i = 0; i < image.queued.size(); i++) {
      queue.add((Component) successors.current(image.queued.get(i)));
    }
    // Should the restore not finish, the next activation pass opens what is left.
    List<RestoredCallbacks.Change> owed = owed(image);
    for (int i = 0; i < owed.size(); i++) {
      queue.add(owed.get(i).component());
    }
  }

  private void noteDifference(ComponentsImage image, long address, Component component) {
    SlotsImage slots = image.classAt(address);
    int slot = SlotsImage.slot(address);
    Object captured = Objects.requireNonNull(slots.instances[slot]);
    if (captured != component) {
      successors.standsFor(captured, component);
      copyForSuccessors(slots, SlotsImage.classNumber(address))[slot] = component;
    }
    int owner = slots.owners[slot];
    if (slots.has(slot, SlotsImage.FIRST) || firstToLink[owner] == 0) {
      firstToLink[owner] = slots.has(slot, SlotsImage.FIRST) ? address : SAME_FIRST;
    }
  }

  private @Nullable Object[] copyForSuccessors(SlotsImage slots, int classNumber) {
    while (withSuccessors.size() <= classNumber) {
      withSuccessors.add(new Component[0]);
    }
    if (!hasSuccessors.get(classNumber)) {
      hasSuccessors.set(classNumber);
      withSuccessors.set(
          classNumber,
          Buffers.copy(slots.instances, slots.extent, withSuccessors.get(classNumber)));
    }
    return withSuccessors.get(classNumber);
  }

  private void forgetSuccessors() {
    for (int number = hasSuccessors.nextSetBit(0);
        number >= 0;
        number = hasSuccessors.nextSetBit(number + 1)) {
      Arrays.fill(withSuccessors.get(number), null);
    }
    hasSuccessors.clear();
  }

  /** Gives an owner its captured components in their order, unless that has been done. */
  private void link(ComponentsImage image, int owner) {
    long first = firstToLink[owner];
    if (first == 0) {
      return;
    }
    firstToLink[owner] = 0;
    long address =
        first == SAME_FIRST ? images.addressOf(Objects.requireNonNull(chain.first(owner))) : first;
    images.unlinkAll(owner);
    for (; address != 0; address = image.classAt(address).next(SlotsImage.slot(address))) {
      place(image, address, owner);
    }
  }

  private void place(ComponentsImage image, long address, int owner) {
    SlotsImage slots = image.classAt(address);
    int slot = SlotsImage.slot(address);
    Component component =
        (Component) Objects.requireNonNull(current(image, SlotsImage.classNumber(address))[slot]);
    ComponentStore<?> store = images.storeAt(address);
    int level = level(image, address);
    if (!store.stages.hasOpeningCallbacks()) {
      ComponentBits.setLevel(component, level);
    }
    ComponentBits.setEnabled(component, slots.has(slot, SlotsImage.ENABLED));
    store.restore(
        component,
        slot,
        owner,
        slots.has(slot, SlotsImage.RUNNING) && ComponentBits.level(component) == level);
    successors.stored((Component) Objects.requireNonNull(slots.instances[slot]), component);
  }

  /** Makes the opening callbacks that are owed. Says whether there were any. */
  boolean open(WorldImage whole) {
    List<RestoredCallbacks.Change> owed = owed(whole.components);
    if (!owed.isEmpty()) {
      callbacks.open(owed);
    }
    return !owed.isEmpty();
  }

  private List<RestoredCallbacks.Change> owed(ComponentsImage image) {
    if (differing.isEmpty()) {
      return List.of();
    }
    List<RestoredCallbacks.Change> owed = new ArrayList<>();
    for (int i = 0; i < differing.size(); i++) {
      Component component = wanted.get(i);
      if (component != null
          && ComponentBits.level(component) < level(image, differing.getLong(i))) {
        owed.add(new RestoredCallbacks.Change(component, level(image, differing.getLong(i))));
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
    differing.clear();
    wanted.clear();
    forgetSuccessors();
  }

  /** Nothing is started in the editor. */
  private int maxLevel() {
    return (state.mode == RunMode.EDITOR ? Stage.ACTIVATED : Stage.STARTED).level;
  }

  private int level(ComponentsImage image, long address) {
    return Math.min(image.classAt(address).level(SlotsImage.slot(address)), maxLevel());
  }
}
