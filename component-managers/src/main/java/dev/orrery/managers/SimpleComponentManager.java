package dev.orrery.managers;

import dev.orrery.managers.internal.classes.UpdateLoop;
import dev.orrery.world.Component;
import dev.orrery.world.UpdateContext;
import dev.orrery.world.UpdateFunction;

/**
 * Calls {@link Updatable#update} on every active component, each step. {@link
 * ComponentBinder#simple} binds one; extend it to order that update, or to override the callbacks.
 *
 * <pre>{@code
 * public final class FlagManager extends SimpleComponentManager<Flag> {
 *   FlagManager() { super(Flag.class, UpdateType.WHEN_SIMULATING, StoragePolicy.COMPACT); }
 *
 *   protected void initialize(Schedule schedule) {
 *     updateFunction().in(Phase.ASYNC).after(Wind.class);
 *   }
 * }
 * }</pre>
 *
 * @param <C> the component class
 */
public class SimpleComponentManager<C extends Component & Updatable> extends UpdatingManager<C> {
  private final UpdateLoop loop;

  /** A manager that updates at the given times, with the given storage. */
  protected SimpleComponentManager(Class<C> type, UpdateType updateType, StoragePolicy policy) {
    super(type, updateType, policy, ManagerKind.SIMPLE);
    loop = UpdateLoop.of(type);
  }

  /**
   * Returns the function that updates the components, so that you can order it or move it to
   * another phase.
   *
   * @throws IllegalStateException if called before {@link #initialize}
   */
  protected final UpdateFunction updateFunction() {
    return function();
  }

  @Override
  final void updateKind(UpdateContext step) {
    managed().updateAll(loop, step);
  }
}
