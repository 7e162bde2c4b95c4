package dev.orrery.scene.spi.value;

import java.util.AbstractMap;
import java.util.Arrays;
import java.util.Comparator;
import java.util.Iterator;
import java.util.List;
import java.util.Map;
import java.util.PriorityQueue;
import java.util.Set;
import java.util.TreeMap;
import java.util.TreeSet;
import org.jspecify.annotations.Nullable;

/**
 * Fills sorted collections without calling their comparators, which may depend on state that is not
 * back yet, or throw for a destroyed object. The JDK copies a sorted set or map as it is, so the
 * parts are handed over as one.
 */
@SuppressWarnings({
  "unchecked",
  "serial"
}) // The parts have the declared types; nothing is serialized.
public final class Presorted {
  private Presorted() {}

  private static final class Elements extends TreeSet<Object> {
    private final List<Object> parts;

    @SuppressWarnings("NullAway") // A comparator may allow null.
    Elements(@Nullable Comparator<?> comparator, @Nullable Object[] parts) {
      super((Comparator<Object>) comparator);
      this.parts = Arrays.asList(parts);
    }

    @Override
    public int size() {
      return parts.size();
    }

    @Override
    public Iterator<Object> iterator() {
      return parts.iterator();
    }
  }

  private static final class Entries extends TreeMap<Object, Object> {
    private final Set<?> entries;

    Entries(@Nullable Comparator<?> comparator, @Nullable Object[] parts) {
      super((Comparator<Object>) comparator);
      Object[] pairs = new Object[parts.length / 2];
      Arrays.setAll(
          pairs, i -> new AbstractMap.SimpleImmutableEntry<>(parts[2 * i], parts[2 * i + 1]));
      entries = new Elements(null, pairs);
    }

    @Override
    public int size() {
      return entries.size();
    }

    @Override
    public Set<Map.Entry<Object, Object>> entrySet() {
      return (Set<Map.Entry<Object, Object>>) entries;
    }
  }

  static void refillTree(Object tree, @Nullable Object[] parts) {
    if (tree instanceof TreeMap<?, ?> map) {
      map.clear();
      ((Map<Object, Object>) map).putAll(new Entries(map.comparator(), parts));
    } else {
      TreeSet<Object> set = (TreeSet<Object>) tree;
      set.clear();
      set.addAll(new Elements(set.comparator(), parts));
    }
  }

  /** Creates a priority queue whose array has the parts in their order. */
  public static Object heap(@Nullable Comparator<?> comparator, @Nullable Object[] parts) {
    return new PriorityQueue<>(new Elements(comparator, parts));
  }

  /** Returns whether adding the parts to a priority queue would leave them in their order. */
  @SuppressWarnings("NullAway") // A priority queue holds no null.
  public static boolean isHeap(
      @Nullable Comparator<?> comparator, @Nullable Object[] parts, int from, int to) {
    try {
      for (int i = 0; i < to - from; i++) {
        Object child = parts[from + i];
        Object parent = parts[from + (i - 1) / 2];
        int order =
            comparator == null
                ? ((Comparable<Object>) child).compareTo(parent)
                : ((Comparator<Object>) comparator).compare(child, parent);
        if (order < 0) {
          return false;
        }
      }
      return true;
    } catch (RuntimeException cannotCompareNow) {
      return false;
    }
  }
}
