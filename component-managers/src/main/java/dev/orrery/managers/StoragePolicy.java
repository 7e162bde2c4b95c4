package dev.orrery.managers;

/** What a manager does with the slot of a destroyed component. */
public enum StoragePolicy {
  /**
   * Leaves a hole, which loops skip and a new component takes. A component never changes its slot.
   */
  FREE_LIST,

  /** Moves the last component into the hole before the next update function runs. */
  COMPACT
}
