package dev.orrery.managers.internal.wiring;

import com.google.inject.Binder;
import com.google.inject.Provider;
import com.google.inject.spi.Dependency;
import com.google.inject.spi.ProviderWithDependencies;
import dev.orrery.world.WorldModule;
import dev.orrery.world.spi.UserClass;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * Provides a type's manager as one kind of manager. A plain link would do, but {@code
 * Modules.override} may have swapped the manager for another kind.
 */
public final class ManagerKindProvider implements ProviderWithDependencies<WorldModule> {
  private final Class<?> kind;
  private final Class<?> type;
  private final Provider<WorldModule> manager;

  public ManagerKindProvider(Binder binder, Class<?> kind, Class<?> type) {
    this.kind = kind;
    this.type = type;
    this.manager = binder.getProvider(ManagerOf.Instance.key(type));
  }

  @Override
  public WorldModule get() {
    WorldModule bound = manager.get();
    if (!kind.isInstance(bound)) {
      throw new IllegalStateException(
          "A %s<%s> is injected, but its manager was overridden by a %s. Override it with the"
                  .formatted(
                      kind.getSimpleName(), type.getName(), UserClass.of(bound).getSimpleName())
              + " same kind, or inject it as a ComponentManager.");
    }
    return bound;
  }

  @Override
  public Set<Dependency<?>> getDependencies() {
    return Set.of(Dependency.get(ManagerOf.Instance.key(type)));
  }

  // Guice accepts a second binding of a key only if its provider is equal.
  @Override
  public boolean equals(@Nullable Object other) {
    return other instanceof ManagerKindProvider that && kind == that.kind && type == that.type;
  }

  @Override
  public int hashCode() {
    return type.hashCode();
  }
}
