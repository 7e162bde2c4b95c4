package dev.orrery.draw;

import com.google.inject.AbstractModule;
import dev.orrery.world.WorldBinder;
import dev.orrery.world.asset.AssetsModule;
import org.jspecify.annotations.Nullable;

/**
 * Gives each world a {@link DrawList}, to inject or to get from {@code world.resource}.
 *
 * <pre>{@code
 * Guice.createInjector(new GameModule(), new DrawModule());
 * }</pre>
 *
 * <p>Installing it more than once is harmless. The list is not part of snapshots or checksums.
 */
public final class DrawModule extends AbstractModule {
  /** Creates the module. */
  public DrawModule() {}

  @Override
  protected void configure() {
    install(new AssetsModule());
    WorldBinder world = WorldBinder.on(binder());
    world.resource(DrawList.class).notCaptured();
    world.module(Drawing.class);
  }

  @Override
  public boolean equals(@Nullable Object other) {
    return other instanceof DrawModule;
  }

  @Override
  public int hashCode() {
    return DrawModule.class.getName().hashCode();
  }
}
