package dev.orrery.scene.spi.value;

import java.lang.reflect.Field;
import java.lang.reflect.Modifier;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The values of the static final fields of one class and its superclasses. */
public final class Constants {
  private static final ClassValue<Constants> BY_CLASS =
      new ClassValue<>() {
        @Override
        protected Constants computeValue(Class<?> type) {
          return new Constants(type);
        }
      };

  private final List<String> names = new ArrayList<>();
  private final List<Object> values = new ArrayList<>();

  private Constants(Class<?> type) {
    Reflection.lineage(type).stream()
        .filter(declaring -> !Reflection.isJdk(declaring))
        .flatMap(declaring -> Arrays.stream(declaring.getDeclaredFields()))
        .filter(field -> Modifier.isStatic(field.getModifiers()) && Reflection.isFinal(field))
        .filter(
            field ->
                !field.getType().isPrimitive() && !field.isSynthetic() && field.trySetAccessible())
        .sorted(Comparator.comparing(Field::getName))
        .forEach(this::add);
  }

  private void add(Field field) {
    Object value = Reflection.get(field, null);
    if (value != null) {
      names.add(field.getName());
      values.add(value);
    }
  }

  public static Constants of(Class<?> type) {
    return BY_CLASS.get(type);
  }

  /** Returns the name of the field that holds this very instance, or null. */
  public @Nullable String nameOf(Object value) {
    for (int i = 0; i < values.size(); i++) {
      if (values.get(i) == value) {
        return names.get(i);
      }
    }
    return null;
  }

  /** Returns the constants that are instances of a type. */
  public Object[] instancesOf(Class<?> type) {
    return values.stream().filter(type::isInstance).toArray();
  }

  /**
   * Returns the constant of this name, and throws {@link IllegalArgumentException} if there is none
   * of this class.
   */
  public Object require(String name, Class<?> type) {
    int index = names.indexOf(name);
    if (index < 0 || values.get(index).getClass() != type) {
      throw new IllegalArgumentException(
          "%s has no constant \"%s\". Put it back, or replace it in a migration."
              .formatted(type.getSimpleName(), name));
    }
    return values.get(index);
  }

  /** Returns the only instance of a singleton such as a Kotlin {@code object}, or null. */
  public static @Nullable Object singleton(Class<?> type) {
    Constants constants = of(type);
    int index = constants.names.indexOf("INSTANCE");
    return index >= 0 && constants.values.get(index).getClass() == type
        ? constants.values.get(index)
        : null;
  }
}
