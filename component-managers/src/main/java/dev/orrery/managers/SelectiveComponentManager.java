package dev.orrery.managers;

import dev.orrery.world.Component;
import dev.orrery.world.UpdateContext;
import dev.orrery.world.UpdateFunction;
import java.util.BitSet;
import java.util.Objects;

/**
 * Updates only the components that have been woken, so sleeping ones cost nothing. A new component
 * is asleep.
 *
 * <pre>{@code
 * public final class DoorManager extends SelectiveComponentManager<Door> {
 *   DoorManager() { super(Door.class, UpdateType.WHEN_SIMULATING, StoragePolicy.FREE_LIST); }
 * }
 *
 * doors.wake(door);    // when it is pushed
 * doors.sleep(this);   // in Door.update, once it has come to rest
 * }</pre>
 *
 * @param <C> the component class
 */
public abstract class SelectiveComponentManager<C extends Component & Updatable>
    extends UpdatingManager<C> {
  final BitSet awake = new BitSet(0);

  // The slots still to update in the running step, so that waking takes effect from the next.
  private final BitSet due = new BitSet(0);

  /** A manager that updates at the given times, with the given storage. */
  protected SelectiveComponentManager(Class<C> type, UpdateType updateType, StoragePolicy policy) {
    super(type, updateType, policy, ManagerKind.SELECTIVE);
  }

  /** Updates the component, while it is active, from this manager's next run on. */
  public final void wake(C component) {
    store().port.checkChange("wake a component");
    awake.set(slotOf(component));
  }

  /** Stops updating the component at once. */
  public final void sleep(C component) {
    store().port.checkChange("put a component to sleep");
    awake.clear(slotOf(component));
  }

  /** Whether the component is awake. Deactivating it does not change that. */
  public final boolean isAwake(C component) {
    return awake.get(slotOf(component));
  }

  /** The function that updates the components, from {@link #initialize} on. Not for ASYNC. */
  protected final UpdateFunction updateFunction() {
    return function();
  }

  @Override
  final void updateKind(UpdateContext step) {
    store().port.checkChange("run a selective manager");
    due.clear();
    due.or(awake);
    for (int slot = due.nextSetBit(0); slot >= 0; slot = due.nextSetBit(slot + 1)) {
      if (awake.get(slot) && store().storage.isRunning(slot)) {
        updateOne(Objects.requireNonNull(atSlot(slot)), step.delta());
      }
    }
  }

  @Override
  final void slotMoved(int from, int to) {
    awake.set(to, awake.get(from));
    awake.clear(from);
  }

  @Override
  final void slotEmptied(int slot) {
    awake.clear(slot);
  }
}
