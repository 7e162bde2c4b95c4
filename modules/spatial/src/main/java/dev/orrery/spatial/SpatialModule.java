package dev.orrery.spatial;

import com.google.inject.AbstractModule;
import dev.orrery.managers.ComponentBinder;
import dev.orrery.world.WorldBinder;

/**
 * Gives each world a {@link SpatialIndex} and the {@link Bounds} component.
 *
 * <pre>{@code
 * install(new SpatialModule());
 * }</pre>
 *
 * <p>Installing it twice is harmless.
 */
public final class SpatialModule extends AbstractModule {
  /** Makes the module. There is nothing to tune. */
  public SpatialModule() {}

  @Override
  protected void configure() {
    ComponentBinder components = ComponentBinder.on(binder());
    components.custom(Bounds.class, BoundsManager.class);
    components.hook(Bounds.class, BoundsManager.Edits.class);
    WorldBinder.on(binder()).module(SpatialIndex.class);
  }
}
