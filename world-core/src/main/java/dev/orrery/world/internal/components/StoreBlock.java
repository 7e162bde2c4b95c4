package dev.orrery.world.internal.components;

import dev.orrery.world.Component;
import dev.orrery.world.GameObject;
import dev.orrery.world.Transform;
import dev.orrery.world.internal.objects.InstanceHistory;
import dev.orrery.world.internal.objects.ObjectStore;
import dev.orrery.world.internal.objects.ObjectTable;
import dev.orrery.world.spi.Block;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/**
 * A block of a {@link ComponentStore}, with each component's owner and list links.
 *
 * <p>Those are kept in arrays of numbers, and not as references between instances. Components are
 * then small, and a copying collector packs each class in update order. An update loop is bound by
 * memory, and runs over twice as fast for it. A snapshot can also copy the arrays whole.
 *
 * <p>A handle names a slot in the whole world: the block's number, then the offset. No handle is 0.
 */
public final class StoreBlock extends Block {
  static final int FIRST_LENGTH = 16;

  /** The {@link #version} of a block that has changed since it was last captured. */
  static final long DIRTY = 0;

  private static final int NEXT = 0;
  private static final int PREVIOUS = 1;
  private static final int QUEUE_POSITION = 2;
  private static final int LINKS = 3;

  public final ComponentStore<?> store;

  // The same as the store's. Having it here saves one memory load.
  private final ObjectStore objects;

  final int firstHandle;
  int firstSlot;
  int count;

  /**
   * {@link StoreImages} numbers each state of the block that it captures. Whatever changes what an
   * image holds of a slot must set this to {@link #DIRTY}.
   */
  long version;

  private final long[] used = new long[WORDS];

  // By offset. These start short in a store's first block, since most classes have few components.
  private int[] owners;
  private int[] links;

  // Null until a restore brings a component back.
  private @Nullable InstanceHistory @Nullable [] histories;

  // Kept by OwnerShortcuts.
  @Nullable Transform[] transforms = {};
  OwnerShortcuts.Found firstFound = OwnerShortcuts.Found.NOTHING;
  OwnerShortcuts.Found secondFound = OwnerShortcuts.Found.NOTHING;

  StoreBlock(ComponentStore<?> store, ObjectStore objects, int number, int length) {
    this.store = store;
    this.objects = objects;

    this.firstHandle = number << BITS;
    this.owners = new int[length];
    this.links = new int[length * LINKS];
  }

  public int ownerIndex(int offset) {
    return owners[offset];
  }

  public GameObject owner(int offset) {
    return objects.known(owners[offset]);
  }

  /** Whether the owner has any of these flags of the {@link ObjectTable}. */
  public boolean ownerHas(int offset, int flags) {
    return objects.has(owners[offset], flags);
  }

  /** The owner's transform, without loading the owner. */
  @SuppressWarnings("NullAway") // Every slot in use has its entry.
  public Transform ownerTransform(int offset) {
    @Nullable Transform[] known = transforms;
    int length = known.length;
    return offset >= 0 && offset < length
        ? known[offset]
        : store.shortcuts.transformOf(owner(offset));
  }

  /** The owner's first component that is an instance of the type, without loading the owner. */
  public @Nullable Component ownerComponent(int offset, Class<?> type) {
    OwnerShortcuts.Found found = firstFound;
    if (found.type() != type) {
      found = secondFound;
      if (found.type() != type) {
        return store.shortcuts.componentOf(owners[offset], type);
      }
    }
    return found.byOffset()[offset];
  }

  boolean isFree(int offset) {
    return (used[offset >>> 6] & 1L << offset) == 0;
  }

  /** The handle of the owner's next component, or 0. */
  int next(int offset) {
    return links[offset * LINKS + NEXT];
  }

  void setNext(int offset, int handle) {
    links[offset * LINKS + NEXT] = handle;
    version = DIRTY;
  }

  /** The handle of the owner's previous component, or 0. */
  int previous(int offset) {
    return links[offset * LINKS + PREVIOUS];
  }

  void setPrevious(int offset, int handle) {
    links[offset * LINKS + PREVIOUS] = handle;
    version = DIRTY;
  }

  /** Where a queued component is in the {@link ActivationQueue}. */
  int queuePosition(int offset) {
    return links[offset * LINKS + QUEUE_POSITION];
  }

  void setQueuePosition(int offset, int position) {
    links[offset * LINKS + QUEUE_POSITION] = position;
  }

  void fill(int offset, Component component, int owner) {
    if (offset >= owners.length) {
      grow(offset);
    }
    components[offset] = component;
    owners[offset] = owner;
    used[offset >>> 6] |= 1L << offset;
    count++;
    version = DIRTY;
  }

  private void grow(int offset) {
    owners = Arrays.copyOf(owners, Math.min(SIZE, 2 * offset));
    links = Arrays.copyOf(links, owners.length * LINKS);
  }

  @Nullable InstanceHistory history(int offset) {
    return histories == null ? null : histories[offset];
  }

  void setHistory(int offset, InstanceHistory history) {
    if (histories == null) {
      histories = new InstanceHistory[SIZE];
    }
    histories[offset] = history;
  }

  void empty(int offset) {
    components[offset] = null;
    if (histories != null) {
      histories[offset] = null;
    }
    used[offset >>> 6] &= ~(1L << offset);
    count--;
    version = DIRTY;
  }

  boolean isRunning(int offset) {
    return (running[offset >>> 6] & 1L << offset) != 0;
  }

  void flipRunning(int offset) {
    running[offset >>> 6] ^= 1L << offset;
    runningChanges++;
    version = DIRTY;
  }

  int lowestFree() {
    int word = 0;
    while (used[word] == -1L) {
      word++;
    }
    return word * Long.SIZE + Long.numberOfTrailingZeros(~used[word]);
  }

  int highestUsed() {
    int word = WORDS - 1;
    while (used[word] == 0) {
      word--;
    }
    return word * Long.SIZE + Long.SIZE - 1 - Long.numberOfLeadingZeros(used[word]);
  }
}
