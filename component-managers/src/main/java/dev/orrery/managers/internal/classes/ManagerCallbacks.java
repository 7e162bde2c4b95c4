package dev.orrery.managers.internal.classes;

import dev.orrery.managers.ComponentManager;
import dev.orrery.world.spi.Callback;

/**
 * The protected methods of a {@link ComponentManager}.
 *
 * @param <C> the component class
 */
public interface ManagerCallbacks<C> {
  void prepare();

  void call(Callback callback, C component);

  void grown(int capacity);

  void moved(C component, int from, int to);
}
