package dev.orrery.world.internal.messages;

import dev.orrery.world.Component;
import dev.orrery.world.GameObject;
import dev.orrery.world.spi.UserClass;
import java.lang.reflect.Array;
import java.lang.reflect.Field;
import java.lang.reflect.Method;
import java.lang.reflect.Modifier;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collection;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * Hashes an event by its content, so that a replayed step's event can be recognized. {@code equals}
 * would not do: a revived object is a new instance, and arrays and plain classes have none.
 */
final class Fingerprints {
  // Ends the walk through values that contain themselves.
  private static final int MAX_DEPTH = 6;

  private record Layout(boolean hasOwnHashCode, List<Field> fields) {}

  private static final ClassValue<Layout> LAYOUTS =
      new ClassValue<>() {
        @Override
        protected Layout computeValue(Class<?> type) {
          return hasOwnHashCode(type)
              ? new Layout(true, List.of())
              : new Layout(false, fields(type));
        }
      };

  private Fingerprints() {}

  static long of(@Nullable Object event) {
    return of(event, 0);
  }

  private static long of(@Nullable Object value, int depth) {
    if (value == null || depth > MAX_DEPTH) {
      return 0;
    } else if (value instanceof Long number) {
      return mix(1, number);
    } else if (value instanceof GameObject object) {
      return mix(2, object.id());
    } else if (value instanceof Component component) {
      return mix(UserClass.of(component).hashCode(), ownerId(component));
    } else if (value instanceof Optional<?> optional) {
      return mix(3, of(optional.orElse(null), depth + 1));
    } else if (value instanceof Map<?, ?> map) {
      return of(map.entrySet(), depth);
    } else if (value instanceof Map.Entry<?, ?> entry) {
      return mix(of(entry.getKey(), depth + 1), of(entry.getValue(), depth + 1));
    } else if (value instanceof Collection<?> items) {
      return ofItems(items, depth);
    }
    return value.getClass().isArray() ? ofArray(value, depth) : ofFields(value, depth);
  }

  private static long ofItems(Collection<?> items, int depth) {
    long hash = items.size();
    for (Object item : items) {
      long next = of(item, depth + 1);
      hash = items instanceof Set<?> ? hash + next : mix(hash, next);
    }
    return hash;
  }

  private static long ofArray(Object array, int depth) {
    long hash = Array.getLength(array);
    for (int i = 0; i < Array.getLength(array); i++) {
      hash = mix(hash, of(Array.get(array, i), depth + 1));
    }
    return hash;
  }

  private static long ofFields(Object value, int depth) {
    Class<?> type = value.getClass();
    Layout layout = LAYOUTS.get(type);
    long hash = type.hashCode();
    if (layout.hasOwnHashCode()) {
      return mix(hash, value.hashCode());
    }
    // A plain object that an event refers to may be a service, whose fields change by themselves.
    if (depth == 0 || value instanceof Record) {
      for (Field field : layout.fields()) {
        hash = mix(hash, of(read(field, value), depth + 1));
      }
    }
    return hash;
  }

  private static long ownerId(Component component) {
    try {
      return component.owner().id();
    } catch (IllegalStateException neverAdded) {
      return 0;
    }
  }

  private static @Nullable Object read(Field field, Object holder) {
    try {
      return field.get(holder);
    } catch (IllegalAccessException e) {
      throw new LinkageError("Cannot read " + field, e);
    }
  }

  /** The {@code hashCode} that the compiler writes for a record is final, and does not count. */
  private static boolean hasOwnHashCode(Class<?> type) {
    try {
      Method method = type.getMethod("hashCode");
      boolean generated = type.isRecord() && Modifier.isFinal(method.getModifiers());
      return generated
          ? !Arrays.stream(type.getDeclaredFields()).allMatch(Field::trySetAccessible)
          : method.getDeclaringClass() != Object.class;
    } catch (NoSuchMethodException e) {
      throw new LinkageError(type + " has no hashCode", e);
    }
  }

  private static List<Field> fields(Class<?> type) {
    List<Field> fields = new ArrayList<>();
    for (Class<?> at = type; at != null; at = at.getSuperclass()) {
      for (Field field : at.getDeclaredFields()) {
        if (!Modifier.isStatic(field.getModifiers()) && field.trySetAccessible()) {
          fields.add(field);
        }
      }
    }
    return List.copyOf(fields);
  }

  private static long mix(long hash, long value) {
    long mixed = (hash * 0x9E3779B97F4A7C15L + value) * 0xBF58476D1CE4E5B9L;
    return mixed ^ (mixed >>> 31);
  }
}
