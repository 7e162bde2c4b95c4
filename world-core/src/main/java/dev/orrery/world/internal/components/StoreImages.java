package dev.orrery.world.internal.components;

import dev.orrery.world.Component;
import dev.orrery.world.spi.Block;
import dev.orrery.world.spi.state.ComponentsImage;
import dev.orrery.world.spi.state.SlotsImage;
import it.unimi.dsi.fastutil.longs.LongArrayList;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Copies the stores of a world into an image a block at a time, and finds the slots in which they
 * differ from one.
 */
public final class StoreImages {
  private static final @Nullable Component[] NO_COMPONENTS = {};

  private final ComponentChain chain;
  private final ComponentStores stores;

  // In the order of the image, once the world has all its stores.
  private final List<ComponentStore<?>> ordered = new ArrayList<>();

  /** By the number of a store, the address of its slot 0. */
  private long[] bases = {};

  public StoreImages(ComponentChain chain, ComponentStores stores) {
    this.chain = chain;
    this.stores = stores;
  }

  /** Gives a new image its classes. */
  public void prepare(ComponentsImage image) {
    if (bases.length < stores.all().size()) {
      ordered.addAll(
          stores.all().stream().filter(store -> stores.find(store.type) == store).toList());
      ordered.sort(Comparator.comparing(store -> store.type.getName()));
      bases = new long[stores.all().size()];
      for (int number = 0; number < ordered.size(); number++) {
        bases[ordered.get(number).number] = SlotsImage.address(number, 0);
      }
    }
    for (int number = image.classes.size(); number < ordered.size(); number++) {
      image.addClass(ordered.get(number).type, NO_COMPONENTS);
    }
  }

  public ComponentStore<?> storeAt(long address) {
    return ordered.get(SlotsImage.classNumber(address));
  }

  public long addressOf(Component stored) {
    return bases[ComponentBits.block(stored).store.number] + ComponentBits.slot(stored);
  }

  public void capture(ComponentsImage image) {
    prepare(image);
    for (int number = 0; number < ordered.size(); number++) {
      ComponentStore<?> store = ordered.get(number);
      SlotsImage slots = image.classes.get(number);
      slots.resize(store.extent());
      slots.count = store.size();
      for (int first = 0; first < slots.extent; first += Block.SIZE) {
        capture(
            store.block(first >>> Block.BITS),
            first,
            Math.min(Block.SIZE, slots.extent - first),
            slots);
      }
    }
  }

  private void capture(@Nullable StoreBlock block, int first, int length, SlotsImage slots) {
    @Nullable Object[] instances = slots.instances;
    int[] owners = slots.owners;
    long[] links = slots.links;
    for (int offset = 0; offset < length; offset++) {
      Component component = block == null ? null : block.components[offset];
      // Most are as they were, and storing a reference costs the collector more than comparing it.
      if (instances[first + offset] != component) {
        instances[first + offset] = component;
      }
      owners[first + offset] = block == null || component == null ? 0 : block.ownerIndex(offset);
      links[first + offset] =
          block == null || component == null ? 0 : linkOf(block, offset, component);
    }
  }

  private long linkOf(StoreBlock block, int offset, Component component) {
    int state =
        ComponentBits.level(component)
            | (ComponentBits.has(component, ComponentBits.DISABLED) ? 0 : SlotsImage.ENABLED)
            | (ComponentBits.has(component, ComponentBits.RUNNING) ? SlotsImage.RUNNING : 0)
            | (block.previous(offset) == ComponentChain.NONE ? SlotsImage.FIRST : 0);
    int next = block.next(offset);
    if (next == ComponentChain.NONE) {
      return state;
    }
    StoreBlock holder = chain.block(next);
    return (bases[holder.store.number] + holder.firstSlot + (next & Block.MASK))
            << SlotsImage.STATE_BITS
        | state;
  }

  /**
   * Lists the addresses at which the world has another component than the image, or the same one in
   * another state or with other neighbours.
   *
   * @param maxLevel what higher levels in the image count as
   * @return whether the image has a running component that is not started
   */
  public boolean findDifferences(ComponentsImage image, int maxLevel, LongArrayList addresses) {
    boolean someAwaitStart = false;
    for (int number = 0; number < ordered.size(); number++) {
      ComponentStore<?> store = ordered.get(number);
      SlotsImage slots = image.classes.get(number);
      int extent = Math.max(slots.extent, store.extent());
      for (int first = 0; first < extent; first += Block.SIZE) {
        someAwaitStart |=
            compare(
                store.block(first >>> Block.BITS),
                SlotsImage.address(number, first),
                Math.min(Block.SIZE, extent - first),
                slots,
                maxLevel,
                addresses);
      }
    }
    return someAwaitStart;
  }

  private boolean compare(
      @Nullable StoreBlock block,
      long address,
      int length,
      SlotsImage slots,
      int maxLevel,
      LongArrayList addresses) {
    int first = SlotsImage.slot(address);
    boolean someAwaitStart = false;
    for (int offset = 0; offset < length; offset++) {
      Component component = block == null ? null : block.components[offset];
      Object captured = slots.get(first + offset);
      long link = captured == null ? 0 : slots.links[first + offset];
      if ((link & SlotsImage.LEVEL) != ComponentsImage.STARTED
          || maxLevel != ComponentsImage.STARTED) {
        link = (link & ~SlotsImage.LEVEL) | Math.min(link & SlotsImage.LEVEL, maxLevel);
        someAwaitStart |= (link & SlotsImage.RUNNING) != 0;
      }
      if (component != captured
          || (block != null && component != null && linkOf(block, offset, component) != link)) {
        addresses.add(address + offset);
      }
    }
    return someAwaitStart;
  }

  /**
   * Empties an object's list of components, which stay in their slots. {@link
   * ComponentStore#restore} must follow for each.
   */
  public void unlinkAll(int owner) {
    for (Component last = chain.last(owner); last != null; last = chain.last(owner)) {
      ComponentBits.block(last).store.unlinkLast(last);
    }
  }
}
