package dev.orrery.world.internal.messages;

import dev.orrery.world.internal.base.Capacity;
import it.unimi.dsi.fastutil.ints.IntArrayList;
import java.util.Arrays;

/**
 * Orders slots of a {@link PostTable} by due time, then by posting order.
 *
 * <p>It is a heap of sorted runs: a post that is due no earlier than the one before it joins that
 * one's run. Timers with one period therefore cost constant time, and any mix at most log n.
 */
public final class PostQueue {
  private final PostTable posts;
  private int[] heap = {};
  private int size;
  private int newest = PostTable.NONE;

  public PostQueue(PostTable posts) {
    this.posts = posts;
  }

  public void add(int slot) {
    posts.setSuccessor(slot, PostTable.NONE);
    if (newest != PostTable.NONE && posts.precedes(newest, slot)) {
      posts.setSuccessor(newest, slot);
    } else {
      beginRun(slot);
    }
    newest = slot;
  }

  private void beginRun(int slot) {
    if (size == heap.length) {
      heap = Arrays.copyOf(heap, Capacity.above(size));
    }
    int at = size++;
    while (at > 0 && posts.precedes(slot, heap[(at - 1) >>> 1])) {
      heap[at] = heap[(at - 1) >>> 1];
      at = (at - 1) >>> 1;
    }
    heap[at] = slot;
  }

  /** The first slot, or {@link PostTable#NONE}. */
  public int peek() {
    return size == 0 ? PostTable.NONE : heap[0];
  }

  public int pop() {
    int first = heap[0];
    if (first == newest) {
      newest = PostTable.NONE;
    }
    int slot = posts.successor(first);
    if (slot == PostTable.NONE) {
      slot = heap[--size];
    }
    int at = 0;
    for (int child = 1; child < size; child = 2 * at + 1) {
      int least = child + 1 < size && posts.precedes(heap[child + 1], heap[child]) ? 1 : 0;
      if (!posts.precedes(heap[child + least], slot)) {
        break;
      }
      heap[at] = heap[child + least];
      at = child + least;
    }
    heap[at] = slot;
    return first;
  }

  /** Lists every slot, cancelled ones too, run by run. */
  public void addSlotsTo(IntArrayList slots) {
    for (int run = 0; run < size; run++) {
      for (int slot = heap[run]; slot != PostTable.NONE; slot = posts.successor(slot)) {
        slots.add(slot);
      }
    }
  }

  /** Releases the cancelled slots. */
  public void purge() {
    int kept = PostTable.NONE;
    int last = PostTable.NONE;
    while (size > 0) {
      int slot = pop();
      if (posts.message(slot) == null) {
        posts.release(slot);
        continue;
      }
      posts.setSuccessor(slot, PostTable.NONE);
      if (last == PostTable.NONE) {
        kept = slot;
      } else {
        posts.setSuccessor(last, slot);
      }
      last = slot;
    }
    if (kept != PostTable.NONE) {
      beginRun(kept);
    }
    newest = last;
  }
}
