package dev.orrery.snapshot.internal.tape;

import java.util.Arrays;
import java.util.Collection;
import java.util.Map;
import java.util.function.BiConsumer;
import org.jspecify.annotations.Nullable;

/** Reads the parts of one collection after another into the same array. */
final class ItemBuffer implements BiConsumer<Object, Object> {
  @Nullable Object[] items = new Object[16];
  int count;

  private int used;

  void read(Object container) {
    if (container instanceof Map<?, ?> map) {
      reserve(2 * map.size());
      count = 0;
      map.forEach(this);
    } else if (container instanceof Object[] array) {
      count = array.length;
      reserve(count);
      System.arraycopy(array, 0, items, 0, count);
    } else {
      Collection<?> collection = (Collection<?>) container;
      count = collection.size();
      reserve(count);
      items = collection.toArray(items);
    }
  }

  /** Makes room for this many parts, which the caller then writes. */
  void reserve(int parts) {
    used = Math.max(used, parts);
    if (parts > items.length) {
      items = new Object[parts + parts / 2];
    }
  }

  /** Clears the array, so that it keeps nothing alive. */
  void clear() {
    Arrays.fill(items, 0, used, null);
    used = 0;
  }

  @Override
  public void accept(Object key, Object value) {
    items[count++] = key;
    items[count++] = value;
  }
}
