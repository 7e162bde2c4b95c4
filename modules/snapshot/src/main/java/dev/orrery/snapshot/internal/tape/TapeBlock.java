package dev.orrery.snapshot.internal.tape;

import dev.orrery.world.spi.state.Buffers;
import dev.orrery.world.spi.state.SlotsImage;
import java.util.Arrays;
import java.util.BitSet;
import org.jspecify.annotations.Nullable;

/**
 * A range of a tape that the world itself refers to: the fields of all components of one class or
 * of one resource, or values that are in no field, such as a column of data.
 */
public final class TapeBlock {
  /** Null if the values are in no field. */
  public @Nullable Shape shape;

  /**
   * The first {@link #count} are the objects whose fields these are. A free slot and a cosmetic
   * component are null.
   */
  public @Nullable Object[] holders = {};

  /** Whether a cosmetic component has been left out. */
  public boolean isMasked;

  private @Nullable Object[] ownHolders = {};

  public int count;
  public int firstNumber;
  public int firstSlot;
  public int slotCount;

  /** Whether the holders are components, which a restore may replace. */
  public boolean ofComponents;

  /** Tells this block from the others in a checksum, whatever their order. */
  long label;

  TapeBlock() {}

  public void setHolder(Object holder) {
    ownHolders = ownHolders.length == 1 ? ownHolders : new Object[1];
    ownHolders[0] = holder;
    holders = ownHolders;
    count = 1;
  }

  /** Takes the components of one class, without those whose owners are cosmetic. */
  public void setComponents(SlotsImage slots, BitSet cosmetic) {
    ofComponents = true;
    holders = slots.instances;
    int left = slots.count;
    if (!cosmetic.isEmpty()) {
      Arrays.fill(ownHolders, null);
      ownHolders = Buffers.copy(slots.instances, slots.extent, ownHolders);
      holders = ownHolders;
      for (int slot = 0; slot < slots.extent; slot++) {
        if (holders[slot] != null && cosmetic.get(slots.owners[slot])) {
          holders[slot] = null;
          left--;
        }
      }
    }
    isMasked = left < slots.count;
    count = left == 0 ? 0 : slots.extent;
  }
}
