package dev.orrery.world.internal.objects;

import dev.orrery.world.spi.ObjectData;
import org.jspecify.annotations.Nullable;

/**
 * Gives access to a world's data components. There are none unless the managers' artifact is
 * installed.
 */
public final class DataBridge {
  private @Nullable ObjectData data;

  public void connect(ObjectData managers) {
    data = managers;
  }

  public boolean isBound(Class<?> type) {
    return data != null && data.isBound(type);
  }

  /** Returns the access to data components. Throws, naming the type, if there is none. */
  public ObjectData of(Class<?> type) {
    if (data == null) {
      throw new IllegalArgumentException(
          "No manager is bound for %s. In a Guice module, call ComponentBinder.on(binder()).data(%s.class)."
              .formatted(type.getName(), type.getSimpleName()));
    }
    return data;
  }
}
