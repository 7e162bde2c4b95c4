package dev.orrery.scene.spi.value;

import java.nio.ByteBuffer;
import java.util.HashMap;
import java.util.HashSet;
import java.util.Map;
import java.util.Set;
import java.util.Spliterator;
import java.util.concurrent.ConcurrentHashMap;

/**
 * Reads and sets the table size of a {@code HashMap}, {@code HashSet} or {@code ConcurrentHashMap}.
 * Their order depends on it, and it stays large after entries are removed.
 */
@SuppressWarnings("unchecked") // The keys that make a table grow are removed again at once.
public final class HashTables {
  private static final int DEFAULT_SIZE = 16;

  private HashTables() {}

  /** Returns the size that the table has, or will have once the first entry is added. */
  public static int sizeOf(Object container) {
    int size = allocatedSize(container);
    return size > 0 ? size : initialSize(container);
  }

  /** Returns the size for a collection that has no table yet. This is slow. */
  public static int initialSize(Object container) {
    if (container instanceof ConcurrentHashMap<?, ?>) {
      return DEFAULT_SIZE;
    }
    // The documented serialized form ends with the capacity, a set's load factor, the size and an
    // end mark.
    byte[] form = Serialization.write(container, part -> part);
    return Math.max(
        2, ByteBuffer.wrap(form).getInt(form.length - (container instanceof Set<?> ? 13 : 9)));
  }

  /**
   * Returns 0 if there is no table yet. There is no getter, but a spliterator can be halved until
   * it has one bucket.
   */
  public static int allocatedSize(Object container) {
    Spliterator<?> buckets =
        container instanceof Map<?, ?> map
            ? map.keySet().spliterator()
            : ((Set<?>) container).spliterator();
    int size = 1;
    while (buckets.trySplit() != null) {
      size *= 2;
    }
    return size == 1 ? 0 : size;
  }

  /** Returns the size that a default table has once so many entries are added. */
  public static int usualSize(int entries) {
    int size = DEFAULT_SIZE;
    while (entries > size - size / 4 && size < 1 << 30) {
      size *= 2;
    }
    return size;
  }

  /** Creates an empty collection with a table of this size, which is a power of two. */
  public static Object create(CollectionKind kind, int size) {
    if (kind != CollectionKind.CONCURRENT_MAP) {
      return kind == CollectionKind.HASH_SET ? new HashSet<>(size) : new HashMap<>(size);
    }
    // Only a table that has been allocated tells its size.
    Object map = new ConcurrentHashMap<>(size / 2);
    add(map, 0);
    return Containers.refill(map, new Object[0], 0, 0);
  }

  /**
   * Empties a collection if its table must grow, and returns whether it has this size now. A table
   * cannot shrink.
   */
  public static boolean growTo(Object container, int size) {
    if (sizeOf(container) < size) {
      Containers.refill(container, new Object[0], 0, 0);
      for (int key = 0; sizeOf(container) < size; key++) {
        add(container, key);
      }
      Containers.refill(container, new Object[0], 0, 0);
    }
    return sizeOf(container) == size;
  }

  private static void add(Object container, Integer key) {
    if (container instanceof Map<?, ?> map) {
      ((Map<Object, Object>) map).put(key, key);
    } else {
      ((Set<Object>) container).add(key);
    }
  }
}
