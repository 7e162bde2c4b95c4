package dev.orrery.editor.internal.check;

import dev.orrery.editor.internal.widget.Widgets;
import dev.orrery.scene.spi.value.Reflection;
import java.lang.reflect.InvocationTargetException;
import java.lang.reflect.Method;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Objects;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Finds and calls the methods that annotations name. */
final class Methods {
  private Methods() {}

  /** Returns a class's own and inherited methods, the nearest first and then by name. */
  static List<Method> of(Class<?> type) {
    List<Method> methods = new ArrayList<>();
    for (Class<?> declaring : Reflection.lineage(type)) {
      methods.addAll(
          0,
          Stream.of(declaring.getDeclaredMethods())
              .filter(method -> !method.isBridge())
              .sorted(Comparator.comparing(Method::getName))
              .toList());
    }
    return methods;
  }

  static Method require(Class<?> type, String name, Class<?> result) {
    return of(type).stream()
        .filter(method -> method.getName().equals(name) && method.getParameterCount() == 0)
        .filter(method -> result.isAssignableFrom(method.getReturnType()))
        .findFirst()
        .map(Methods::opened)
        .orElseThrow(
            () ->
                new IllegalArgumentException(
                    "names the method \"%s\", but %s has none of that name that takes nothing and returns a %s. Add it, or correct the name"
                        .formatted(name, type.getSimpleName(), result.getSimpleName())));
  }

  static Method opened(Method method) {
    if (!method.trySetAccessible()) {
      throw new IllegalArgumentException(
          "cannot call %s. Open the package %s to dev.orrery.editor"
              .formatted(method.getName(), method.getDeclaringClass().getPackageName()));
    }
    return method;
  }

  /** Throws what the method throws. A checked exception, or a failed assert, is wrapped. */
  static @Nullable Object call(Method method, Object holder) {
    try {
      return method.invoke(holder);
    } catch (InvocationTargetException failed) {
      Throwable cause = Objects.requireNonNullElse(failed.getCause(), failed);
      throw cause instanceof RuntimeException unchecked
          ? unchecked
          : new IllegalStateException(Widgets.messageOf(cause), cause);
    } catch (IllegalAccessException refused) {
      throw new IllegalStateException("Cannot call " + method + ".", refused);
    }
  }
}
