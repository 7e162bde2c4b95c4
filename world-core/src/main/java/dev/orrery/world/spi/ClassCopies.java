package dev.orrery.world.spi;

import java.io.IOException;
import java.io.InputStream;
import java.lang.invoke.MethodHandles;
import java.lang.reflect.Constructor;
import org.jspecify.annotations.Nullable;

/**
 * Makes copies of a template class. The JIT profiles each copy apart, and treats the data that it
 * was given as a constant, so it can inline calls that one shared class would have to dispatch.
 */
public final class ClassCopies {
  private ClassCopies() {}

  /**
   * An instance of a new copy of a class, which must have no nested classes or lambdas.
   *
   * @param lookup one with full access to the template's package
   * @param data what {@link MethodHandles#classData} gives the copy
   * @return null where class files cannot be read or defined; the caller then uses a slower way
   */
  public static @Nullable Object instantiate(
      MethodHandles.Lookup lookup, Class<?> template, Object data) {
    String file = template.getSimpleName() + ".class";
    try (InputStream bytes = template.getResourceAsStream(file)) {
      if (bytes == null) {
        throw new IOException(file + " is not a resource");
      }
      Class<?> copy =
          lookup.defineHiddenClassWithClassData(bytes.readAllBytes(), data, true).lookupClass();
      Constructor<?> constructor = copy.getDeclaredConstructor();
      constructor.setAccessible(true);
      return constructor.newInstance();
    } catch (IOException | ReflectiveOperationException | RuntimeException | LinkageError refused) {
      System.getLogger(ClassCopies.class.getName())
          .log(System.Logger.Level.DEBUG, "Cannot copy " + file + " for " + data, refused);
      return null;
    }
  }
}
