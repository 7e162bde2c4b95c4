package dev.orrery.managers.internal.wiring;

import com.google.inject.Inject;
import com.google.inject.Injector;
import com.google.inject.Provider;
import dev.orrery.managers.StoragePolicy;
import dev.orrery.world.WorldModule;
import java.util.Objects;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** Provides the manager of a type that has no manager class of its own. */
public final class ReadyMadeManager implements Provider<WorldModule> {
  public StoragePolicy policy = StoragePolicy.FREE_LIST;
  @Inject @Nullable Injector injector;
  private final Class<?> type;
  private final Object variant;
  private final Function<StoragePolicy, WorldModule> constructor;

  /** The variant tells apart constructors that make different managers for one type. */
  public ReadyMadeManager(
      Class<?> type, Object variant, Function<StoragePolicy, WorldModule> constructor) {
    this.type = type;
    this.variant = variant;
    this.constructor = constructor;
  }

  @Override
  public WorldModule get() {
    WorldModule manager = constructor.apply(policy);
    Objects.requireNonNull(injector).injectMembers(manager);
    return manager;
  }

  // Guice accepts a second binding of a key only if its provider is equal.
  @Override
  public boolean equals(@Nullable Object other) {
    return other instanceof ReadyMadeManager that
        && type == that.type
        && variant.equals(that.variant)
        && policy == that.policy;
  }

  @Override
  public int hashCode() {
    return type.hashCode();
  }
}
