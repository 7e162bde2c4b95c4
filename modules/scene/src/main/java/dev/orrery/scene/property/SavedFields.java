package dev.orrery.scene.property;

import dev.orrery.world.Captured;
import dev.orrery.world.Component;
import dev.orrery.world.WorldModule;
import java.lang.reflect.AnnotatedElement;
import java.lang.reflect.Constructor;
import java.lang.reflect.Field;
import java.lang.reflect.Modifier;
import java.lang.reflect.RecordComponent;
import java.lang.reflect.Type;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Decides which fields of a class are its state. */
final class SavedFields {
  private SavedFields() {}

  /**
   * Returns the fields that are neither static, transient nor injected, inherited ones first.
   *
   * <p>Reflection cannot see where an injected parameter ends up. A field of a parameter's type
   * counts as injected if it is final or could not be saved anyway; any other is state.
   */
  static List<Field> of(Class<?> type, Predicate<Type> savable) {
    if (type.isRecord()) {
      List<String> order =
          Arrays.stream(type.getRecordComponents()).map(RecordComponent::getName).toList();
      return Arrays.stream(type.getDeclaredFields())
          .filter(field -> !Modifier.isStatic(field.getModifiers()))
          .sorted(Comparator.comparingInt(field -> order.indexOf(field.getName())))
          .toList();
    }
    List<Class<?>> lineage = new ArrayList<>();
    for (Class<?> c = type; c != null && c != Component.class; c = c.getSuperclass()) {
      lineage.add(0, c);
    }
    if (WorldModule.class.isAssignableFrom(type)) {
      // A module is mostly machinery, so there it is the state that is marked.
      return lineage.stream()
          .flatMap(declaring -> Arrays.stream(declaring.getDeclaredFields()))
          .filter(
              field ->
                  field.isAnnotationPresent(Captured.class)
                      && !Modifier.isStatic(field.getModifiers()))
          .toList();
    }
    Set<Type> injected = injectedParameters(lineage);
    List<Field> fields = new ArrayList<>();
    for (Class<?> declaring : lineage) {
      for (Field field : declaring.getDeclaredFields()) {
        int modifiers = field.getModifiers();
        boolean fromParameter =
            injected.contains(field.getGenericType())
                && (Modifier.isFinal(modifiers) || !savable.test(field.getGenericType()));
        if (!Modifier.isStatic(modifiers)
            && !Modifier.isTransient(modifiers)
            && !field.isSynthetic()
            && !isInjected(field)
            && !fromParameter) {
          fields.add(field);
        }
      }
    }
    return fields;
  }

  private static Set<Type> injectedParameters(List<Class<?>> lineage) {
    Set<Type> types = new HashSet<>();
    for (Class<?> type : lineage) {
      Stream.concat(
              Arrays.stream(type.getDeclaredConstructors()),
              Arrays.stream(type.getDeclaredMethods()))
          .filter(SavedFields::isInjected)
          .forEach(member -> types.addAll(List.of(member.getGenericParameterTypes())));
    }
    return types;
  }

  private static boolean isInjected(AnnotatedElement member) {
    return member.isAnnotationPresent(jakarta.inject.Inject.class)
        || member.isAnnotationPresent(com.google.inject.Inject.class);
  }

  /** Returns a record's canonical constructor, or a class's without parameters, or null. */
  static @Nullable Constructor<?> constructor(Class<?> type) {
    RecordComponent[] components =
        type.isRecord() ? type.getRecordComponents() : new RecordComponent[0];
    try {
      return type.getDeclaredConstructor(
          Arrays.stream(components).map(RecordComponent::getType).toArray(Class<?>[]::new));
    } catch (NoSuchMethodException none) {
      return null;
    }
  }
}
