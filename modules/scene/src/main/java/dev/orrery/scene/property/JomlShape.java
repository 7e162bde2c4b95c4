package dev.orrery.scene.property;

import java.lang.reflect.Constructor;
import java.lang.reflect.Field;
import java.lang.reflect.Method;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/**
 * Takes a JOML type apart into its numbers. JOML's types share a naming scheme but no interface.
 * Its array getters are avoided because they use {@code Unsafe}.
 */
final class JomlShape {
  private static final Pattern NAME =
      Pattern.compile(
          "(org\\.joml\\.(?:Vector([234])|Quaternion|AxisAngle4|Matrix([234])(?:x([23]))?)[fdiL])c?");

  private final List<String> names;
  private final List<Field> fields = new ArrayList<>();
  private final List<Method> getters = new ArrayList<>();
  private final Class<?> number;
  private final Constructor<?> blank;
  private final @Nullable Constructor<?> fromNumbers;
  private final @Nullable Method setMatrix;

  private JomlShape(Class<?> type, List<String> names, boolean matrix)
      throws ReflectiveOperationException {
    this.names = names;
    for (String name : names) {
      if (matrix) {
        getters.add(type.getMethod(name));
      } else {
        fields.add(type.getField(name));
      }
    }
    number = matrix ? getters.get(0).getReturnType() : fields.get(0).getType();
    blank = type.getConstructor();
    Class<?>[] parameters = new Class<?>[names.size()];
    Arrays.fill(parameters, number);
    fromNumbers = matrix ? type.getConstructor(parameters) : null;
    setMatrix =
        matrix
            ? type.getMethod("set", type.getClassLoader().loadClass(type.getName() + "c"))
            : null;
  }

  /** Returns the shape of a JOML class or of its read-only interface, or null for another class. */
  static @Nullable JomlShape of(Class<?> declared) {
    Matcher name = NAME.matcher(declared.getName());
    if (!name.matches()) {
      return null;
    }
    List<String> names = new ArrayList<>(List.of("x", "y", "z", "w"));
    boolean matrix = name.group(3) != null;
    if (name.group(2) != null) {
      names = names.subList(0, Integer.parseInt(name.group(2)));
    } else if (name.group(1).contains("AxisAngle")) {
      names = List.of("angle", "x", "y", "z");
    } else if (matrix) {
      int columns = Integer.parseInt(name.group(3));
      int rows = name.group(4) == null ? columns : Integer.parseInt(name.group(4));
      names.clear();
      for (int i = 0; i < columns * rows; i++) {
        names.add("m" + (i / rows) + (i % rows));
      }
    }
    try {
      return new JomlShape(
          declared.getClassLoader().loadClass(name.group(1)), List.copyOf(names), matrix);
    } catch (ReflectiveOperationException e) {
      throw Reflection.unwrap(e);
    }
  }

  List<String> names() {
    return names;
  }

  Class<?> number() {
    return number;
  }

  Object blank() {
    return Reflection.construct(blank, new Object[0]);
  }

  @Nullable Object[] numbers(Object value) {
    @Nullable Object[] numbers = new Object[names.size()];
    try {
      for (int i = 0; i < numbers.length; i++) {
        numbers[i] = fields.isEmpty() ? getters.get(i).invoke(value) : fields.get(i).get(value);
      }
    } catch (ReflectiveOperationException e) {
      throw Reflection.unwrap(e);
    }
    return numbers;
  }

  Object create(@Nullable Object[] numbers) {
    // Vectors are filled field by field, since the constructor of AxisAngle4f alters the angle.
    return fromNumbers != null
        ? Reflection.construct(fromNumbers, numbers)
        : fill(blank(), numbers);
  }

  void copyInto(Object target, Object source) {
    if (setMatrix == null) {
      fill(target, numbers(source));
      return;
    }
    try {
      setMatrix.invoke(target, source);
    } catch (ReflectiveOperationException e) {
      throw Reflection.unwrap(e);
    }
  }

  private Object fill(Object vector, @Nullable Object[] numbers) {
    try {
      for (int i = 0; i < fields.size(); i++) {
        fields.get(i).set(vector, numbers[i]);
      }
    } catch (IllegalAccessException e) {
      throw Reflection.unwrap(e);
    }
    return vector;
  }
}
