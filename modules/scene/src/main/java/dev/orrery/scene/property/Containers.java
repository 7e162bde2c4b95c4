package dev.orrery.scene.property;

import dev.orrery.scene.property.PropertyType.Kind;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Collections;
import java.util.Deque;
import java.util.EnumMap;
import java.util.EnumSet;
import java.util.HashMap;
import java.util.HashSet;
import java.util.IdentityHashMap;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.LinkedList;
import java.util.List;
import java.util.Map;
import java.util.NavigableMap;
import java.util.NavigableSet;
import java.util.PriorityQueue;
import java.util.Queue;
import java.util.Set;
import java.util.SortedMap;
import java.util.SortedSet;
import java.util.TreeMap;
import java.util.TreeSet;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** Makes and fills the JDK's collections. */
final class Containers {
  // A field that a user declared as a LinkedList has to get one.
  @SuppressWarnings("JdkObsolete")
  private static final Map<Class<?>, Supplier<Object>> MUTABLE =
      Map.ofEntries(
          Map.entry(ArrayList.class, ArrayList::new),
          Map.entry(LinkedList.class, LinkedList::new),
          Map.entry(CopyOnWriteArrayList.class, CopyOnWriteArrayList::new),
          Map.entry(ArrayDeque.class, ArrayDeque::new),
          Map.entry(PriorityQueue.class, PriorityQueue::new),
          Map.entry(HashSet.class, HashSet::new),
          Map.entry(LinkedHashSet.class, LinkedHashSet::new),
          Map.entry(TreeSet.class, TreeSet::new),
          Map.entry(HashMap.class, HashMap::new),
          Map.entry(LinkedHashMap.class, LinkedHashMap::new),
          Map.entry(IdentityHashMap.class, IdentityHashMap::new),
          Map.entry(ConcurrentHashMap.class, ConcurrentHashMap::new),
          Map.entry(TreeMap.class, TreeMap::new));

  private static final Map<Class<?>, Class<?>> BY_INTERFACE =
      Map.of(
          Collection.class, ArrayList.class,
          List.class, ArrayList.class,
          Queue.class, ArrayDeque.class,
          Deque.class, ArrayDeque.class,
          Set.class, LinkedHashSet.class,
          SortedSet.class, TreeSet.class,
          NavigableSet.class, TreeSet.class,
          Map.class, LinkedHashMap.class,
          SortedMap.class, TreeMap.class,
          NavigableMap.class, TreeMap.class);

  private Containers() {}

  /** Returns LIST, SET or MAP, or null if fields of this class cannot be rebuilt. */
  static @Nullable Kind kindOf(Class<?> declared) {
    if (!MUTABLE.containsKey(declared)
        && !BY_INTERFACE.containsKey(declared)
        && declared != EnumSet.class
        && declared != EnumMap.class) {
      return null;
    }
    if (Map.class.isAssignableFrom(declared)) {
      return Kind.MAP;
    }
    return Set.class.isAssignableFrom(declared) ? Kind.SET : Kind.LIST;
  }

  static Object create(PropertyType type, @Nullable Object like) {
    Class<?> declared = type.javaType();
    if (like instanceof TreeSet<?> sorted) {
      return new TreeSet<>(sorted.comparator());
    } else if (like instanceof TreeMap<?, ?> sorted) {
      return new TreeMap<>(sorted.comparator());
    } else if (like instanceof PriorityQueue<?> sorted) {
      return new PriorityQueue<>(sorted.comparator());
    } else if (like instanceof EnumSet<?> || declared == EnumSet.class) {
      return ofEnum(type.element().javaType(), false);
    } else if (like instanceof EnumMap<?, ?> || declared == EnumMap.class) {
      return ofEnum(type.key().javaType(), true);
    }
    Supplier<Object> same = like == null ? null : MUTABLE.get(like.getClass());
    return same != null
        ? same.get()
        : MUTABLE.getOrDefault(BY_INTERFACE.getOrDefault(declared, declared), ArrayList::new).get();
  }

  // The analyzer has seen to it that the class is an enum.
  @SuppressWarnings("unchecked")
  private static <E extends Enum<E>> Object ofEnum(Class<?> constants, boolean map) {
    return map
        ? new EnumMap<E, Object>((Class<E>) constants)
        : EnumSet.noneOf((Class<E>) constants);
  }

  /** Says whether putting a value in place of another would change the field's behaviour. */
  static boolean needsConversion(Object value, Object old) {
    return isMutable(old)
        && (old.getClass() != value.getClass()
            || old instanceof TreeSet<?>
            || old instanceof TreeMap<?, ?>
            || old instanceof PriorityQueue<?>);
  }

  private static boolean isMutable(Object container) {
    return MUTABLE.containsKey(container.getClass())
        || container instanceof EnumSet<?>
        || container instanceof EnumMap<?, ?>;
  }

  static boolean refill(Object container, @Nullable Object[] parts) {
    if (!isMutable(container)) {
      return false;
    }
    if (container instanceof Map<?, ?> map) {
      map.clear();
    } else {
      ((Collection<?>) container).clear();
    }
    fill(container, parts);
    return true;
  }

  // The parts have the container's declared element types.
  @SuppressWarnings("unchecked")
  static Object fill(Object container, @Nullable Object[] parts) {
    if (container instanceof Map<?, ?>) {
      for (int i = 0; i < parts.length; i += 2) {
        ((Map<@Nullable Object, @Nullable Object>) container).put(parts[i], parts[i + 1]);
      }
    } else {
      Collections.addAll((Collection<@Nullable Object>) container, parts);
    }
    return container;
  }

  static @Nullable Object[] flatten(Map<?, ?> map) {
    @Nullable Object[] parts = new Object[map.size() * 2];
    int next = 0;
    for (Map.Entry<?, ?> entry : map.entrySet()) {
      parts[next++] = entry.getKey();
      parts[next++] = entry.getValue();
    }
    return parts;
  }
}
