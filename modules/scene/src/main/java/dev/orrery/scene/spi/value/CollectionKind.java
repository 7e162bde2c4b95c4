package dev.orrery.scene.spi.value;

import com.google.common.collect.ImmutableList;
import com.google.common.collect.ImmutableMap;
import com.google.common.collect.ImmutableSet;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Collection;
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
import java.util.Set;
import java.util.SortedMap;
import java.util.SortedSet;
import java.util.Stack;
import java.util.TreeMap;
import java.util.TreeSet;
import java.util.Vector;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.ConcurrentLinkedDeque;
import java.util.concurrent.ConcurrentLinkedQueue;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.concurrent.CopyOnWriteArraySet;
import java.util.function.Supplier;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** The classes of collection that Orrery can create again, each with its name in files. */
@SuppressWarnings({
  "ImmutableEnumChecker",
  "JdkObsolete"
}) // A user's LinkedList must come back as one.
public enum CollectionKind {
  ARRAY_LIST(ArrayList.class, Storage.SEQUENCE, ArrayList::new),
  LINKED_LIST(LinkedList.class, Storage.SEQUENCE, LinkedList::new),
  COPY_ON_WRITE_LIST(CopyOnWriteArrayList.class, Storage.SEQUENCE, CopyOnWriteArrayList::new),
  VECTOR(Vector.class, Storage.SEQUENCE, Vector::new),
  STACK(Stack.class, Storage.SEQUENCE, Stack::new),
  ARRAY_DEQUE(ArrayDeque.class, Storage.SEQUENCE, ArrayDeque::new),
  CONCURRENT_QUEUE(ConcurrentLinkedQueue.class, Storage.SEQUENCE, ConcurrentLinkedQueue::new),
  CONCURRENT_DEQUE(ConcurrentLinkedDeque.class, Storage.SEQUENCE, ConcurrentLinkedDeque::new),
  PRIORITY_QUEUE(PriorityQueue.class, Storage.HEAP, PriorityQueue::new),

  HASH_SET(HashSet.class, Storage.HASH_TABLE, HashSet::new),
  LINKED_HASH_SET(LinkedHashSet.class, Storage.KEYED, LinkedHashSet::new),
  COPY_ON_WRITE_SET(CopyOnWriteArraySet.class, Storage.KEYED, CopyOnWriteArraySet::new),
  TREE_SET(TreeSet.class, Storage.TREE, TreeSet::new),
  ENUM_SET(
      "EnumSet",
      Storage.SEQUENCE,
      EnumSet.class,
      "java.util.RegularEnumSet",
      "java.util.JumboEnumSet"),

  HASH_MAP(HashMap.class, Storage.HASH_TABLE, HashMap::new),
  CONCURRENT_MAP(ConcurrentHashMap.class, Storage.HASH_TABLE, ConcurrentHashMap::new),
  IDENTITY_MAP(IdentityHashMap.class, Storage.SEQUENCE, IdentityHashMap::new),
  LINKED_HASH_MAP(LinkedHashMap.class, Storage.KEYED, LinkedHashMap::new),
  ACCESS_ORDER_MAP("LinkedHashMap in access order", Storage.KEYED, LinkedHashMap.class),
  TREE_MAP(TreeMap.class, Storage.TREE, TreeMap::new),
  ENUM_MAP("EnumMap", Storage.SEQUENCE, EnumMap.class, "java.util.EnumMap"),

  FIXED_SIZE_LIST("Arrays.asList", Storage.FIXED_SIZE, List.class, "java.util.Arrays$ArrayList"),
  LIST_OF("List.of", Storage.IMMUTABLE, List.class, "java.util.ImmutableCollections$List12"),
  IMMUTABLE_LIST(
      "Stream.toList", Storage.IMMUTABLE, List.class, "java.util.ImmutableCollections$ListN"),
  SMALL_LIST(
      "Collections.nCopies",
      Storage.IMMUTABLE,
      List.class,
      "java.util.Collections$EmptyList",
      "java.util.Collections$SingletonList",
      "java.util.Collections$CopiesList",
      "kotlin.collections.EmptyList"),
  SET_OF(
      "Set.of",
      Storage.IMMUTABLE,
      Set.class,
      "java.util.ImmutableCollections$Set12",
      "java.util.ImmutableCollections$SetN"),
  SMALL_SET(
      "Collections.singleton",
      Storage.IMMUTABLE,
      Set.class,
      "java.util.Collections$EmptySet",
      "java.util.Collections$SingletonSet",
      "kotlin.collections.EmptySet"),
  MAP_OF(
      "Map.of",
      Storage.IMMUTABLE,
      Map.class,
      "java.util.ImmutableCollections$Map1",
      "java.util.ImmutableCollections$MapN"),
  SMALL_MAP(
      "Collections.singletonMap",
      Storage.IMMUTABLE,
      Map.class,
      "java.util.Collections$EmptyMap",
      "java.util.Collections$SingletonMap",
      "kotlin.collections.EmptyMap"),
  GUAVA_LIST("ImmutableList", Storage.IMMUTABLE, List.class),
  GUAVA_SET("ImmutableSet", Storage.IMMUTABLE, Set.class),
  GUAVA_MAP("ImmutableMap", Storage.IMMUTABLE, Map.class),

  UNMODIFIABLE_COLLECTION("unmodifiableCollection", Collection.class, "UnmodifiableCollection"),
  UNMODIFIABLE_LIST(
      "unmodifiableList", List.class, "UnmodifiableList", "UnmodifiableRandomAccessList"),
  UNMODIFIABLE_SET("unmodifiableSet", Set.class, "UnmodifiableSet"),
  UNMODIFIABLE_SORTED_SET("unmodifiableSortedSet", SortedSet.class, "UnmodifiableSortedSet"),
  UNMODIFIABLE_NAVIGABLE_SET(
      "unmodifiableNavigableSet", NavigableSet.class, "UnmodifiableNavigableSet"),
  UNMODIFIABLE_MAP("unmodifiableMap", Map.class, "UnmodifiableMap"),
  UNMODIFIABLE_SORTED_MAP("unmodifiableSortedMap", SortedMap.class, "UnmodifiableSortedMap"),
  UNMODIFIABLE_NAVIGABLE_MAP(
      "unmodifiableNavigableMap", NavigableMap.class, "UnmodifiableNavigableMap"),
  SYNCHRONIZED_LIST(
      "synchronizedList", List.class, "SynchronizedList", "SynchronizedRandomAccessList"),
  SYNCHRONIZED_SET("synchronizedSet", Set.class, "SynchronizedSet"),
  SYNCHRONIZED_MAP("synchronizedMap", Map.class, "SynchronizedMap"),

  /** Any other class. It can be refilled, but only a field's initializer can create it. */
  OTHER("initial", Storage.UNKNOWN, Object.class);

  /** How a collection holds its items, which decides how they are put back. */
  public enum Storage {
    /** Adding the items in order is enough, whatever their fields hold. */
    SEQUENCE,
    /** It calls {@code hashCode} or {@code equals}, so its keys must be complete first. */
    KEYED,
    /** Like {@link #KEYED}, and its order also depends on the size of its table. */
    HASH_TABLE,
    TREE,
    HEAP,
    FIXED_SIZE,
    IMMUTABLE,
    /** It wraps another collection, which is its only part. */
    VIEW,
    UNKNOWN
  }

  private static final ClassValue<CollectionKind> BY_CLASS =
      new ClassValue<>() {
        @Override
        protected CollectionKind computeValue(Class<?> type) {
          return lookUp(type);
        }
      };

  public final String fileName;
  public final Storage storage;

  /** The class or interface that a field can rely on. */
  public final Class<?> type;

  final @Nullable Supplier<Object> constructor;
  private final List<String> classNames;

  CollectionKind(Class<?> type, Storage storage, Supplier<Object> constructor) {
    this.fileName = type.getSimpleName();
    this.storage = storage;
    this.type = type;
    this.constructor = constructor;
    this.classNames = List.of(type.getName());
  }

  CollectionKind(String fileName, Storage storage, Class<?> type, String... classNames) {
    this.fileName = fileName;
    this.storage = storage;
    this.type = type;
    this.constructor = null;
    this.classNames = List.of(classNames);
  }

  CollectionKind(String fileName, Class<?> type, String... viewClasses) {
    this(
        fileName,
        Storage.VIEW,
        type,
        Stream.of(viewClasses).map(name -> "java.util.Collections$" + name).toArray(String[]::new));
  }

  /** Goes by the class alone; {@link Containers#kindOf} also looks at the instance. */
  public static CollectionKind ofClass(Class<?> type) {
    return BY_CLASS.get(type);
  }

  private static CollectionKind lookUp(Class<?> type) {
    if (ImmutableList.class.isAssignableFrom(type)) {
      return GUAVA_LIST;
    } else if (ImmutableSet.class.isAssignableFrom(type)
        && !SortedSet.class.isAssignableFrom(type)) {
      return GUAVA_SET;
    } else if (ImmutableMap.class.isAssignableFrom(type)
        && !SortedMap.class.isAssignableFrom(type)) {
      return GUAVA_MAP;
    }
    return Stream.of(values())
        .filter(kind -> kind.classNames.contains(type.getName()))
        .findFirst()
        .orElse(OTHER);
  }

  /** Returns the kind that has this name in files, or null. */
  public static @Nullable CollectionKind named(String fileName) {
    return Stream.of(values())
        .filter(kind -> kind.fileName.equalsIgnoreCase(fileName.strip()))
        .findFirst()
        .orElse(null);
  }

  /**
   * Returns the kind that a field of this type gets by default, or null if it is no collection that
   * can be declared.
   */
  public static @Nullable CollectionKind defaultFor(Class<?> declared) {
    if (declared.isInterface()) {
      return switch (declared.getName()) {
        case "java.util.Collection", "java.util.List" -> ARRAY_LIST;
        case "java.util.Queue", "java.util.Deque" -> ARRAY_DEQUE;
        case "java.util.Set" -> LINKED_HASH_SET;
        case "java.util.SortedSet", "java.util.NavigableSet" -> TREE_SET;
        case "java.util.Map" -> LINKED_HASH_MAP;
        case "java.util.SortedMap", "java.util.NavigableMap" -> TREE_MAP;
        default -> null;
      };
    }
    CollectionKind kind = declared == EnumSet.class ? ENUM_SET : ofClass(declared);
    return kind.isMutable() ? kind : null;
  }

  /** Returns whether it is created empty and then filled. The others are built from their parts. */
  public boolean isMutable() {
    return storage.compareTo(Storage.HEAP) <= 0;
  }

  public boolean isSorted() {
    return storage == Storage.TREE || storage == Storage.HEAP;
  }

  /** Returns whether a field of the declared type can hold one of these. */
  public boolean fits(Class<?> declared) {
    return declared.isAssignableFrom(type);
  }
}
