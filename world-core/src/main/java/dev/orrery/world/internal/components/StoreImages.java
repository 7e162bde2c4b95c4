package dev.orrery.world.internal.components;

import static dev.orrery.world.internal.components.ComponentAccess.COMPONENTS;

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
 * differ from one. Both skip a block of which the image has the current version.
 */
public final class StoreImages {
  private static final @Nullable Component[] NO_COMPONENTS = {};

  /** The state bits of a link, by the low bits of a component. */
  private static final byte[] STATES = states();

  private final ComponentChain chain;
  private final ComponentStores stores;

  // In the order of the image, once the world has all its stores.
  private final List<ComponentStore<?>> ordered = new ArrayList<>();

  /** By the number of a store, the address of its slot 0. */
  private long[] bases = {};

  // The number of the block that was last looked up in this pass, and the address of its first
  // slot.
  private int lastBlock;
  private long lastBase;

  private long lastVersion;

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
    lookUpBlock(ComponentChain.NONE);
    for (int number = 0; number < ordered.size(); number++) {
      ComponentStore<?> store = ordered.get(number);
      SlotsImage slots = image.classes.get(number);
      slots.resize(store.extent());
      slots.count = store.size();
      for (int first = 0; first < slots.extent; first += Block.SIZE) {
        StoreBlock block = store.block(first >>> Block.BITS);
        if (!isCopied(block, slots)) {
          capture(block, first, Math.min(Block.SIZE, slots.extent - first), slots);
        }
      }
    }
  }

  private static boolean isCopied(@Nullable StoreBlock block, SlotsImage slots) {
    return block != null
        && block.version != StoreBlock.DIRTY
        && block.firstSlot < slots.extent
        && block.version == slots.versions[block.firstSlot >>> Block.BITS];
  }

  private void capture(@Nullable StoreBlock block, int first, int length, SlotsImage slots) {
    @Nullable Object[] instances = slots.instances;
    int[] owners = slots.owners;
    long[] links = slots.links;
    boolean someAwaitStart = false;
    for (int offset = 0; offset < length; offset++) {
      Component component = block == null ? null : block.components[offset];
      // Most are unchanged, and storing a reference costs a write barrier, unlike comparing it.
      if (instances[first + offset] != component) {
        instances[first + offset] = component;
      }
      owners[first + offset] = block == null || component == null ? 0 : block.ownerIndex(offset);
      long link = block == null || component == null ? 0 : linkOf(block, offset, component);
      links[first + offset] = link;
      someAwaitStart |= awaitsStart(link);
    }
    // A restore must find the components that are not started yet, so it may not skip their block.
    slots.versions[first >>> Block.BITS] =
        block == null || someAwaitStart ? StoreBlock.DIRTY : versionOf(block);
  }

  private static boolean awaitsStart(long link) {
    return (link & SlotsImage.RUNNING) != 0 && (link & SlotsImage.LEVEL) != ComponentsImage.STARTED;
  }

  private long versionOf(StoreBlock block) {
    if (block.version == StoreBlock.DIRTY) {
      block.version = ++lastVersion;
    }
    return block.version;
  }

  private long linkOf(StoreBlock block, int offset, Component component) {
    int state =
        STATES[COMPONENTS.bits(component) & (STATES.length - 1)]
            | (block.previous(offset) == ComponentChain.NONE ? SlotsImage.FIRST : 0);
    int next = block.next(offset);
    if (next >>> Block.BITS != lastBlock) {
      lookUpBlock(next);
    }
    return (lastBase + (next & Block.MASK)) << SlotsImage.STATE_BITS | state;
  }

  /** Neighbours mostly link into one block. The handle 0 has the address 0. */
  private void lookUpBlock(int handle) {
    lastBlock = handle >>> Block.BITS;
    lastBase =
        handle == ComponentChain.NONE
            ? 0
            : bases[chain.block(handle).store.number] + chain.block(handle).firstSlot;
  }

  private static byte[] states() {
    byte[] states = new byte[Integer.highestOneBit(ComponentBits.LEVEL_MASK) * 2];
    for (int bits = 0; bits < states.length; bits++) {
      states[bits] =
          (byte)
              ((bits & ComponentBits.LEVEL_MASK) >>> ComponentBits.LEVEL_SHIFT
                  | ((bits & ComponentBits.DISABLED) == 0 ? SlotsImage.ENABLED : 0)
                  | ((bits & ComponentBits.RUNNING) == 0 ? 0 : SlotsImage.RUNNING));
    }
    return states;
  }

  /**
   * Lists the addresses at which the world has another component than the image, or the same one in
   * another state or with other neighbours.
   *
   * @param maxLevel the level at which those in the image are capped
   * @return whether the image has a running component that is not started
   */
  public boolean findDifferences(ComponentsImage image, int maxLevel, LongArrayList addresses) {
    lookUpBlock(ComponentChain.NONE);
    boolean someAwaitStart = false;
    for (int number = 0; number < ordered.size(); number++) {
      ComponentStore<?> store = ordered.get(number);
      SlotsImage slots = image.classes.get(number);
      int extent = Math.max(slots.extent, store.extent());
      for (int first = 0; first < extent; first += Block.SIZE) {
        StoreBlock block = store.block(first >>> Block.BITS);
        if (maxLevel == ComponentsImage.STARTED && isCopied(block, slots)) {
          continue;
        }
        someAwaitStart |=
            compare(
                block,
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
    @Nullable Object[] instances = slots.instances;
    long[] links = slots.links;
    for (int offset = 0, captures = slots.extent - first; offset < length; offset++) {
      Component component = block == null ? null : block.components[offset];
      Object captured = offset < captures ? instances[first + offset] : null;
      long link = offset < captures ? links[first + offset] : 0;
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
