package dev.orrery.sound;

import com.google.inject.AbstractModule;
import dev.orrery.managers.ComponentBinder;
import dev.orrery.world.WorldBinder;
import dev.orrery.world.asset.AssetsModule;
import org.jspecify.annotations.Nullable;

/**
 * Gives each world {@link Sounds}, and binds {@link SoundLoop}.
 *
 * <pre>{@code
 * Guice.createInjector(new GameModule(), new SoundModule());
 * }</pre>
 *
 * <p>It opens no device, so the same worlds run in tests and on a server. Installing it more than
 * once is harmless.
 *
 * @since 1.1.0
 */
public final class SoundModule extends AbstractModule {
  /** Creates the module. */
  public SoundModule() {}

  @Override
  protected void configure() {
    install(new AssetsModule());
    WorldBinder world = WorldBinder.on(binder());
    world.events(SoundEffect.class);
    world.module(Sounds.class);
    ComponentBinder.on(binder()).custom(SoundLoop.class, SoundLoopManager.class);
  }

  @Override
  public boolean equals(@Nullable Object other) {
    return other instanceof SoundModule;
  }

  @Override
  public int hashCode() {
    return SoundModule.class.getName().hashCode();
  }
}
