package dev.orrery.scene.spi.value;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.ObjectOutputStream;
import java.io.UncheckedIOException;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/**
 * Looks inside the JDK's comparators and views, which reflection may not open, by serializing them.
 * Nothing is ever deserialized.
 */
final class Serialization {
  private Serialization() {}

  /**
   * Returns the serialized form.
   *
   * @param replace is given each object on the way, and returns what to write for it
   */
  static byte[] write(Object value, Function<Object, @Nullable Object> replace) {
    ByteArrayOutputStream bytes = new ByteArrayOutputStream();
    try (ObjectOutputStream out =
        new ObjectOutputStream(bytes) {
          {
            enableReplaceObject(true);
          }

          @Override
          protected @Nullable Object replaceObject(Object part) {
            return replace.apply(part);
          }
        }) {
      out.writeObject(value);
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
    return bytes.toByteArray();
  }
}
