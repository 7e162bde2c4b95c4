package dev.orrery.world.internal.components;

import dev.orrery.world.Component;
import dev.orrery.world.GameObject;
import dev.orrery.world.Transform;
import dev.orrery.world.spi.Block;
import java.lang.invoke.VarHandle;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/**
 * Caches the results of {@code ownerTransform()} and {@code ownerComponent(type)} beside each
 * component of one class, so that each is one array read. Only the first two types that the class
 * asks for are cached. A class that calls neither method pays nothing.
 *
 * <p>ASYNC batches may ask too. Nothing is added or removed meanwhile.
 */
final class OwnerShortcuts {
  /** For one block, each component's owner's first component of a type. */
  @SuppressWarnings("ArrayRecordComponent") // It is never compared.
  record Found(
      @Nullable Class<?> type, @Nullable ComponentLookup lookup, @Nullable Component[] byOffset) {
    static final Found NOTHING = new Found(null, null, new Component[0]);
  }

  private record Asked(Class<?> type, ComponentLookup lookup) {}

  private final ComponentStore<?> store;
  private final ComponentLookups lookups;
  private boolean used;
  private boolean keepsTransforms;
  private @Nullable Asked first;
  private @Nullable Asked second;

  OwnerShortcuts(ComponentStore<?> store, ComponentLookups lookups) {
    this.store = store;
    this.lookups = lookups;
  }

  /** The slow path of {@link StoreBlock#ownerTransform}. */
  synchronized Transform transformOf(GameObject owner) {
    if (!keepsTransforms) {
      keepsTransforms = true;
      fillAll();
    }
    return owner.transform();
  }

  /** The slow path of {@link StoreBlock#ownerComponent}. */
  @Nullable Component componentOf(int owner, Class<?> type) {
    ComponentLookup lookup = lookups.of(type);
    if (second == null && lookup.allowsShortcuts()) {
      remember(new Asked(type, lookup));
    }
    return lookup.first(owner);
  }

  private synchronized void remember(Asked asked) {
    if (second == null && !asked.equals(first)) {
      if (first == null) {
        first = asked;
      } else {
        second = asked;
      }
      asked.lookup().addShortcuts(this);
      fillAll();
    }
  }

  /** Stops caching the results of a lookup. */
  @SuppressWarnings("ReferenceEquality")
  void forget(ComponentLookup lookup) {
    if (second != null && second.lookup() == lookup) {
      second = null;
    }
    if (first != null && first.lookup() == lookup) {
      first = second;
      second = null;
    }
    fillAll();
  }

  /** Each array is filled before a block gets it, since other batches may be reading. */
  private void fillAll() {
    used = true;
    for (int number = 0; number << Block.BITS < store.extent(); number++) {
      StoreBlock block = store.block(number);
      if (block != null) {
        fill(block);
      }
    }
  }

  private void fill(StoreBlock block) {
    @Nullable Transform[] transforms = new Transform[keepsTransforms ? Block.SIZE : 0];
    for (int offset = 0; offset < transforms.length; offset++) {
      transforms[offset] =
          block.components[offset] == null ? null : block.owner(offset).transform();
    }
    VarHandle.storeStoreFence();
    block.transforms = transforms;
    block.firstFound = find(first, block);
    block.secondFound = find(second, block);
  }

  private static Found find(@Nullable Asked asked, StoreBlock block) {
    if (asked == null) {
      return Found.NOTHING;
    }
    @Nullable Component[] byOffset = new Component[Block.SIZE];
    Arrays.setAll(
        byOffset,
        offset ->
            block.components[offset] == null
                ? null
                : asked.lookup().first(block.ownerIndex(offset)));
    return new Found(asked.type(), asked.lookup(), byOffset);
  }

  /** Called when a slot has been filled. */
  void added(StoreBlock block, int offset) {
    if (used) {
      add(block, offset);
    }
  }

  private void add(StoreBlock block, int offset) {
    // A block that was empty, as a new or a spare one is, may lack what the others have.
    if (block.count == 1 && !isCurrent(block)) {
      fill(block);
      return;
    }
    if (keepsTransforms) {
      block.transforms[offset] = block.owner(offset).transform();
    }
    if (first != null) {
      block.firstFound.byOffset()[offset] = first.lookup().first(block.ownerIndex(offset));
    }
    if (second != null) {
      block.secondFound.byOffset()[offset] = second.lookup().first(block.ownerIndex(offset));
    }
  }

  private boolean isCurrent(StoreBlock block) {
    return keepsTransforms == (block.transforms.length > 0)
        && typeOf(first) == block.firstFound.type()
        && typeOf(second) == block.secondFound.type();
  }

  private static @Nullable Class<?> typeOf(@Nullable Asked asked) {
    return asked == null ? null : asked.type();
  }

  /** Called when a slot has been emptied. */
  void removed(StoreBlock block, int offset) {
    if (used) {
      if (keepsTransforms) {
        block.transforms[offset] = null;
      }
      if (first != null) {
        block.firstFound.byOffset()[offset] = null;
      }
      if (second != null) {
        block.secondFound.byOffset()[offset] = null;
      }
    }
  }

  /** Called for each component of an object on which a lookup now finds another component. */
  @SuppressWarnings("ReferenceEquality")
  static void changed(
      StoreBlock block, int offset, ComponentLookup lookup, @Nullable Component found) {
    if (block.firstFound.lookup() == lookup) {
      block.firstFound.byOffset()[offset] = found;
    }
    if (block.secondFound.lookup() == lookup) {
      block.secondFound.byOffset()[offset] = found;
    }
  }
}
