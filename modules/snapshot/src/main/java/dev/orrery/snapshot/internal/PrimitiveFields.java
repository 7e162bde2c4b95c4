package dev.orrery.snapshot.internal;

import static java.lang.invoke.MethodType.methodType;

import java.lang.invoke.MethodHandle;
import java.lang.invoke.MethodHandles;
import java.lang.invoke.MethodType;
import java.lang.reflect.Field;
import java.util.ArrayList;
import java.util.List;

/**
 * Moves all primitive fields of one class to and from a {@code long[]}. The accesses are joined
 * into one method handle each way, which the JIT compiles as it would a hand-written method.
 */
final class PrimitiveFields {
  private static final MethodType MOVE =
      methodType(void.class, Object.class, long[].class, int.class);

  final int count;
  private final MethodHandle read;
  private final MethodHandle write;

  PrimitiveFields(List<Field> fields) {
    count = fields.size();
    List<MethodHandle> reads = new ArrayList<>();
    List<MethodHandle> writes = new ArrayList<>();
    try {
      MethodHandle sum = handle(Integer.class, "sum", int.class, int.class, int.class);
      for (Field field : fields) {
        MethodHandle offset = MethodHandles.insertArguments(sum, 1, reads.size());
        reads.add(MethodHandles.filterArguments(reader(field), 2, offset));
        writes.add(MethodHandles.filterArguments(writer(field), 2, offset));
      }
    } catch (ReflectiveOperationException refused) {
      throw new IllegalStateException(
          "A field cannot be restored. Remove its final modifier.", refused);
    }
    read = join(reads);
    write = join(writes);
  }

  /** The bits that {@link #read} gives for a field that has this value. */
  static long bits(Object boxed) {
    if (boxed instanceof Float number) {
      return Float.floatToRawIntBits(number);
    } else if (boxed instanceof Double number) {
      return Double.doubleToRawLongBits(number);
    } else if (boxed instanceof Boolean flag) {
      return flag ? 1 : 0;
    }
    return boxed instanceof Character letter ? letter : ((Number) boxed).longValue();
  }

  void read(Object holder, long[] numbers, int at) {
    move(read, holder, numbers, at);
  }

  void write(Object holder, long[] numbers, int at) {
    move(write, holder, numbers, at);
  }

  private static void move(MethodHandle handle, Object holder, long[] numbers, int at) {
    try {
      handle.invokeExact(holder, numbers, at);
    } catch (Throwable impossible) {
      throw new IllegalStateException(
          "The fields of " + holder.getClass() + " could not be copied.", impossible);
    }
  }

  private static MethodHandle reader(Field field) throws ReflectiveOperationException {
    MethodHandle get = MethodHandles.lookup().unreflectGetter(field);
    if (field.getType() == float.class) {
      get =
          MethodHandles.filterReturnValue(
              get, handle(Float.class, "floatToRawIntBits", int.class, float.class));
    } else if (field.getType() == double.class) {
      get =
          MethodHandles.filterReturnValue(
              get, handle(Double.class, "doubleToRawLongBits", long.class, double.class));
    }
    get = MethodHandles.explicitCastArguments(get, methodType(long.class, Object.class));
    MethodHandle store =
        MethodHandles.filterArguments(MethodHandles.arrayElementSetter(long[].class), 2, get);
    return MethodHandles.permuteArguments(store, MOVE, 1, 2, 0);
  }

  private static MethodHandle writer(Field field) throws ReflectiveOperationException {
    MethodHandle set = MethodHandles.lookup().unreflectSetter(field);
    if (field.getType() == float.class) {
      set =
          MethodHandles.filterArguments(
              set, 1, handle(Float.class, "intBitsToFloat", float.class, int.class));
    } else if (field.getType() == double.class) {
      set =
          MethodHandles.filterArguments(
              set, 1, handle(Double.class, "longBitsToDouble", double.class, long.class));
    }
    set =
        MethodHandles.explicitCastArguments(set, methodType(void.class, Object.class, long.class));
    return MethodHandles.collectArguments(set, 1, MethodHandles.arrayElementGetter(long[].class));
  }

  /** Halves the list each time, since the JIT inlines only so deep. */
  private static MethodHandle join(List<MethodHandle> moves) {
    if (moves.size() <= 1) {
      return moves.isEmpty() ? MethodHandles.empty(MOVE) : moves.get(0);
    }
    int half = moves.size() / 2;
    return MethodHandles.foldArguments(
        join(moves.subList(half, moves.size())), join(moves.subList(0, half)));
  }

  private static MethodHandle handle(
      Class<?> owner, String name, Class<?> result, Class<?>... parameters)
      throws ReflectiveOperationException {
    return MethodHandles.lookup().findStatic(owner, name, methodType(result, parameters));
  }
}
