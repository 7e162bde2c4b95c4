package dev.orrery.world.spi;

import dev.orrery.world.Component;
import dev.orrery.world.WorldModule;
import org.jspecify.annotations.Nullable;

/**
 * The manager of one component class, as the world calls it.
 *
 * @param <C> the component class
 */
public interface ComponentHost<C extends Component> {
  Class<C> type();

  WorldModule manager();

  /** What the manager is called in the names of its update functions. */
  String name();

  /** Whether the last components are moved into the slots of destroyed ones. */
  boolean isCompact();

  /** Called just before the manager's own {@code initialize}. */
  void prepare();

  /** Whether {@link #call} does anything for this callback. Asked once, before any component. */
  boolean overrides(Callback callback);

  void call(Callback callback, C component);

  /** Called before a slot at or above the last capacity is used. It runs user code. */
  void onCapacityGrown(int capacity);

  /** Called after a component has changed its slot. It runs user code. */
  void onMoved(C component, int from, int to);

  void markChanged(C component, int slot);

  /** The component that this thread's loop was visiting when the current function threw. */
  @Nullable C interrupted();
}
