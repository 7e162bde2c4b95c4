package dev.orrery.scene.spi.value;

import java.util.ArrayList;
import java.util.Collection;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.NavigableMap;
import java.util.NavigableSet;
import java.util.Set;
import java.util.SortedMap;
import java.util.SortedSet;
import org.jspecify.annotations.Nullable;

/** Unwraps and wraps the unmodifiable and synchronized views of {@link Collections}. */
public final class Views {
  private Views() {}

  /** Returns the collection behind a view, or null if that cannot be found. This is slow. */
  public static @Nullable Object backing(Object view) {
    // The field is private to the JDK, but it is the first thing that serialization visits.
    List<Object> visited = new ArrayList<>();
    Serialization.write(view, part -> visited.add(part) && visited.size() == 1 ? part : null);
    Object backing = visited.get(1);
    if (backing instanceof Collection<?> || backing instanceof Map<?, ?>) {
      return backing;
    }
    // An immutable collection is serialized as a proxy, and a copy of it is as good as itself.
    String proxy = backing.getClass().getName();
    boolean immutable =
        proxy.equals("java.util.CollSer")
            || proxy.startsWith("com.google.common.collect.Immutable");
    if (!immutable || view instanceof SortedSet<?> || view instanceof SortedMap<?, ?>) {
      return null;
    }
    CollectionKind kind =
        view instanceof Map<?, ?>
            ? CollectionKind.GUAVA_MAP
            : view instanceof Set<?> ? CollectionKind.GUAVA_SET : CollectionKind.IMMUTABLE_LIST;
    return Containers.build(
        proxy.equals("java.util.CollSer") ? ofJdk(kind) : kind, Containers.parts(view));
  }

  private static CollectionKind ofJdk(CollectionKind kind) {
    return switch (kind) {
      case GUAVA_MAP -> CollectionKind.MAP_OF;
      case GUAVA_SET -> CollectionKind.SET_OF;
      default -> kind;
    };
  }

  static Object wrap(CollectionKind kind, Object backing) {
    return switch (kind) {
      case UNMODIFIABLE_COLLECTION -> Collections.unmodifiableCollection((Collection<?>) backing);
      case UNMODIFIABLE_LIST -> Collections.unmodifiableList((List<?>) backing);
      case UNMODIFIABLE_SET -> Collections.unmodifiableSet((Set<?>) backing);
      case UNMODIFIABLE_SORTED_SET -> Collections.unmodifiableSortedSet((SortedSet<?>) backing);
      case UNMODIFIABLE_NAVIGABLE_SET ->
          Collections.unmodifiableNavigableSet((NavigableSet<?>) backing);
      case UNMODIFIABLE_MAP -> Collections.unmodifiableMap((Map<?, ?>) backing);
      case UNMODIFIABLE_SORTED_MAP -> Collections.unmodifiableSortedMap((SortedMap<?, ?>) backing);
      case UNMODIFIABLE_NAVIGABLE_MAP ->
          Collections.unmodifiableNavigableMap((NavigableMap<?, ?>) backing);
      case SYNCHRONIZED_LIST -> Collections.synchronizedList((List<?>) backing);
      case SYNCHRONIZED_SET -> Collections.synchronizedSet((Set<?>) backing);
      case SYNCHRONIZED_MAP -> Collections.synchronizedMap((Map<?, ?>) backing);
      default -> throw new IllegalArgumentException(kind + " is not a view.");
    };
  }
}
