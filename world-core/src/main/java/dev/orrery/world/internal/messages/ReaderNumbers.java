package dev.orrery.world.internal.messages;

import it.unimi.dsi.fastutil.ints.IntHeapPriorityQueue;

/**
 * Hands out the lowest free number, so that a reader which a restore opens again gets the one that
 * it had.
 */
final class ReaderNumbers {
  private final IntHeapPriorityQueue free = new IntHeapPriorityQueue();
  private int highest;

  int take() {
    return free.isEmpty() ? ++highest : free.dequeueInt();
  }

  void giveBack(int number) {
    free.enqueue(number);
  }
}
