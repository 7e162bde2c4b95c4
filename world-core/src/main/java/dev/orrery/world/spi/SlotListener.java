package dev.orrery.world.spi;

/**
 * Keeps data that is indexed by slot in sync with a component store. None of these methods may run
 * user code.
 */
public interface SlotListener {
  /** Throws if a component may not be added now. */
  default void beforeAdd() {}

  /** Loops visit the slot from now on. */
  default void onRunning(int slot) {}

  /** The component in the slot, which was on the given object, is gone. */
  default void onEmptied(int slot, long ownerId) {}

  /** Compact storage has moved a component to a lower slot. */
  default void onMoved(int from, int to) {}
}
