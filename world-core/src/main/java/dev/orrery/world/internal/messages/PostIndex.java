package dev.orrery.world.internal.messages;

import com.google.common.primitives.Primitives;
import it.unimi.dsi.fastutil.ints.Int2ObjectOpenHashMap;
import it.unimi.dsi.fastutil.ints.IntArrayList;
import it.unimi.dsi.fastutil.ints.IntOpenHashSet;
import it.unimi.dsi.fastutil.ints.IntSet;
import java.lang.reflect.Method;
import java.lang.reflect.Modifier;
import java.lang.reflect.RecordComponent;
import java.util.HashMap;
import java.util.HashSet;
import java.util.IdentityHashMap;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Finds an object's posts by target and message, so that cancelling one need not search them all.
 * An object is indexed only once a search has found that it has many posts, and until it has none.
 */
final class PostIndex {
  private static final int MAX_UNINDEXED = 16;

  /** The key of the messages whose hash codes cannot be relied on, because they could change. */
  private static final Object UNHASHED = new Object();

  private static final ClassValue<Boolean> HAS_FIXED_HASH =
      new ClassValue<>() {
        @Override
        protected Boolean computeValue(Class<?> type) {
          return hasFixedHash(type, new HashSet<>());
        }
      };

  private final PostTable table;

  // By object index, then by target, then by message.
  private final Int2ObjectOpenHashMap<IdentityHashMap<Object, Map<Object, IntSet>>> byObject =
      new Int2ObjectOpenHashMap<>(0);

  PostIndex(PostTable table) {
    this.table = table;
  }

  void candidates(
      int object, @Nullable Object target, @Nullable Object message, IntArrayList into) {
    if (target == null || !isIndexed(object)) {
      for (int slot = table.firstOf(object);
          slot != PostTable.NONE;
          slot = table.nextOfOwner(slot)) {
        into.add(slot);
      }
      if (target != null && into.size() > MAX_UNINDEXED) {
        byObject.put(object, new IdentityHashMap<>());
        into.forEach(slot -> added(object, slot));
      }
      return;
    }
    Map<Object, IntSet> byMessage = byObject.get(object).getOrDefault(target, Map.of());
    if (message == null || keyOf(message) == UNHASHED) {
      byMessage.values().forEach(into::addAll);
    } else {
      into.addAll(byMessage.getOrDefault(message, IntSet.of()));
    }
  }

  void added(int object, int slot) {
    if (isIndexed(object)) {
      byObject
          .get(object)
          .computeIfAbsent(table.target(slot), target -> new HashMap<>())
          .computeIfAbsent(keyOf(table.message(slot)), key -> new IntOpenHashSet(1))
          .add(slot);
    }
  }

  void removing(int object, int slot) {
    if (isIndexed(object)) {
      remove(object, slot);
    }
  }

  private void remove(int object, int slot) {
    IdentityHashMap<Object, Map<Object, IntSet>> byTarget = byObject.get(object);
    Map<Object, IntSet> byMessage = Objects.requireNonNull(byTarget.get(table.target(slot)));
    byMessage.computeIfPresent(
        keyOf(table.message(slot)),
        (key, slots) -> slots.remove(slot) && slots.isEmpty() ? null : slots);
    if (byMessage.isEmpty()) {
      byTarget.remove(table.target(slot));
    }
    if (byTarget.isEmpty()) {
      byObject.remove(object);
    }
  }

  private boolean isIndexed(int object) {
    return !byObject.isEmpty() && byObject.containsKey(object);
  }

  private static Object keyOf(@Nullable Object message) {
    return message != null && HAS_FIXED_HASH.get(message.getClass()) ? message : UNHASHED;
  }

  /**
   * True for strings, boxes, enums, classes that do not override {@code equals}, and plain records
   * of those.
   */
  private static boolean hasFixedHash(Class<?> type, Set<Class<?>> seen) {
    if (!seen.add(type)
        || type.isPrimitive()
        || type.isArray()
        || type == String.class
        || Primitives.isWrapperType(type)
        || Enum.class.isAssignableFrom(type)) {
      return true;
    }
    Method equals = methodOf(type, "equals", Object.class);
    if (!type.isRecord()) {
      return equals.getDeclaringClass() == Object.class
          && methodOf(type, "hashCode").getDeclaringClass() == Object.class;
    }
    // The methods that the compiler writes for a record are final.
    return Modifier.isFinal(equals.getModifiers())
        && Modifier.isFinal(methodOf(type, "hashCode").getModifiers())
        && Stream.of(type.getRecordComponents())
            .map(RecordComponent::getType)
            .allMatch(
                field ->
                    (field.isEnum() || Modifier.isFinal(field.getModifiers()))
                        && hasFixedHash(field, seen));
  }

  private static Method methodOf(Class<?> type, String name, Class<?>... parameters) {
    try {
      return type.getMethod(name, parameters);
    } catch (NoSuchMethodException impossible) {
      throw new LinkageError(type + " has no " + name, impossible);
    }
  }
}
