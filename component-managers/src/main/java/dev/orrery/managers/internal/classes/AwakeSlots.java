package dev.orrery.managers.internal.classes;

import dev.orrery.managers.spi.state.ClassImage;
import java.util.BitSet;

/** The components that a selective manager has woken. */
public final class AwakeSlots implements SlotState {
  private final BitSet awake = new BitSet(0);

  // The slots still to update in the running step, so that waking takes effect from the next.
  private final BitSet due = new BitSet(0);

  public boolean get(int slot) {
    return awake.get(slot);
  }

  public void set(int slot, boolean isAwake) {
    awake.set(slot, isAwake);
  }

  /** Updates the running components that are awake. */
  public void update(ManagedClass<?> components, float dt) {
    due.clear();
    due.or(awake);
    for (int slot = due.nextSetBit(0); slot >= 0; slot = due.nextSetBit(slot + 1)) {
      if (awake.get(slot) && components.slots.isRunning(slot)) {
        components.update(slot, dt);
      }
    }
  }

  @Override
  public void onMoved(int from, int to) {
    awake.set(to, awake.get(from));
    awake.clear(from);
  }

  @Override
  public void onEmptied(int slot, long ownerId) {
    awake.clear(slot);
  }

  @Override
  public void capture(ClassImage image) {
    image.awake.clear();
    image.awake.or(awake);
  }

  @Override
  public void overwrite(ClassImage image) {
    awake.clear();
    awake.or(image.awake);
  }
}
