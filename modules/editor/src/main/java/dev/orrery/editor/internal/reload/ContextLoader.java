package dev.orrery.editor.internal.reload;

import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** Registrations, services and class path assets are found through the thread's class loader. */
public final class ContextLoader {
  private ContextLoader() {}

  /** Runs an action with that loader set, or with null leaves it as it is. */
  public static void run(@Nullable ClassLoader loader, Runnable action) {
    call(
        loader,
        () -> {
          action.run();
          return true;
        });
  }

  /** Like {@link #run}, with a result. */
  public static <T> T call(@Nullable ClassLoader loader, Supplier<T> action) {
    if (loader == null) {
      return action.get();
    }
    Thread thread = Thread.currentThread();
    ClassLoader before = thread.getContextClassLoader();
    thread.setContextClassLoader(loader);
    try {
      return action.get();
    } finally {
      thread.setContextClassLoader(before);
    }
  }
}
