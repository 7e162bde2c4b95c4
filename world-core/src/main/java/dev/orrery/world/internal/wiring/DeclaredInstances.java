package dev.orrery.world.internal.wiring;

import dev.orrery.world.EventChannel;
import dev.orrery.world.WorldBinder;
import dev.orrery.world.WorldModule;
import java.util.HashMap;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** The resources and event channels of one world, which {@link WorldBinder} has declared. */
public final class DeclaredInstances {
  final Map<Class<?>, Object> resources = new HashMap<>();
  final Map<Class<?>, EventChannel<?>> channels = new HashMap<>();

  public @Nullable Object resource(Class<?> type) {
    return resources.get(type);
  }

  public @Nullable EventChannel<?> channel(Class<?> type) {
    return channels.get(type);
  }

  /** The error for a type that is no module of the world. */
  public String missingModule(Class<?> type) {
    return resources.containsKey(type)
        ? "%s is a resource, not a world module. Get it with world.resource(%s.class)."
            .formatted(type.getName(), type.getSimpleName())
        : missing("module", type);
  }

  /** The error for a type that was not declared with the given method of {@link WorldBinder}. */
  public static String missing(String method, Class<?> type) {
    if (!method.equals("module") && WorldModule.class.isAssignableFrom(type)) {
      return "%s is a world module. Get it with world.module(%s.class)."
          .formatted(type.getName(), type.getSimpleName());
    }
    return ("%s is not declared for this world. If it comes from a library, install that library's"
            + " Guice module. If it is yours, call WorldBinder.on(binder()).%s(%s.class).")
        .formatted(type.getName(), method, type.getSimpleName());
  }
}
