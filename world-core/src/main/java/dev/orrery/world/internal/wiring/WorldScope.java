package dev.orrery.world.internal.wiring;

import com.google.inject.Key;
import com.google.inject.OutOfScopeException;
import com.google.inject.Provider;
import com.google.inject.Scope;
import com.google.inject.spi.ProvisionListener;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** Gives each world its own instances. It is entered only while Guice builds something for one. */
final class WorldScope implements Scope {
  @SuppressWarnings("ThreadLocalUsage") // One for each injector, and set only during a call.
  private final ThreadLocal<@Nullable ScopedInstances> current = new ThreadLocal<>();

  <T> T within(@Nullable ScopedInstances world, Supplier<T> action) {
    ScopedInstances outer = current.get();
    current.set(world);
    try {
      return action.get();
    } finally {
      if (outer == null) {
        current.remove();
      } else {
        current.set(outer);
      }
    }
  }

  @Override
  public <T> Provider<T> scope(Key<T> key, Provider<T> unscoped) {
    return () -> provide(key, unscoped);
  }

  private <T> T provide(Key<T> key, Provider<T> unscoped) {
    ScopedInstances world = current.get();
    if (world == null) {
      throw new OutOfScopeException(
          key.getTypeLiteral()
              + " belongs to a world, so the injector cannot give one out by itself. Inject it into"
              + " a world module or component, or ask the world: world.module(...) or"
              + " world.resource(...). A singleton cannot have it, and an AssistedInject factory"
              + " must be passed it.");
    }
    return world.provide(key, unscoped);
  }

  /**
   * Leaves the scope while a singleton is made. Otherwise one that a module fetches from the
   * injector, where no check sees it, would keep the things of the first world forever.
   */
  final class SingletonGuard implements ProvisionListener {
    @Override
    public <T> void onProvision(ProvisionInvocation<T> singleton) {
      within(null, singleton::provision);
    }
  }

  // Modules.override records a module twice, and Guice accepts the second scope if it is equal.
  @Override
  public boolean equals(@Nullable Object other) {
    return other instanceof WorldScope;
  }

  @Override
  public int hashCode() {
    return WorldScope.class.hashCode();
  }

  @Override
  public String toString() {
    return "WorldScoped";
  }
}
