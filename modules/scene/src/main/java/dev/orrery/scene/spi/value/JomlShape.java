package dev.orrery.scene.spi.value;

import java.lang.invoke.MethodHandle;
import java.lang.invoke.MethodHandles;
import java.lang.reflect.Method;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import org.joml.Vector3f;
import org.jspecify.annotations.Nullable;

/**
 * Takes a JOML type apart into its numbers. JOML's types share a naming scheme but no interface.
 * Its array getters are avoided because they use {@code Unsafe}.
 *
 * <p>The larger matrices also have flags, by which JOML picks its arithmetic. They do not always
 * follow from the numbers.
 */
public final class JomlShape {
  private static final Pattern NAME =
      Pattern.compile(
          "(org\\.joml\\.(?:Vector([234])|Quaternion|AxisAngle4|Matrix([234])(?:x([23]))?)[fdiL])c?");

  private static final ClassValue<Optional<JomlShape>> BY_CLASS =
      new ClassValue<>() {
        @Override
        protected Optional<JomlShape> computeValue(Class<?> declared) {
          Matcher name = NAME.matcher(declared.getName());
          try {
            return name.matches()
                ? Optional.of(
                    new JomlShape(
                        declared.getClassLoader().loadClass(name.group(1)), namesOf(name)))
                : Optional.empty();
          } catch (ReflectiveOperationException e) {
            throw Reflection.unwrap(e);
          }
        }
      };

  private final Class<?> type;
  private final List<String> names;
  private final List<MethodHandle> getters = new ArrayList<>();
  private final List<MethodHandle> setters = new ArrayList<>();
  private final @Nullable Method determineFlags;

  private JomlShape(Class<?> type, List<String> names) throws ReflectiveOperationException {
    this.type = type;
    this.names = names;
    boolean hasFlags = type.getSimpleName().startsWith("Matrix4");
    determineFlags = hasFlags ? type.getMethod("determineProperties") : null;
    for (String name : names) {
      if (hasFlags) {
        addMethods(type.getMethod(name), name);
      } else {
        getters.add(MethodHandles.publicLookup().unreflectGetter(type.getField(name)));
        setters.add(MethodHandles.publicLookup().unreflectSetter(type.getField(name)));
      }
    }
    if (hasFlags) {
      // Last, since setting a number changes the flags.
      addMethods(type.getMethod("properties"), "assume");
    }
  }

  private void addMethods(Method getter, String setter) throws ReflectiveOperationException {
    MethodHandles.Lookup lookup = MethodHandles.publicLookup();
    getters.add(lookup.unreflect(getter));
    setters.add(
        MethodHandles.dropReturn(lookup.unreflect(type.getMethod(setter, getter.getReturnType()))));
  }

  private static List<String> namesOf(Matcher name) {
    if (name.group(3) != null) {
      int columns = Integer.parseInt(name.group(3));
      int rows = name.group(4) == null ? columns : Integer.parseInt(name.group(4));
      return IntStream.range(0, columns * rows)
          .mapToObj(i -> "m" + (i / rows) + (i % rows))
          .toList();
    } else if (name.group(1).contains("AxisAngle")) {
      return List.of("angle", "x", "y", "z");
    }
    return List.of("x", "y", "z", "w")
        .subList(0, name.group(2) == null ? 4 : Integer.parseInt(name.group(2)));
  }

  /** Returns the shape of a JOML class or of its read-only interface, or null for another class. */
  public static @Nullable JomlShape of(Class<?> declared) {
    return BY_CLASS.get(declared).orElse(null);
  }

  /** Like {@link #of}, for a class that is known to be one of JOML's. */
  public static JomlShape require(Class<?> declared) {
    return BY_CLASS.get(declared).orElseThrow();
  }

  public List<String> names() {
    return names;
  }

  /** Returns the primitive type of the numbers. */
  public Class<?> number() {
    return getters.get(0).type().returnType();
  }

  /** Returns a getter for each number, and then one for the flags if there are any. */
  public List<MethodHandle> getters() {
    return getters;
  }

  /** Returns the setters that match the {@link #getters}. Call them in order. */
  public List<MethodHandle> setters() {
    return setters;
  }

  public Object blank() {
    return Instances.create(type);
  }

  public @Nullable Object[] numbers(Object value) {
    return IntStream.range(0, names.size()).mapToObj(i -> get(value, i)).toArray();
  }

  /** Creates a value, with the flags that follow from its numbers. */
  public Object create(@Nullable Object[] numbers) {
    Object value = blank();
    for (int i = 0; i < names.size(); i++) {
      set(value, i, numbers[i]);
    }
    try {
      return determineFlags == null ? value : determineFlags.invoke(value);
    } catch (ReflectiveOperationException e) {
      throw Reflection.unwrap(e);
    }
  }

  /** Returns the flags of a matrix, or 0 for a type that has none. */
  public int flags(Object value) {
    return determineFlags == null ? 0 : (Integer) get(value, names.size());
  }

  public void setFlags(Object value, int flags) {
    if (determineFlags != null) {
      set(value, names.size(), flags);
    }
  }

  /** Copies the numbers and the flags, and returns the target. */
  public Object copyInto(Object target, Object source) {
    if (source instanceof Vector3f v) {
      // By far the commonest in prefabs, so it skips the handles.
      return ((Vector3f) target).set(v.x, v.y, v.z);
    }
    for (int i = 0; i < getters.size(); i++) {
      set(target, i, get(source, i));
    }
    return target;
  }

  private Object get(Object value, int index) {
    try {
      return getters.get(index).invoke(value);
    } catch (Throwable e) {
      throw Reflection.unwrap(e);
    }
  }

  private void set(Object value, int index, @Nullable Object number) {
    try {
      setters.get(index).invoke(value, number);
    } catch (Throwable e) {
      throw Reflection.unwrap(e);
    }
  }
}
