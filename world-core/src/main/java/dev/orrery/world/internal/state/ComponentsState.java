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
 * Captures which class components there are and which {@link Stage} each has reached, and restores
 * that. Beyond one comparison for each slot, a restore works only on the slots that differ and on
 * their owners.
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
  private final ReplacementInstances replacements;

  // What the last close() found: the addresses that differ, and the component that belongs at each.
  private final LongArrayList differing = new LongArrayList(0);
  private final List<@Nullable Component> wanted = new ArrayList<>();
  private boolean someAwaitStart;
  private boolean someConstructed;

  /**
   * By class, a copy of the image's instances with the replacements in it. It is valid only if
   * {@link #hasReplacements}.
   */
  private final List<@Nullable Object[]> withReplacements = new ArrayList<>();

  private final BitSet hasReplacements = new BitSet();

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
      ReplacementInstances replacements) {
    this.state = state;
    this.chain = chain;
    this.stores = stores;
    this.images = new StoreImages(chain, stores);
    this.queue = queue;
    this.activation = activation;
    this.factory = factory;
    this.callbacks = callbacks;
    this.replacements = replacements;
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
    return hasReplacements.get(classNumber)
        ? withReplacements.get(classNumber)
        : image.classes.get(classNumber).instances;
  }

  /**
   * Finds or constructs a component for each slot, destroys all others, and runs the closing
   * callbacks of those that are at a higher level than in the image. Returns whether it ran user
   * code.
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
    return someConstructed || (!differing.isEmpty() && closeUnwanted(image));
  }

  private Component findOrConstruct(Component captured) {
    if (ComponentBits.isStored(captured)) {
      return captured;
    }
    Component latest = (Component) replacements.latest(captured);
    if (!ComponentBits.has(latest, ComponentBits.DYING)) {
      return latest;
    }
    Component replacement = construct(UserClass.of(latest));
    replacements.addReplacement(captured, replacement);
    someConstructed = true;
    return replacement;
  }

  private boolean closeUnwanted(ComponentsImage image) {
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
    // A live component that belongs at a differing address is also at a differing address now.
    for (int i = 0; i < differing.size(); i++) {
      Component present =
          images.storeAt(differing.getLong(i)).get(SlotsImage.slot(differing.getLong(i)));
      if (present != null && !ComponentBits.has(present, ComponentBits.KEPT)) {
        changes.add(new RestoredCallbacks.Change(present, RestoredCallbacks.NOT_IN_IMAGE));
      } else if (present != null) {
        ComponentBits.set(present, ComponentBits.KEPT, false);
      }
    }
    return callbacks.close(changes);
  }

  /**
   * Moves the components that are kept to their captured slots. Returns whether any moved, which
   * runs user code.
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
    forgetReplacements();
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
      queue.add((Component) replacements.current(image.queued.get(i)));
    }
    // Should the restore not finish, the next activation pass opens what is left.
    List<RestoredCallbacks.Change> stillToOpen = stillToOpen(image);
    for (int i = 0; i < stillToOpen.size(); i++) {
      queue.add(stillToOpen.get(i).component());
    }
  }

  private void noteDifference(ComponentsImage image, long address, Component component) {
    SlotsImage slots = image.classAt(address);
    int slot = SlotsImage.slot(address);
    Object captured = Objects.requireNonNull(slots.instances[slot]);
    if (captured != component) {
      replacements.replaces(captured, component);
      copyForReplacements(slots, SlotsImage.classNumber(address))[slot] = component;
    }
    int owner = slots.owners[slot];
    if (slots.has(slot, SlotsImage.FIRST) || firstToLink[owner] == 0) {
      firstToLink[owner] = slots.has(slot, SlotsImage.FIRST) ? address : SAME_FIRST;
    }
  }

  private @Nullable Object[] copyForReplacements(SlotsImage slots, int classNumber) {
    while (withReplacements.size() <= classNumber) {
      withReplacements.add(new Component[0]);
    }
    if (!hasReplacements.get(classNumber)) {
      hasReplacements.set(classNumber);
      withReplacements.set(
          classNumber,
          Buffers.copy(slots.instances, slots.extent, withReplacements.get(classNumber)));
    }
    return withReplacements.get(classNumber);
  }

  private void forgetReplacements() {
    for (int number = hasReplacements.nextSetBit(0);
        number >= 0;
        number = hasReplacements.nextSetBit(number + 1)) {
      Arrays.fill(withReplacements.get(number), null);
    }
    hasReplacements.clear();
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
    replacements.stored((Component) Objects.requireNonNull(slots.instances[slot]), component);
  }

  /** Runs the opening callbacks that are still missing. Returns whether there were any. */
  boolean open(WorldImage whole) {
    List<RestoredCallbacks.Change> stillToOpen = stillToOpen(whole.components);
    if (!stillToOpen.isEmpty()) {
      callbacks.open(stillToOpen);
    }
    return !stillToOpen.isEmpty();
  }

  private List<RestoredCallbacks.Change> stillToOpen(ComponentsImage image) {
    if (differing.isEmpty()) {
      return List.of();
    }
    List<RestoredCallbacks.Change> stillToOpen = new ArrayList<>();
    for (int i = 0; i < differing.size(); i++) {
      Component component = wanted.get(i);
      if (component != null
          && ComponentBits.level(component) < level(image, differing.getLong(i))) {
        stillToOpen.add(
            new RestoredCallbacks.Change(component, level(image, differing.getLong(i))));
      }
    }
    return stillToOpen;
  }

  /** Names a component that has yet to be opened, as a part of an error message. */
  String stillClosed(WorldImage whole) {
    return stillToOpen(whole.components).stream()
        .map(RestoredCallbacks.Change::component)
        .map(
            each ->
                ", such as %s of object %s".formatted(UserClass.of(each).getName(), each.owner()))
        .findFirst()
        .orElse("");
  }

  void endRestore() {
    differing.clear();
    wanted.clear();
    forgetReplacements();
  }

  /** Nothing is started in the editor. */
  private int maxLevel() {
    return (state.mode == RunMode.EDITOR ? Stage.ACTIVATED : Stage.STARTED).level;
  }

  private int level(ComponentsImage image, long address) {
    return Math.min(image.classAt(address).level(SlotsImage.slot(address)), maxLevel());
  }
}
