package dev.orrery.scene.spi.value;

import com.google.common.base.Throwables;
import java.lang.reflect.Constructor;
import java.lang.reflect.Field;
import java.lang.reflect.InvocationTargetException;
import java.lang.reflect.Modifier;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Reflective calls that throw what the callee threw. */
public final class Reflection {
  private Reflection() {}

  public static Object construct(Constructor<?> constructor, @Nullable Object[] arguments) {
    try {
      return constructor.newInstance(arguments);
    } catch (ReflectiveOperationException e) {
      throw unwrap(e);
    }
  }

  /** Reads an accessible field. The holder is null for a static one. */
  public static @Nullable Object get(Field field, @Nullable Object holder) {
    try {
      return field.get(holder);
    } catch (IllegalAccessException e) {
      throw unwrap(e);
    }
  }

  /** Assigns an accessible field, also a final one. */
  public static void set(Field field, Object holder, @Nullable Object value) {
    try {
      field.set(holder, value);
    } catch (IllegalAccessException e) {
      throw new IllegalStateException(field + " cannot be set. Remove its final modifier.", e);
    }
  }

  public static boolean isFinal(Field field) {
    return Modifier.isFinal(field.getModifiers());
  }

  /** Returns whether a class is part of the JDK. */
  public static boolean isJdk(Class<?> type) {
    ClassLoader loader = type.getClassLoader();
    return loader == null || loader.equals(ClassLoader.getPlatformClassLoader());
  }

  /** Returns a class and its superclasses, without {@code Object}, the topmost first. */
  public static List<Class<?>> lineage(Class<?> type) {
    List<Class<?>> lineage = new ArrayList<>();
    for (Class<?> at = type; at != null && at != Object.class; at = at.getSuperclass()) {
      lineage.add(0, at);
    }
    return lineage;
  }

  /** Returns the fields of a class that are not static, inherited ones first. */
  public static List<Field> instanceFields(Class<?> type) {
    return lineage(type).stream()
        .flatMap(declaring -> Arrays.stream(declaring.getDeclaredFields()))
        .filter(field -> !Modifier.isStatic(field.getModifiers()))
        .toList();
  }

  public static RuntimeException unwrap(Throwable e) {
    Throwable thrown =
        e instanceof InvocationTargetException && e.getCause() != null ? e.getCause() : e;
    Throwables.throwIfUnchecked(thrown);
    return new IllegalStateException(thrown);
  }
}
