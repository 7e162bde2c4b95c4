package dev.orrery.scene.property;

import com.google.common.base.Throwables;
import java.lang.reflect.Constructor;
import java.lang.reflect.InvocationTargetException;
import org.jspecify.annotations.Nullable;

/** Reflective calls that throw what the callee threw. */
final class Reflection {
  private Reflection() {}

  static Object construct(Constructor<?> constructor, @Nullable Object[] arguments) {
    try {
      return constructor.newInstance(arguments);
    } catch (ReflectiveOperationException e) {
      throw unwrap(e);
    }
  }

  static RuntimeException unwrap(ReflectiveOperationException e) {
    Throwable thrown =
        e instanceof InvocationTargetException && e.getCause() != null ? e.getCause() : e;
    Throwables.throwIfUnchecked(thrown);
    return new IllegalStateException(thrown);
  }
}
