package dev.orrery.world.asset;

import com.google.inject.AbstractModule;
import com.google.inject.Provides;
import com.google.inject.multibindings.OptionalBinder;
import dev.orrery.world.WorldBinder;
import dev.orrery.world.WorldScoped;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * Gives each world its {@link Assets}. The modules for scenes, drawing and sound install it, and
 * installing it more than once is harmless.
 *
 * @since 1.1.0
 */
public final class AssetsModule extends AbstractModule {
  /** Creates the module. */
  public AssetsModule() {}

  @Override
  protected void configure() {
    WorldBinder.on(binder()).providedModule(Assets.class);
    OptionalBinder.newOptionalBinder(binder(), AssetSource.class);
  }

  @Provides
  @WorldScoped
  Assets assets(Optional<AssetSource> root) {
    return new Assets(root.orElse(null));
  }

  @Override
  public boolean equals(@Nullable Object other) {
    return other instanceof AssetsModule;
  }

  @Override
  public int hashCode() {
    return AssetsModule.class.getName().hashCode();
  }
}
