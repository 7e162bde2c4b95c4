package dev.orrery.managers;

import dev.orrery.managers.internal.classes.AwakeSlots;
import dev.orrery.managers.internal.classes.ManagedClass;
import dev.orrery.world.Component;
import dev.orrery.world.UpdateContext;
import dev.orrery.world.UpdateFunction;

/**
 * Updates only the components that have been woken, so sleeping ones cost nothing. A new component
 * is asleep. Extend this class only to order its update, or to override the callbacks.
 *
 * <pre>{@code
 * ComponentBinder.on(binder()).selective(Door.class, UpdateType.WHEN_SIMULATING);
 *
 * SelectiveComponentManager<Door> doors;   // injected
 *
 * doors.wake(door);    // when it is pushed
 * doors.sleep(this);   // in Door.update, once it has come to rest
 * }</pre>
 *
 * @param <C> the component class
 */
public class SelectiveComponentManager<C extends Component & Updatable> extends UpdatingManager<C> {
  private final AwakeSlots awake = new AwakeSlots();

  /** A manager that updates at the given times, with the given storage. */
  protected SelectiveComponentManager(Class<C> type, UpdateType updateType, StoragePolicy policy) {
    super(type, updateType, policy, ManagerKind.SELECTIVE);
  }

  /**
   * Updates the component, while it is active, from this manager's next run on.
   *
   * @throws IllegalArgumentException if the component is destroyed, or is not this manager's
   * @throws IllegalStateException if the world {@linkplain dev.orrery.world.World cannot be changed
   *     now}
   */
  public final void wake(C component) {
    managed().guard.checkChange("wake a component");
    awake.set(slotOf(component), true);
  }

  /**
   * Stops updating the component at once.
   *
   * @throws IllegalArgumentException if the component is destroyed, or is not this manager's
   * @throws IllegalStateException if the world {@linkplain dev.orrery.world.World cannot be changed
   *     now}
   */
  public final void sleep(C component) {
    managed().guard.checkChange("put a component to sleep");
    awake.set(slotOf(component), false);
  }

  /**
   * Whether the component is awake. Deactivating it does not change that.
   *
   * @throws IllegalArgumentException if the component is destroyed, or is not this manager's
   */
  public final boolean isAwake(C component) {
    return awake.get(slotOf(component));
  }

  /**
   * Returns the function that updates the components, so that you can order it. It must not be
   * moved to the ASYNC phase.
   *
   * @throws IllegalStateException if called before {@link #initialize}
   */
  protected final UpdateFunction updateFunction() {
    return function();
  }

  @Override
  final void updateKind(UpdateContext step) {
    managed().guard.checkChange("run a selective manager");
    awake.update(managed(), step.delta());
  }

  @Override
  final void connectKind(ManagedClass<C> components) {
    components.setSlotState(awake);
  }
}
