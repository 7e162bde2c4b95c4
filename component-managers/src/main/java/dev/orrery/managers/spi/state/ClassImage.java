package dev.orrery.managers.spi.state;

import java.util.BitSet;

/** What the manager of one component class keeps by slot. */
public final class ClassImage {
  /** The length that the manager was last told to give its arrays. */
  public int capacity;

  /** The slots that a selective manager has woken. */
  public final BitSet awake = new BitSet();

  /** For an amortized manager, when each running slot last had its turn. */
  public double[] lastTurn = {};

  /** For an amortized manager, where its round goes on. */
  public int nextSlot;

  /** The change stamps: one for each slot, one for all, or none if all are 0. */
  public long[] changedAt = {};

  public long[] addedAt = {};
}
