package dev.orrery.snapshot.internal.tape;

import static java.lang.invoke.MethodType.methodType;

import dev.orrery.scene.spi.value.Reflection;
import java.lang.invoke.MethodHandle;
import java.lang.invoke.MethodHandles;
import java.lang.invoke.MethodType;
import java.lang.reflect.Array;
import java.lang.reflect.Field;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * Moves all primitive fields of one class to and from a {@code long[]}. The accesses are joined
 * into one method handle each way, which the JIT compiles as it would a hand-written method.
 */
public final class PrimitiveFields {
  static final MethodType MOVE = methodType(void.class, Object.class, long[].class, int.class);

  public final int count;
  final MethodHandle read;
  final MethodHandle write;
  private final Class<?>[] types;

  /** Takes the accessors of each field. A record has no setters. */
  PrimitiveFields(List<MethodHandle> getters, List<MethodHandle> setters) {
    count = getters.size();
    types = getters.stream().map(getter -> getter.type().returnType()).toArray(Class<?>[]::new);
    read = join(IntStream.range(0, count).mapToObj(i -> at(i, reader(getters.get(i)))).toList());
    write =
        join(
            IntStream.range(0, setters.size())
                .mapToObj(i -> at(i, writer(setters.get(i))))
                .toList());
  }

  static PrimitiveFields of(List<Field> fields) {
    List<MethodHandle> getters = new ArrayList<>();
    List<MethodHandle> setters = new ArrayList<>();
    try {
      for (Field field : fields) {
        getters.add(MethodHandles.lookup().unreflectGetter(field));
        if (!field.getDeclaringClass().isRecord() && !field.getDeclaringClass().isHidden()) {
          setters.add(MethodHandles.lookup().unreflectSetter(field));
        }
      }
    } catch (IllegalAccessException refused) {
      throw new IllegalStateException(
          "A field cannot be restored. Remove its final modifier.", refused);
    }
    return new PrimitiveFields(getters, setters);
  }

  public Class<?> type(int field) {
    return types[field];
  }

  /** Returns the bits that {@link #read} gives for a field that has this value. */
  public static long bits(Object boxed) {
    if (boxed instanceof Float number) {
      return Float.floatToRawIntBits(number);
    } else if (boxed instanceof Double number) {
      return Double.doubleToRawLongBits(number);
    } else if (boxed instanceof Boolean flag) {
      return flag ? 1 : 0;
    }
    return boxed instanceof Character letter ? letter : ((Number) boxed).longValue();
  }

  /** Undoes {@link #bits} for a primitive type. */
  public static Object box(Class<?> type, long bits) {
    return switch (type.getName()) {
      case "boolean" -> (bits & 1) != 0;
      case "byte" -> (byte) bits;
      case "short" -> (short) bits;
      case "char" -> (char) bits;
      case "int" -> (int) bits;
      case "float" -> Float.intBitsToFloat((int) bits);
      case "double" -> Double.longBitsToDouble(bits);
      default -> bits;
    };
  }

  /** Returns the bits of an element of a primitive array. */
  public static long bitsAt(Object array, int index) {
    if (array instanceof float[] floats) {
      return Float.floatToRawIntBits(floats[index]);
    } else if (array instanceof int[] ints) {
      return ints[index];
    }
    return array instanceof long[] longs ? longs[index] : bits(Array.get(array, index));
  }

  public static void setBitsAt(Object array, int index, long bits) {
    if (array instanceof float[] floats) {
      floats[index] = Float.intBitsToFloat((int) bits);
    } else if (array instanceof int[] ints) {
      ints[index] = (int) bits;
    } else {
      Array.set(array, index, box(array.getClass().getComponentType(), bits));
    }
  }

  /** A null holder has zeros. */
  public void read(@Nullable Object holder, long[] numbers, int at) {
    if (holder == null) {
      Arrays.fill(numbers, at, at + count, 0);
    }
    move(read, holder, numbers, at);
  }

  void write(@Nullable Object holder, long[] numbers, int at) {
    move(write, holder, numbers, at);
  }

  private void move(MethodHandle handle, @Nullable Object holder, long[] numbers, int at) {
    try {
      if (count > 0 && holder != null) {
        handle.invokeExact(holder, numbers, at);
      }
    } catch (Throwable impossible) {
      throw Reflection.unwrap(impossible);
    }
  }

  private static MethodHandle at(int offset, MethodHandle move) {
    MethodHandle sum = handle(Integer.class, "sum", int.class, int.class, int.class);
    return MethodHandles.filterArguments(move, 2, MethodHandles.insertArguments(sum, 1, offset));
  }

  private static MethodHandle reader(MethodHandle getter) {
    MethodHandle get = getter;
    if (get.type().returnType() == float.class) {
      get =
          MethodHandles.filterReturnValue(
              get, handle(Float.class, "floatToRawIntBits", int.class, float.class));
    } else if (get.type().returnType() == double.class) {
      get =
          MethodHandles.filterReturnValue(
              get, handle(Double.class, "doubleToRawLongBits", long.class, double.class));
    }
    get = MethodHandles.explicitCastArguments(get, methodType(long.class, Object.class));
    MethodHandle store =
        MethodHandles.filterArguments(MethodHandles.arrayElementSetter(long[].class), 2, get);
    return MethodHandles.permuteArguments(store, MOVE, 1, 2, 0);
  }

  private static MethodHandle writer(MethodHandle setter) {
    MethodHandle set = setter;
    if (set.type().parameterType(1) == float.class) {
      set =
          MethodHandles.filterArguments(
              set, 1, handle(Float.class, "intBitsToFloat", float.class, int.class));
    } else if (set.type().parameterType(1) == double.class) {
      set =
          MethodHandles.filterArguments(
              set, 1, handle(Double.class, "longBitsToDouble", double.class, long.class));
    }
    set =
        MethodHandles.explicitCastArguments(set, methodType(void.class, Object.class, long.class));
    return MethodHandles.collectArguments(set, 1, MethodHandles.arrayElementGetter(long[].class));
  }

  /** Halves the list each time, since the JIT inlines only so deep. The order is kept. */
  private static MethodHandle join(List<MethodHandle> moves) {
    if (moves.size() <= 1) {
      return moves.isEmpty() ? MethodHandles.empty(MOVE) : moves.get(0);
    }
    int half = moves.size() / 2;
    return MethodHandles.foldArguments(
        join(moves.subList(half, moves.size())), join(moves.subList(0, half)));
  }

  private static MethodHandle handle(
      Class<?> owner, String name, Class<?> result, Class<?>... parameters) {
    try {
      return MethodHandles.lookup().findStatic(owner, name, methodType(result, parameters));
    } catch (ReflectiveOperationException impossible) {
      throw Reflection.unwrap(impossible);
    }
  }
}
