package dev.orrery.snapshot.internal.tape;

import com.google.common.collect.MapMaker;
import dev.orrery.scene.spi.value.CollectionKind;
import dev.orrery.scene.spi.value.Containers;
import dev.orrery.scene.spi.value.HashTables;
import dev.orrery.scene.spi.value.Reflection;
import dev.orrery.scene.spi.value.Views;
import java.lang.reflect.Field;
import java.lang.reflect.Modifier;
import java.util.HashSet;
import java.util.Map;
import java.util.Objects;
import java.util.Set;

/**
 * Remembers, for as long as a collection lives, what is slow to find out about it and never
 * changes.
 */
final class KnownCollections {
  private final Map<Object, CollectionKind> kinds =
      new MapMaker().concurrencyLevel(1).weakKeys().makeMap();

  // Weak values too, since the items behind a view may refer to the view.
  private final Map<Object, Object> backings =
      new MapMaker().concurrencyLevel(1).weakKeys().weakValues().makeMap();
  private final Map<Object, Integer> initialSizes =
      new MapMaker().concurrencyLevel(1).weakKeys().makeMap();
  private final Set<Class<?>> checked = new HashSet<>();

  CollectionKind kindOf(Object collection) {
    CollectionKind kind = CollectionKind.ofClass(collection.getClass());
    boolean slow =
        kind == CollectionKind.LINKED_HASH_MAP || kind.storage == CollectionKind.Storage.VIEW;
    return slow ? kinds.computeIfAbsent(collection, Containers::kindOf) : kind;
  }

  int tableSizeOf(Object collection) {
    int size = HashTables.allocatedSize(collection);
    return size > 0 ? size : initialSizes.computeIfAbsent(collection, HashTables::initialSize);
  }

  Object backingOf(Object view) {
    return backings.computeIfAbsent(view, unused -> Objects.requireNonNull(Views.backing(view)));
  }

  /**
   * Throws for a part of a mutable list, and if a subclass of one of the JDK's collections adds
   * state to its items.
   */
  void checkOnlyItems(Class<?> type) {
    if (checked.contains(type)) {
      return;
    }
    if (isMutableSubList(type)) {
      throw new IllegalStateException(
          "A subList stops working when its list is restored. Copy it into a list of its own, or mark the field transient.");
    }
    if (Containers.isOrExtendsMutable(type)) {
      for (Field field : Reflection.instanceFields(type)) {
        if (!Reflection.isJdk(field.getDeclaringClass())
            && !Reflection.isFinal(field)
            && !Modifier.isTransient(field.getModifiers())) {
          throw new IllegalStateException(
              "Only the items of a %s could be restored, and not its field %s. Move the field out of the collection, or mark it transient."
                  .formatted(type.getName(), field.getName()));
        }
      }
    }
    checked.add(type);
  }

  /** These classes are private to the JDK, so only their names tell. */
  private static boolean isMutableSubList(Class<?> type) {
    return Reflection.isJdk(type)
        && type.getName().endsWith("SubList")
        && !type.getName().startsWith("java.util.ImmutableCollections");
  }
}
