package dev.orrery.libgdx;

import com.badlogic.gdx.utils.ObjectIntMap;
import com.badlogic.gdx.utils.ObjectMap;
import com.badlogic.gdx.utils.ObjectSet;
import com.badlogic.gdx.utils.OrderedMap;
import com.badlogic.gdx.utils.OrderedSet;
import java.lang.reflect.Field;
import java.util.Arrays;
import java.util.List;
import java.util.Objects;
import java.util.stream.IntStream;

/**
 * The stand-ins for libGDX's hash tables. Their arrays cannot be copied as they are, since a key
 * may have another hash code after a load. So a stand-in lists the keys in the order in which to
 * add them.
 */
final class GdxTables {
  private static final int MAX_EMPTY_TABLE = 1 << 20;

  private GdxTables() {}

  /** The size of a table, on which the order of its keys depends. */
  record Table(int size, float loadFactor) {
    int capacity(int keys) {
      if (size > Math.max(MAX_EMPTY_TABLE, 64L * keys)) {
        throw new IllegalArgumentException(
            "A table of " + size + " is too large for " + keys + " keys. Call shrink() on it.");
      }
      return (int) (size * loadFactor);
    }
  }

  record Entries<K, V>(Table table, List<K> keys, List<V> values) {
    Entries {
      table.capacity(keys.size());
    }

    ObjectMap<K, V> toMap() {
      return fill(new ObjectMap<>(table.capacity(keys.size()), table.loadFactor()));
    }

    OrderedMap<K, V> toOrderedMap() {
      return fill(new OrderedMap<>(table.capacity(keys.size()), table.loadFactor()));
    }

    private <M extends ObjectMap<K, V>> M fill(M map) {
      IntStream.range(0, keys.size()).forEach(i -> map.put(keys.get(i), values.get(i)));
      return map;
    }
  }

  record Counts<K>(Table table, List<K> keys, List<Integer> values) {
    Counts {
      table.capacity(keys.size());
    }

    ObjectIntMap<K> toMap() {
      ObjectIntMap<K> map = new ObjectIntMap<>(table.capacity(keys.size()), table.loadFactor());
      IntStream.range(0, keys.size()).forEach(i -> map.put(keys.get(i), values.get(i)));
      return map;
    }
  }

  record Members<K>(Table table, List<K> keys) {
    Members {
      table.capacity(keys.size());
    }

    ObjectSet<K> toSet() {
      return fill(new ObjectSet<>(table.capacity(keys.size()), table.loadFactor()));
    }

    OrderedSet<K> toOrderedSet() {
      return fill(new OrderedSet<>(table.capacity(keys.size()), table.loadFactor()));
    }

    private <S extends ObjectSet<K>> S fill(S set) {
      keys.forEach(set::add);
      return set;
    }
  }

  static <K, V> Entries<K, V> ofMap(ObjectMap<K, V> map) {
    List<K> keys = keysOf(map, ObjectMap.class);
    return new Entries<>(tableOf(map, ObjectMap.class), keys, keys.stream().map(map::get).toList());
  }

  static <K, V> Entries<K, V> ofOrderedMap(OrderedMap<K, V> map) {
    List<K> keys = IntStream.range(0, map.size).mapToObj(map.orderedKeys()::get).toList();
    return new Entries<>(tableOf(map, ObjectMap.class), keys, keys.stream().map(map::get).toList());
  }

  static <K> Counts<K> ofIntMap(ObjectIntMap<K> map) {
    List<K> keys = keysOf(map, ObjectIntMap.class);
    return new Counts<>(
        tableOf(map, ObjectIntMap.class), keys, keys.stream().map(key -> map.get(key, 0)).toList());
  }

  static <K> Members<K> ofSet(ObjectSet<K> set) {
    return new Members<>(tableOf(set, ObjectSet.class), keysOf(set, ObjectSet.class));
  }

  static <K> Members<K> ofOrderedSet(OrderedSet<K> set) {
    return new Members<>(
        tableOf(set, ObjectSet.class),
        IntStream.range(0, set.size).mapToObj(set.orderedItems()::get).toList());
  }

  private static Table tableOf(Object collection, Class<?> type) {
    return new Table(
        ((Object[]) read(collection, type, "keyTable")).length,
        (Float) read(collection, type, "loadFactor"));
  }

  /**
   * Starts after an empty place, so that adding the keys in this order puts each back where it was.
   */
  @SuppressWarnings("unchecked") // The table holds the collection's keys.
  private static <K> List<K> keysOf(Object collection, Class<?> type) {
    if (collection.getClass() != type) {
      throw new IllegalArgumentException(
          "A "
              + collection.getClass().getName()
              + " would come back as a "
              + type.getSimpleName()
              + ". Declare the field with its own class.");
    }
    Object[] table = (Object[]) read(collection, type, "keyTable");
    int empty = Arrays.asList(table).indexOf(null);
    return (List<K>)
        IntStream.range(0, table.length)
            .mapToObj(i -> table[(empty + i) % table.length])
            .filter(Objects::nonNull)
            .toList();
  }

  /** libGDX has no getters for these. */
  private static Object read(Object collection, Class<?> type, String name) {
    try {
      Field field = type.getDeclaredField(name);
      field.setAccessible(true);
      return field.get(collection);
    } catch (ReflectiveOperationException e) {
      throw new IllegalStateException(
          "This version of libGDX has no " + type.getSimpleName() + "." + name + ".", e);
    }
  }
}
