package dev.orrery.scene.spi.value;

import java.lang.reflect.Array;
import java.nio.ByteBuffer;
import org.jspecify.annotations.Nullable;

/** Works on arrays of any primitive type, without boxing. */
public final class PrimitiveArrays {
  private PrimitiveArrays() {}

  /**
   * Returns a copy of an array of any type, which is {@code spare} if that has the same class and
   * length.
   */
  public static Object copy(Object array, @Nullable Object spare) {
    int length = Array.getLength(array);
    Object copy =
        spare != null && spare.getClass() == array.getClass() && Array.getLength(spare) == length
            ? spare
            : Array.newInstance(array.getClass().getComponentType(), length);
    System.arraycopy(array, 0, copy, 0, length);
    return copy;
  }

  /** Returns the bytes that one element takes. */
  public static int width(Class<?> element) {
    if (element == long.class || element == double.class) {
      return Long.BYTES;
    } else if (element == int.class || element == float.class) {
      return Integer.BYTES;
    }
    return element == short.class || element == char.class ? Short.BYTES : 1;
  }

  /** Copies the first elements to a little-endian buffer, and advances it. */
  public static void write(Object array, int length, ByteBuffer to) {
    int end = to.position() + length * width(array.getClass().getComponentType());
    if (array instanceof byte[] bytes) {
      to.put(bytes, 0, length);
    } else if (array instanceof short[] shorts) {
      to.asShortBuffer().put(shorts, 0, length);
    } else if (array instanceof char[] chars) {
      to.asCharBuffer().put(chars, 0, length);
    } else if (array instanceof int[] ints) {
      to.asIntBuffer().put(ints, 0, length);
    } else if (array instanceof long[] longs) {
      to.asLongBuffer().put(longs, 0, length);
    } else if (array instanceof float[] floats) {
      to.asFloatBuffer().put(floats, 0, length);
    } else if (array instanceof double[] doubles) {
      to.asDoubleBuffer().put(doubles, 0, length);
    } else {
      for (int i = 0; i < length; i++) {
        to.put((byte) (((boolean[]) array)[i] ? 1 : 0));
      }
    }
    to.position(end);
  }

  /** Reads a new array from a little-endian buffer that has enough bytes, and advances it. */
  public static Object read(Class<?> element, int length, ByteBuffer from) {
    int end = from.position() + length * width(element);
    Object array = Array.newInstance(element, length);
    if (array instanceof byte[] bytes) {
      from.get(bytes);
    } else if (array instanceof short[] shorts) {
      from.asShortBuffer().get(shorts);
    } else if (array instanceof char[] chars) {
      from.asCharBuffer().get(chars);
    } else if (array instanceof int[] ints) {
      from.asIntBuffer().get(ints);
    } else if (array instanceof long[] longs) {
      from.asLongBuffer().get(longs);
    } else if (array instanceof float[] floats) {
      from.asFloatBuffer().get(floats);
    } else if (array instanceof double[] doubles) {
      from.asDoubleBuffer().get(doubles);
    } else {
      for (int i = 0; i < length; i++) {
        ((boolean[]) array)[i] = from.get() != 0;
      }
    }
    from.position(end);
    return array;
  }
}
