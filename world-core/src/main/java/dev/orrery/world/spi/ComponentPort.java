package dev.orrery.world.spi;

import dev.orrery.world.Component;
import org.jspecify.annotations.Nullable;

/**
 * Connects managers to their stores, and walks an object's components. Injectable in the world's
 * scope.
 */
public interface ComponentPort {
  /** Makes the store of a manager's class. The world uses it once it finds the manager bound. */
  <C extends Component> ComponentSlots<C> register(ComponentHost<C> host);

  /** The object's first component that is an instance of the type; null also for a stale id. */
  @Nullable Component first(long id, Class<?> type);

  /** The component that was added to the same object after this one. */
  @Nullable Component next(Component component);

  /** The component that was added to the same object before this one. */
  @Nullable Component previous(Component component);

  /** Whether loops visit this component. */
  boolean isRunning(Component component);

  /**
   * Takes a new component out of the next activation pass, for a loader that sets its fields in a
   * later step. It waits for {@link #resumeOpening}, or until it or its owner is enabled.
   */
  void postponeOpening(Component component);

  /** Has the next activation pass give a live component the opening callbacks that it lacks. */
  void resumeOpening(Component component);
}
