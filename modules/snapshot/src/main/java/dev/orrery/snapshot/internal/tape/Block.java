package dev.orrery.snapshot.internal.tape;

import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/**
 * A range of a tape that the world itself refers to: the fields of all components of one class or
 * of one resource, or loose values such as a column of data.
 */
public final class Block {
  /** Null for loose values. */
  public @Nullable Shape shape;

  /** The first {@link #count} are the objects whose fields these are. */
  public Object[] holders = {};

  public int count;
  public int firstNumber;
  public int firstSlot;
  public int slotCount;

  /** Whether the holders are components, which a restore may replace. */
  public boolean ofComponents;

  /** Tells this block from the others in a checksum, whatever their order. */
  long label;

  Block() {}

  public void addHolder(Object holder) {
    if (count == holders.length) {
      holders = Arrays.copyOf(holders, 1 + count + count / 2);
    }
    holders[count++] = holder;
  }
}
