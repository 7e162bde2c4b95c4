package dev.orrery.draw.input;

import com.google.inject.AbstractModule;
import dev.orrery.world.WorldBinder;
import org.jspecify.annotations.Nullable;

/**
 * Gives each world an {@link Input}, to inject or to get from {@code world.resource}.
 *
 * <pre>{@code
 * Guice.createInjector(new GameModule(), new InputModule());
 * }</pre>
 *
 * <p>Installing it more than once is harmless. Input is not part of snapshots or checksums.
 */
public final class InputModule extends AbstractModule {
  /** Creates the module. */
  public InputModule() {}

  @Override
  protected void configure() {
    WorldBinder world = WorldBinder.on(binder());
    world.resource(Input.class).notCaptured();
    world.module(InputLatch.class);
  }

  @Override
  public boolean equals(@Nullable Object other) {
    return other instanceof InputModule;
  }

  @Override
  public int hashCode() {
    return InputModule.class.getName().hashCode();
  }
}
