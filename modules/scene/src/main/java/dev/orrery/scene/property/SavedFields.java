package dev.orrery.scene.property;

import dev.orrery.scene.spi.value.Reflection;
import dev.orrery.world.Captured;
import dev.orrery.world.Component;
import java.lang.reflect.Constructor;
import java.lang.reflect.Field;
import java.lang.reflect.Modifier;
import java.lang.reflect.RecordComponent;
import java.lang.reflect.Type;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/** Decides which fields of a class are its state. */
final class SavedFields {
  private SavedFields() {}

  /**
   * Returns the fields that are neither static, transient nor injected, inherited ones first.
   *
   * @param isValue returns whether a type is a number, a collection or another value. A field of
   *     such a type that is not final is state even if Guice gave it its first value.
   */
  static List<Field> of(Class<?> type, Predicate<Type> isValue) {
    List<Field> fields = Reflection.instanceFields(type);
    if (type.isRecord()) {
      List<String> order =
          Arrays.stream(type.getRecordComponents()).map(RecordComponent::getName).toList();
      return fields.stream()
          .sorted(Comparator.comparingInt(field -> order.indexOf(field.getName())))
          .toList();
    }
    InjectedFields injected = new InjectedFields(type);
    return fields.stream()
        .filter(field -> !field.getDeclaringClass().isAssignableFrom(Component.class))
        .filter(field -> !Modifier.isTransient(field.getModifiers()) && !field.isSynthetic())
        .filter(field -> !InjectedFields.isMarked(field))
        .filter(
            field ->
                (!Reflection.isFinal(field) && isValue.test(field.getGenericType()))
                    || !injected.isFromParameter(field))
        .toList();
  }

  /** Returns the fields that are marked {@link Captured}, inherited ones first. */
  static List<Field> marked(Class<?> type) {
    return Reflection.instanceFields(type).stream()
        .filter(field -> field.isAnnotationPresent(Captured.class))
        .toList();
  }

  /** Returns a record's canonical constructor, or null if it is not accessible. */
  static @Nullable Constructor<?> constructor(Class<?> record) {
    try {
      Constructor<?> canonical =
          record.getDeclaredConstructor(
              Arrays.stream(record.getRecordComponents())
                  .map(RecordComponent::getType)
                  .toArray(Class<?>[]::new));
      return canonical.trySetAccessible() ? canonical : null;
    } catch (NoSuchMethodException impossible) {
      throw Reflection.unwrap(impossible);
    }
  }
}
