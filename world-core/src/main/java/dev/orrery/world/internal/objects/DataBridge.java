package dev.orrery.world.internal.objects;

import dev.orrery.world.spi.ObjectData;
import org.jspecify.annotations.Nullable;

/** Stands for the data components of a world, which has none unless managers are installed. */
public final class DataBridge {
  private @Nullable ObjectData data;

  public void connect(ObjectData managers) {
    data = managers;
  }

  public boolean isBound(Class<?> type) {
    return data != null && data.isBound(type);
  }

  /** The managers, for work on a type; or throws. */
  public ObjectData of(Class<?> type) {
    if (data == null) {
      throw new IllegalArgumentException(
          "No manager is bound for %s. In a Guice module, call ComponentBinder.on(binder()).data(%s.class)."
              .formatted(type.getName(), type.getSimpleName()));
    }
    return data;
  }
}
