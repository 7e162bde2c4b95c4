package dev.orrery.world.spi;

import dev.orrery.world.Component;
import dev.orrery.world.GameObject;
import dev.orrery.world.Requires;
import java.util.List;

/**
 * Adds components in two steps, for a loader whose file may list what they {@link Requires require}
 * after them. Injectable in the world's scope.
 */
public interface RequirementPort {
  /** Like {@link GameObject#add(Class)}, but leaves out what the class requires. */
  <C extends Component> C addAlone(GameObject object, Class<C> type);

  /**
   * Adds what a component class requires and the object lacks. It throws before it adds anything if
   * one of those cannot be created.
   */
  void addRequired(GameObject object, Class<? extends Component> type);

  /** What a class, its superclasses and its interfaces declare that they require. */
  List<Class<?>> requiredBy(Class<?> type);
}
