package dev.orrery.draw.profiler;

import com.google.inject.AbstractModule;
import dev.orrery.draw.DrawModule;
import dev.orrery.world.WorldBinder;

/**
 * Gives each world a {@link ProfilerOverlay}, hidden at first, and the draw list that it needs.
 *
 * <pre>{@code
 * install(new ProfilerOverlayModule());
 * }</pre>
 *
 * <p>Installing it twice is harmless.
 */
public final class ProfilerOverlayModule extends AbstractModule {
  /** Creates the module. */
  public ProfilerOverlayModule() {}

  @Override
  protected void configure() {
    install(new DrawModule());
    WorldBinder.on(binder()).module(ProfilerOverlay.class);
  }
}
