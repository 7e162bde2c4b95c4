package dev.orrery.scene.spi.json;

import com.google.common.primitives.Primitives;
import dev.orrery.scene.file.Value;
import dev.orrery.scene.internal.packed.PackedList;
import dev.orrery.scene.spi.value.PrimitiveArrays;
import java.lang.reflect.Array;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.util.Base64;
import org.jspecify.annotations.Nullable;

/** Shows a primitive array as a list of values, without an object for each element. */
public final class ArrayItems extends PackedList<Value> {
  private static final String KEY_PREFIX = "$base64 of ";

  /** Shorter arrays stay readable in every file. */
  private static final int MIN_BASE64_LENGTH = 256;

  private final Object array;

  private ArrayItems(Object array) {
    this.array = array;
  }

  /** The array is not copied, so it must not change while the value is in use. */
  public static Value listOf(Object array) {
    return Value.list(new ArrayItems(array));
  }

  /** Returns the array that a list was made of, or null. */
  public static @Nullable Object arrayOf(Value value) {
    return value.kind() == Value.Kind.LIST && value.asList() instanceof ArrayItems items
        ? items.array
        : null;
  }

  /**
   * Returns a long array's list as one field of little-endian bytes in Base64, and any other value
   * as it is.
   */
  static Value toBase64(Value value) {
    Object array = value.size() < MIN_BASE64_LENGTH ? null : arrayOf(value);
    if (array == null) {
      return value;
    }
    Class<?> element = array.getClass().getComponentType();
    ByteBuffer bytes =
        ByteBuffer.allocate(Math.multiplyExact(value.size(), PrimitiveArrays.width(element)));
    PrimitiveArrays.write(array, value.size(), bytes.order(ByteOrder.LITTLE_ENDIAN));
    return new Fields()
        .put(KEY_PREFIX + element.getName(), Base64.getEncoder().encodeToString(bytes.array()))
        .build();
  }

  /** Undoes {@link #toBase64}. Wrong Base64 throws {@link IllegalArgumentException}. */
  static Value fromBase64(Value fields) {
    if (fields.size() != 1 || !fields.key(0).startsWith(KEY_PREFIX)) {
      return fields;
    }
    for (Class<?> element : Primitives.allPrimitiveTypes()) {
      if (element != void.class && fields.key(0).equals(KEY_PREFIX + element.getName())) {
        ByteBuffer bytes = ByteBuffer.wrap(Base64.getDecoder().decode(fields.get(0).asText()));
        int width = PrimitiveArrays.width(element);
        if (bytes.remaining() % width != 0) {
          throw new IllegalArgumentException("It ends in the middle of a " + element + ".");
        }
        return listOf(
            PrimitiveArrays.read(
                element, bytes.remaining() / width, bytes.order(ByteOrder.LITTLE_ENDIAN)));
      }
    }
    return fields;
  }

  @Override
  public Value get(int index) {
    if (array instanceof float[] floats) {
      return Value.of(floats[index]);
    } else if (array instanceof double[] doubles) {
      return Value.of(doubles[index]);
    } else if (array instanceof boolean[] flags) {
      return Value.of(flags[index]);
    } else if (array instanceof char[] chars) {
      return Value.of(String.valueOf(chars[index]));
    }
    return Value.of(Array.getLong(array, index));
  }

  @Override
  public int size() {
    return Array.getLength(array);
  }
}
