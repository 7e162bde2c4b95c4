package dev.orrery.spatial;

import dev.orrery.world.World;
import java.util.Arrays;
import java.util.ConcurrentModificationException;
import java.util.Iterator;
import java.util.NoSuchElementException;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * What a search found, in order. It is valid until the same thread searches with the same {@link
 * SpatialQuery} again.
 *
 * <pre>{@code
 * Hits hits = targets.ray(muzzle, aim, 100);
 * for (int i = 0; i < hits.size(); i++) {
 *   hits.get(i).owner().send(new Hit(hits.distance(i)));
 * }
 * }</pre>
 *
 * <p>The world may be changed while reading. A for-each loop skips bounds that have been destroyed
 * or deactivated since the search; {@link #get} does not. The loop throws {@link
 * ConcurrentModificationException} if its query is searched again inside it.
 */
public final class Hits implements Iterable<Bounds> {
  private static final int FIRST_CAPACITY = 16;

  // Entries stay where they were put, since moving references is expensive. `order` is a heap with
  // the
  // worst entry on top while the search runs, and sorted afterwards.
  private @Nullable Bounds[] found = new Bounds[FIRST_CAPACITY];
  private double[] distances = new double[FIRST_CAPACITY];
  private long[] owners = new long[FIRST_CAPACITY];
  private int[] order = new int[FIRST_CAPACITY];
  private int size;
  private int used;
  private int limit;
  private int searches;
  private double cutoff;

  Hits() {}

  /** How many bounds were found. */
  public int size() {
    return size;
  }

  /** Whether nothing was found. */
  public boolean isEmpty() {
    return size == 0;
  }

  /** The first hit, or null if there is none. */
  public @Nullable Bounds first() {
    return size == 0 ? null : get(0);
  }

  /**
   * The hit at a position, counted from 0.
   *
   * @throws IndexOutOfBoundsException unless the index is from 0 to {@code size() - 1}
   */
  public Bounds get(int index) {
    return entry(order[Objects.checkIndex(index, size)]);
  }

  /**
   * How far a hit is from the search's center or along its ray; 0 for a box or frustum.
   *
   * @throws IndexOutOfBoundsException unless the index is from 0 to {@code size() - 1}
   */
  public float distance(int index) {
    return (float) distances[order[Objects.checkIndex(index, size)]];
  }

  @Override
  public Iterator<Bounds> iterator() {
    return new Iterator<>() {
      private final int search = searches;
      private int next;

      @Override
      public boolean hasNext() {
        if (search != searches) {
          throw new ConcurrentModificationException(
              "A SpatialQuery was searched again inside a loop over its hits, which overwrites"
                  + " them. Use a second query for the inner search.");
        }
        while (next < size && !get(next).isActive()) {
          next++;
        }
        return next < size;
      }

      @Override
      public Bounds next() {
        if (!hasNext()) {
          throw new NoSuchElementException();
        }
        return get(next++);
      }
    };
  }

  void begin(int count) {
    Arrays.fill(found, 0, used, null);
    size = 0;
    used = 0;
    limit = count;
    cutoff = Double.MAX_VALUE;
    searches++;
  }

  /** The distance beyond which no more hits are accepted. It is finite, so a miss never is. */
  double cutoff() {
    return cutoff;
  }

  void offer(Bounds bounds, long owner, double distance) {
    if (size == found.length) {
      grow();
    }
    // Once the limit is reached, `order[size]` names the one spare entry.
    int entry = used > size ? order[size] : used++;
    found[entry] = bounds;
    distances[entry] = distance;
    owners[entry] = owner;
    if (size < limit) {
      siftUp(entry, size++);
    } else if (precedes(entry, order[0])) {
      order[size] = order[0];
      siftDown(entry, size);
    } else {
      order[size] = entry;
    }
    if (size == limit) {
      cutoff = distances[order[0]];
    }
  }

  boolean areAllActiveIn(World world) {
    for (int i = 0; i < size; i++) {
      if (!world.isActive(owners[order[i]])) {
        return false;
      }
    }
    return true;
  }

  void finish() {
    for (int end = size - 1; end > 0; end--) {
      int displaced = order[end];
      order[end] = order[0];
      siftDown(displaced, end);
    }
  }

  private void siftUp(int entry, int from) {
    int at = from;
    while (at > 0 && precedes(order[(at - 1) / 2], entry)) {
      order[at] = order[(at - 1) / 2];
      at = (at - 1) / 2;
    }
    order[at] = entry;
  }

  private void siftDown(int entry, int end) {
    int at = 0;
    for (int child = 1; child < end; child = 2 * at + 1) {
      if (child + 1 < end && precedes(order[child], order[child + 1])) {
        child++;
      }
      if (!precedes(entry, order[child])) {
        break;
      }
      order[at] = order[child];
      at = child;
    }
    order[at] = entry;
  }

  private boolean precedes(int a, int b) {
    if (distances[a] != distances[b]) {
      return distances[a] < distances[b];
    }
    if (owners[a] != owners[b]) {
      return owners[a] < owners[b];
    }
    return entry(a).orderInOwner < entry(b).orderInOwner;
  }

  private Bounds entry(int entry) {
    return Objects.requireNonNull(found[entry]);
  }

  private void grow() {
    int capacity = 2 * size;
    found = Arrays.copyOf(found, capacity);
    distances = Arrays.copyOf(distances, capacity);
    owners = Arrays.copyOf(owners, capacity);
    order = Arrays.copyOf(order, capacity);
  }
}
