package dev.orrery.scene.spi.value;

import com.google.common.collect.ImmutableList;
import com.google.common.collect.ImmutableMap;
import com.google.common.collect.ImmutableSet;
import java.util.Arrays;
import java.util.Collection;
import java.util.Collections;
import java.util.Comparator;
import java.util.EnumMap;
import java.util.EnumSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.PriorityQueue;
import java.util.Set;
import java.util.SortedMap;
import java.util.SortedSet;
import java.util.TreeMap;
import java.util.TreeSet;
import java.util.concurrent.CopyOnWriteArrayList;
import org.jspecify.annotations.Nullable;

/**
 * Creates, takes apart and fills collections. The parts of a map alternate: key, value, key, value.
 */
@SuppressWarnings("unchecked") // The parts always have the collection's declared element types.
public final class Containers {
  private Containers() {}

  /** Returns the exact kind. This is slow for a {@code LinkedHashMap} and for a view. */
  public static CollectionKind kindOf(Object container) {
    CollectionKind kind = CollectionKind.ofClass(container.getClass());
    if (kind == CollectionKind.LINKED_HASH_MAP && hasAccessOrder(container)) {
      return CollectionKind.ACCESS_ORDER_MAP;
    }
    return kind.storage == CollectionKind.Storage.VIEW && Views.backing(container) == null
        ? CollectionKind.OTHER
        : kind;
  }

  /** There is no getter for it, but a clone keeps it. */
  private static boolean hasAccessOrder(Object map) {
    Map<Object, Object> probe = (Map<Object, Object>) ((LinkedHashMap<?, ?>) map).clone();
    probe.clear();
    probe.put(0, 0);
    probe.put(1, 1);
    probe.put(0, 0);
    return probe.keySet().iterator().next().equals(1);
  }

  /** Returns the comparator, or null for the natural order and for what is not sorted. */
  public static @Nullable Comparator<?> comparator(@Nullable Object container) {
    if (container instanceof SortedSet<?> set) {
      return set.comparator();
    } else if (container instanceof SortedMap<?, ?> map) {
      return map.comparator();
    }
    return container instanceof PriorityQueue<?> queue ? queue.comparator() : null;
  }

  /**
   * Creates an empty collection of a mutable kind.
   *
   * @param keyClass the class of its elements or keys
   */
  public static <E extends Enum<E>> Object create(
      CollectionKind kind, Class<?> keyClass, @Nullable Comparator<?> comparator) {
    return switch (kind) {
      case TREE_SET -> new TreeSet<>(comparator);
      case TREE_MAP -> new TreeMap<>(comparator);
      case PRIORITY_QUEUE -> new PriorityQueue<>(comparator);
      case ENUM_SET -> EnumSet.noneOf((Class<E>) keyClass);
      case ENUM_MAP -> new EnumMap<E, Object>((Class<E>) keyClass);
      case ACCESS_ORDER_MAP -> new LinkedHashMap<>(16, 0.75f, true);
      default -> Objects.requireNonNull(kind.constructor).get();
    };
  }

  /** Creates a collection of a kind that takes its parts at once. It may keep the array. */
  @SuppressWarnings("NullAway") // The kinds that cannot hold null throw.
  public static Object build(CollectionKind kind, @Nullable Object[] parts) {
    return switch (kind) {
      case FIXED_SIZE_LIST -> Arrays.asList(parts);
      case LIST_OF ->
          Arrays.asList(parts).contains(null) ? Arrays.stream(parts).toList() : List.of(parts);
      case IMMUTABLE_LIST -> Arrays.stream(parts).toList();
      case SMALL_LIST -> smallList(parts);
      case SET_OF -> Set.copyOf(Arrays.asList(parts));
      case SMALL_SET ->
          parts.length == 0
              ? Collections.emptySet()
              : parts.length == 1 ? Collections.singleton(parts[0]) : Set.of(parts);
      case MAP_OF -> Map.copyOf(map(parts));
      case SMALL_MAP ->
          parts.length == 0
              ? Collections.emptyMap()
              : parts.length == 2
                  ? Collections.singletonMap(parts[0], parts[1])
                  : Map.copyOf(map(parts));
      case GUAVA_LIST -> ImmutableList.copyOf(parts);
      case GUAVA_SET -> ImmutableSet.copyOf(parts);
      case GUAVA_MAP -> ImmutableMap.copyOf(map(parts));
      default -> Views.wrap(kind, parts[0]);
    };
  }

  private static List<@Nullable Object> smallList(@Nullable Object[] parts) {
    if (parts.length <= 1) {
      return parts.length == 0 ? Collections.emptyList() : Collections.singletonList(parts[0]);
    }
    List<@Nullable Object> copies = Collections.nCopies(parts.length, parts[0]);
    return copies.equals(Arrays.asList(parts)) ? copies : Arrays.stream(parts).toList();
  }

  private static Map<Object, Object> map(@Nullable Object[] parts) {
    return (Map<Object, Object>) refill(new LinkedHashMap<>(), parts, 0, parts.length);
  }

  /** Returns a new array of the parts, in the order of iteration. */
  public static @Nullable Object[] parts(Object container) {
    if (!(container instanceof Map<?, ?> map)) {
      return ((Collection<?>) container).toArray(new Object[0]);
    }
    @Nullable Object[] parts = new Object[map.size() * 2];
    int next = 0;
    for (Map.Entry<?, ?> entry : map.entrySet()) {
      parts[next++] = entry.getKey();
      parts[next++] = entry.getValue();
    }
    return parts;
  }

  /** Replaces the content by a range of parts, which a sorted collection sorts, and returns it. */
  public static Object refill(Object container, @Nullable Object[] parts, int from, int to) {
    if (container instanceof Map<?, ?> map) {
      map.clear();
      for (int i = from; i < to; i += 2) {
        ((Map<@Nullable Object, @Nullable Object>) map).put(parts[i], parts[i + 1]);
      }
    } else if (CollectionKind.ofClass(container.getClass()) == CollectionKind.FIXED_SIZE_LIST) {
      for (int i = from; i < to; i++) {
        ((List<@Nullable Object>) container).set(i - from, parts[i]);
      }
    } else {
      Collection<@Nullable Object> collection = (Collection<@Nullable Object>) container;
      collection.clear();
      if (container instanceof CopyOnWriteArrayList<?>) {
        collection.addAll(Arrays.asList(parts).subList(from, to));
      } else {
        for (int i = from; i < to; i++) {
          collection.add(parts[i]);
        }
      }
    }
    return container;
  }

  /**
   * Like {@link #refill}, but a sorted collection takes the order of the parts, whatever its
   * comparator says at the moment. That may return a new priority queue.
   */
  public static Object refillInOrder(Object container, @Nullable Object[] parts, int from, int to) {
    if (container instanceof TreeSet<?> || container instanceof TreeMap<?, ?>) {
      Presorted.refillTree(container, Arrays.copyOfRange(parts, from, to));
      return container;
    }
    Comparator<?> comparator = comparator(container);
    if (container.getClass() == PriorityQueue.class
        && !Presorted.isHeap(comparator, parts, from, to)) {
      return Presorted.heap(comparator, Arrays.copyOfRange(parts, from, to));
    }
    return refill(container, parts, from, to);
  }

  /**
   * Fills a set or map whose keys may not have their fields yet, and which will be filled again
   * when they have. Meanwhile a record's constructor may copy it, so it should not be empty.
   */
  public static void tryToRefill(Object container, @Nullable Object[] parts, int count) {
    try {
      refill(container, parts, 0, count);
    } catch (RuntimeException keysAreNotComplete) {
      // The second filling reports it.
    }
  }

  /** Returns whether a set or map finds this element or key. It leaves the access order alone. */
  public static boolean finds(Object container, @Nullable Object key) {
    return container instanceof Map<?, ?> map
        ? map.containsKey(key)
        : ((Collection<?>) container).contains(key);
  }

  /** Returns whether a class is one of the JDK's mutable collections, or extends one. */
  public static boolean isOrExtendsMutable(@Nullable Class<?> type) {
    return type != null
        && (CollectionKind.ofClass(type).isMutable() || isOrExtendsMutable(type.getSuperclass()));
  }
}
