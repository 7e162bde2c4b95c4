package dev.orrery.spatial;

import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Supplier;

/**
 * One value for each thread. It is not a ThreadLocal, whose value would keep a closed world alive
 * for as long as the thread.
 */
final class PerThread<T> {
  private final Map<Thread, T> values = new ConcurrentHashMap<>();
  private final Supplier<T> factory;

  PerThread(Supplier<T> factory) {
    this.factory = factory;
  }

  T get() {
    T value = values.get(Thread.currentThread());
    if (value == null) {
      values.keySet().removeIf(thread -> !thread.isAlive());
      value = factory.get();
      values.put(Thread.currentThread(), value);
    }
    return value;
  }
}
